import { join } from "node:path";
import type { Connection } from "vscode-languageserver/node";
import { explanationOf } from "../core/rules/explanation";
import { RULES } from "../core/rules/registry";
import { presets, startRubric } from "../workflows/start-rubric";
import { answer, refusable } from "./requests";

/** What ships with Rubricate: its rules and its presets. */
export function serveReference(connection: Connection): void {
  answer(connection, "rubricate/rules", () =>
    RULES.map((rule) => ({ id: rule.id, title: rule.title, explanation: explanationOf(rule) })),
  );
  answer(connection, "rubricate/presets", presets);
  answer(connection, "rubricate/init", ({ folder, preset }) =>
    refusable(() => ({ path: join(folder, startRubric(folder, preset)[0] ?? "") })),
  );
}
