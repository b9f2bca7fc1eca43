import { commands, window, type Disposable } from "vscode";
import { STATES } from "../protocol/phrases";
import type { StudentSummary } from "../protocol/requests";
import type { CurrentView } from "./current-view";
import { showSubmitted } from "./reveal";
import type { Server } from "./server";

export function registerChooseStudent(server: Server, current: CurrentView): Disposable {
  return commands.registerCommand("rubricate.chooseStudent", async () => {
    if (current.folder === undefined) return;
    const outcome = await server.request("rubricate/students", { folder: current.folder });
    if ("refused" in outcome) {
      void window.showErrorMessage(outcome.refused);
      return;
    }
    const items = outcome.students.map((student) => ({
      student,
      label: `$(${STATES[student.state].icon}) ${student.name.replaceAll("$(", "\\$(")}`,
      description: student.total === null ? STATES[student.state].label : `${student.total} / ${student.max}`,
    }));
    const picked = await window.showQuickPick(items, { title: "Mark a student", matchOnDescription: true });
    if (picked) await openStudent(picked.student, current);
  });
}

async function openStudent({ folder, mainFile }: StudentSummary, current: CurrentView): Promise<void> {
  // Another student's code must not stay beside the checklist of someone who handed in nothing.
  if (mainFile === null) await commands.executeCommand("workbench.action.closeUnmodifiedEditors");
  else await showSubmitted(folder, mainFile, { focus: false });
  await current.show(folder);
  await commands.executeCommand("rubricate.showChecklist");
}
