import type { ExtensionContext } from "vscode";
import type { View } from "../protocol/view";
import { ChecklistPanel } from "./checklist-panel";
import { registerCreateRubric } from "./create-rubric";
import { CurrentView } from "./current-view";
import { registerExplainRule } from "./explain-rule";
import { registerProtection } from "./protect-submissions";
import { registerSelectName } from "./select-name";
import { Server } from "./server";
import { registerStatusBar } from "./status-bar";
import { registerChooseStudent } from "./students";

/** What the extension offers to other extensions, and to its own tests. */
export interface Api {
  currentView(): View;
}

let server: Server | undefined;

export function activate(context: ExtensionContext): Api {
  server = new Server(context);
  const current = new CurrentView(server);
  context.subscriptions.push(
    current,
    new ChecklistPanel(context.extensionUri, server, current),
    ...registerStatusBar(current),
    ...registerCreateRubric(server, current),
    ...registerExplainRule(server),
    registerChooseStudent(server, current),
    registerProtection(),
    registerSelectName(),
  );
  return { currentView: () => current.view };
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
