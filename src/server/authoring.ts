import { dirname } from "node:path";
import type { Connection } from "vscode-languageserver/node";
import { impactSummary } from "../core/marking/impact";
import { handoutPage } from "../core/reports/handout";
import { impactPage } from "../core/reports/impact";
import { usableRubric } from "../storage/rubric-files";
import { ClassList } from "../workflows/class-list";
import { exportHandout } from "../workflows/export-handout";
import { exportPack } from "../workflows/export-pack";
import { rubricFromKey } from "../workflows/rubric-from-key";
import { impactOfEdit } from "../workflows/rubric-impact";
import { newAssignment, presets, startRubric } from "../workflows/start-rubric";
import { tryRubric } from "../workflows/try-rubric";
import { answer, refusable } from "./requests";
import type { Workspace } from "./workspace";

/** An instructor's requests: starting a rubric, seeing its effect, and handing it out. */
export function serveAuthoring(connection: Connection, workspace: Workspace): void {
  const edited = (path: string) => usableRubric(workspace.editedRubric(path));
  const lists = { saved: workspace.classList, edited: new ClassList() };

  answer(connection, "rubricate/presets", presets);
  answer(connection, "rubricate/init", ({ folder, preset, answers }) =>
    refusable(() => ({
      written: answers ? newAssignment(folder, { preset, ...answers }) : startRubric(folder, preset),
    })),
  );
  answer(connection, "rubricate/fromKey", ({ folder, key }) => refusable(() => rubricFromKey(folder, key)));
  answer(connection, "rubricate/handout", ({ rubricPath }) =>
    refusable(() => ({ html: handoutPage(edited(rubricPath)) })),
  );
  answer(connection, "rubricate/try", ({ rubricPath, path, eachFile }, task) =>
    refusable(async () => ({ html: (await tryRubric(edited(rubricPath), [path], task, { eachFile })).page })),
  );
  answer(connection, "rubricate/impact", ({ rubricPath }, task) =>
    refusable(async () => {
      const impacts = await impactOfEdit(
        workspace.classAt(dirname(rubricPath)),
        edited(rubricPath),
        lists,
        task,
      );
      return { summary: impactSummary(impacts), html: impactPage(impacts) };
    }),
  );
  answer(connection, "rubricate/publish", ({ rubricPath, kind, out }) =>
    refusable(() =>
      kind === "pack"
        ? exportPack(rubricPath, out)
        : exportHandout(usableRubric(workspace.savedRubric(rubricPath)), out),
    ),
  );
}
