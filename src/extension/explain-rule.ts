import { commands, Uri, window, workspace, type Disposable } from "vscode";
import type { Server } from "./server";

const SCHEME = "rubricate-rule";

export function registerExplainRule(server: Server): Disposable[] {
  const rules = () => server.request("rubricate/rules", {});
  const pickRule = async () => {
    const items = rules().then((all) => all.map(({ id, title }) => ({ label: title, description: id })));
    return (await window.showQuickPick(items, { title: "Explain a rule", matchOnDescription: true }))
      ?.description;
  };
  return [
    workspace.registerTextDocumentContentProvider(SCHEME, {
      async provideTextDocumentContent({ path }) {
        const rule = (await rules()).find(({ id }) => path === `/${id}.md`);
        return rule ? `# ${rule.title}\n\n${rule.explanation}\n` : "There is no such rule.";
      },
    }),
    commands.registerCommand("rubricate.explainRule", async (given?: string) => {
      const id = given ?? (await pickRule());
      if (id === undefined) return;
      await commands.executeCommand(
        "markdown.showPreviewToSide",
        Uri.from({ scheme: SCHEME, path: `/${id}.md` }),
      );
    }),
  ];
}
