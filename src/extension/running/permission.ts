import { commands, window, workspace } from "vscode";

/** Asked inside every command that runs code, since a hidden menu item stops nobody. */
export function mayRun(): boolean {
  if (workspace.isTrusted) return true;
  const manage = "Manage Workspace Trust";
  void window
    .showWarningMessage(
      "Programs run only in a trusted folder. Checking and marking work without that.",
      manage,
    )
    .then((choice) => choice && commands.executeCommand("workbench.trust.manage"));
  return false;
}

export function pythonPath(): string | undefined {
  const path = workspace.getConfiguration("rubricate").get<string>("pythonPath")?.trim();
  return path === "" ? undefined : path;
}
