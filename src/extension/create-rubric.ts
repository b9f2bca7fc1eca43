import { dirname } from "node:path";
import { commands, window, workspace, type Disposable } from "vscode";
import { findRubric } from "../storage/class-folder";
import type { CurrentView } from "./current-view";
import { reveal } from "./reveal";
import type { Server } from "./server";

export function registerCreateRubric(server: Server, current: CurrentView): Disposable[] {
  return [
    commands.registerCommand("rubricate.createRubric", async (preset?: string) => {
      await createRubric(server, preset);
      await current.refresh();
    }),
    commands.registerCommand("rubricate.openRubric", async () => {
      const { view } = current;
      const problem = view.kind === "broken-rubric" ? view.problems[0] : undefined;
      const path = problem?.path ?? (current.folder === undefined ? undefined : findRubric(current.folder));
      if (path === undefined) await commands.executeCommand("rubricate.createRubric");
      else await reveal(path, { range: problem, focus: true });
    }),
  ];
}

async function createRubric(server: Server, chosen?: string): Promise<void> {
  const folder = await targetFolder();
  if (folder === undefined) return;
  const preset = chosen ?? (await pickPreset(server));
  if (preset === undefined) return;
  const outcome = await server.request("rubricate/init", { folder, preset });
  if ("refused" in outcome) void window.showErrorMessage(outcome.refused);
  else await reveal(outcome.path, { focus: true });
}

async function targetFolder(): Promise<string | undefined> {
  const folders = workspace.workspaceFolders ?? [];
  if (folders.length > 1) return (await window.showWorkspaceFolderPick())?.uri.fsPath;
  const file = window.activeTextEditor?.document.uri;
  const folder = folders[0]?.uri.fsPath ?? (file?.scheme === "file" ? dirname(file.fsPath) : undefined);
  if (folder === undefined) void window.showInformationMessage("Open the assignment's folder first.");
  return folder;
}

async function pickPreset(server: Server): Promise<string | undefined> {
  const presets = server.request("rubricate/presets", {});
  const items = presets.then((all) =>
    all.map(({ name, title, description }) => ({ label: title, description: name, detail: description })),
  );
  const picked = await window.showQuickPick(items, {
    title: "Create rubric.yaml from a preset",
    matchOnDescription: true,
  });
  return picked?.description;
}
