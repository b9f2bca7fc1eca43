import { dirname } from "node:path";
import { commands, window, type Disposable } from "vscode";
import type { StudentSummary } from "../../protocol/class";
import { STATES } from "../../protocol/phrases";
import type { MarkingState } from "../../protocol/view";
import { seatAt } from "../../storage/class-folder";
import { fileOfTab, type CurrentView } from "../current-view";
import { inert } from "../long-work";
import { showSubmitted } from "../reveal";
import type { CurrentClass } from "./current-class";
import { describeStudent } from "./student-labels";

/** Untouched work comes first: what is in progress may be another marker's. */
const TO_DO: readonly (readonly MarkingState[])[] = [["unmarked"], ["in-progress", "stale"]];

export function registerNavigation(group: CurrentClass, current: CurrentView): Disposable[] {
  return [
    commands.registerCommand("rubricate.chooseStudent", (id?: string) =>
      current.leave(async () => {
        if (id === undefined) await group.refresh();
        const student =
          id === undefined ? await pickStudent(group) : group.view?.students.find((one) => one.id === id);
        if (student) await openStudent(student, current);
      }),
    ),
    commands.registerCommand("rubricate.nextStudent", () =>
      current.leave(async () => {
        await group.refresh();
        const next = nextToMark(group, current.view.kind === "marking" ? current.view.id : undefined);
        if (next) await openStudent(next, current);
        else void window.showInformationMessage("Nobody else in the list is left to mark.");
      }),
    ),
  ];
}

function nextToMark(
  { view, shown }: CurrentClass,
  currentId: string | undefined,
): StudentSummary | undefined {
  const all = view?.students ?? [];
  const here = all.findIndex(({ id }) => id === currentId);
  const listed = new Set(shown);
  const onwards = [...all.slice(here + 1), ...all.slice(0, Math.max(here, 0))].filter((one) =>
    listed.has(one),
  );
  return TO_DO.map((states) => onwards.find(({ state }) => states.includes(state))).find(Boolean);
}

export async function pickStudent(
  { view, problem }: CurrentClass,
  title = "Mark a student",
  students = view?.students ?? [],
): Promise<StudentSummary | undefined> {
  if (!view || students.length === 0) {
    void window.showInformationMessage(
      inert(problem ?? "There are no students here yet. Import a download first."),
    );
    return undefined;
  }
  const items = students.map((student) => ({
    student,
    label: `$(${STATES[student.state].icon}) ${inert(student.name)}`,
    description: inert(describeStudent(student, view.students, view.hasRoster)),
  }));
  return (await window.showQuickPick(items, { title, matchOnDescription: true }))?.student;
}

export async function openStudent(
  { id, folder, mainFile }: StudentSummary,
  current: CurrentView,
  { focusChecklist = true } = {},
): Promise<void> {
  // Another student's code must never stand beside this one's checklist.
  const others = window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter((tab) => {
      const file = fileOfTab(tab);
      const seat = file === undefined ? undefined : seatAt(dirname(file));
      return seat && seat.student !== id && !tab.isDirty;
    });
  await current.moveTo(folder, async () => {
    await window.tabGroups.close(others, true);
    if (mainFile !== null) await showSubmitted(folder, mainFile, { focus: false });
  });
  if (focusChecklist) await commands.executeCommand("rubricate.showChecklist");
}
