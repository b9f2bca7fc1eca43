import { dirname, join } from "node:path";
import { commands, Uri, window, workspace, type Disposable } from "vscode";
import { findRubric, isRubricName } from "../../storage/class-folder";
import type { CurrentView } from "../current-view";
import type { LongWork } from "../long-work";
import type { Server } from "../server";
import type { Pages } from "./pages";

const EXPORTS = {
  handout: { name: "handout.html", filters: { "Web page": ["html"], Markdown: ["md"] } },
  pack: { name: "pack.zip", filters: { Zip: ["zip"] } },
};

/** What an instructor does with a rubric: sees its effect, and hands it out. */
export function registerPublishing(
  server: Server,
  current: CurrentView,
  work: LongWork,
  pages: Pages,
): Disposable[] {
  const onRubric = (name: string, run: (rubricPath: string) => Promise<void>) =>
    commands.registerCommand(`rubricate.${name}`, async (given?: unknown) => {
      const path = rubricMeant(given, current);
      if (path === undefined) void window.showInformationMessage("Open a rubric first.");
      else await run(path);
    });
  return [
    onRubric("previewHandout", (rubricPath) =>
      pages.follow("Handout", () => server.request("rubricate/handout", { rubricPath })),
    ),
    onRubric("showImpact", (rubricPath) =>
      pages.follow("Effect of this edit", () => server.request("rubricate/impact", { rubricPath })),
    ),
    onRubric("tryRubric", (rubricPath) => tryRubric(rubricPath, work, pages)),
    onRubric("exportHandout", (rubricPath) => exportForStudents(rubricPath, "handout", work)),
    onRubric("exportPack", (rubricPath) => exportForStudents(rubricPath, "pack", work)),
  ];
}

function rubricMeant(given: unknown, { folder }: CurrentView): string | undefined {
  const open = (given instanceof Uri ? given : window.activeTextEditor?.document.uri)?.fsPath;
  if (open !== undefined && isRubricName(open)) return open;
  return folder === undefined ? undefined : findRubric(folder);
}

async function tryRubric(rubricPath: string, work: LongWork, pages: Pages): Promise<void> {
  const folders = { canSelectFolders: true, canSelectFiles: false };
  const choice = await window.showQuickPick(
    [
      {
        label: "$(file-code) One program",
        detail: "Such as your model solution",
        dialog: { filters: { Python: ["py"] } },
      },
      {
        label: "$(folder) A folder",
        detail: "One program in several files, or a folder for each sample",
        dialog: folders,
      },
      {
        label: "$(files) A folder of separate programs",
        detail: "Each file is scored by itself",
        dialog: folders,
        eachFile: true,
      },
    ],
    { title: "Try this rubric on" },
  );
  const defaultUri = Uri.file(join(dirname(rubricPath), "/"));
  const path =
    choice &&
    (await window.showOpenDialog({ title: "What to score", defaultUri, ...choice.dialog }))?.[0]?.fsPath;
  const tried =
    path === undefined
      ? undefined
      : await work.run("Trying the rubric", "rubricate/try", {
          rubricPath,
          path,
          eachFile: choice?.eachFile,
        });
  if (tried) pages.show("Rubric tried", tried.html);
}

async function exportForStudents(
  rubricPath: string,
  kind: keyof typeof EXPORTS,
  work: LongWork,
): Promise<void> {
  // Students must get the very rubric that they will be marked by.
  const unsaved = workspace.textDocuments.find(({ uri, isDirty }) => isDirty && uri.fsPath === rubricPath);
  if (unsaved) {
    const answer = await window.showWarningMessage(
      "The rubric has unsaved edits.",
      { modal: true },
      "Save and Export",
    );
    if (answer === undefined || !(await unsaved.save())) return;
  }
  const { name, filters } = EXPORTS[kind];
  const defaultUri = Uri.file(join(dirname(rubricPath), name));
  const out = (await window.showSaveDialog({ title: `Export the ${kind}`, defaultUri, filters }))?.fsPath;
  if (out !== undefined)
    await work.show(
      `Exported ${kind}`,
      await work.run(`Exporting the ${kind}`, "rubricate/publish", { rubricPath, kind, out }),
    );
}
