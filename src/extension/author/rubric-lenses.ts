import { basename, dirname } from "node:path";
import { CodeLens, languages, Range, type Disposable, type TextDocument } from "vscode";
import { isRubricName, marksFolder, RUBRIC_NAME } from "../../storage/class-folder";
import { isFolder } from "../../storage/disk";
import type { Server } from "../server";

const ACTIONS = {
  previewHandout: "Preview the handout",
  tryRubric: "Try this rubric",
  exportPack: "Export a student pack",
};

/** Links above a rubric: what can be done with it and, in a class under way, what an unsaved edit would do. */
export function registerRubricLenses(server: Server): Disposable {
  const lens = ({ uri }: TextDocument, name: string, title: string) =>
    new CodeLens(new Range(0, 0, 0, 0), { title, command: `rubricate.${name}`, arguments: [uri] });

  async function impactLens(document: TextDocument): Promise<CodeLens[]> {
    const rubricPath = document.uri.fsPath;
    if (
      !document.isDirty ||
      basename(rubricPath) !== RUBRIC_NAME ||
      !isFolder(marksFolder(dirname(rubricPath)))
    )
      return [];
    const impact = await server.request("rubricate/impact", { rubricPath });
    return "refused" in impact ? [] : [lens(document, "showImpact", `$(diff) ${impact.summary}`)];
  }

  return languages.registerCodeLensProvider(
    { scheme: "file", language: "rubric" },
    {
      onDidChangeCodeLenses: server.onDidChange,
      async provideCodeLenses(document) {
        if (!isRubricName(document.uri.fsPath)) return [];
        return [
          ...(await impactLens(document)),
          ...Object.entries(ACTIONS).map(([name, title]) => lens(document, name, title)),
        ];
      },
    },
  );
}
