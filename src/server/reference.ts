import type { Connection } from "vscode-languageserver/node";
import { explanationOf } from "../core/rules/explanation";
import { RULES } from "../core/rules/registry";
import { answer } from "./requests";

/** The rules' explanations. */
export function serveReference(connection: Connection): void {
  answer(connection, "rubricate/rules", () =>
    RULES.map((rule) => ({ id: rule.id, title: rule.title, explanation: explanationOf(rule) })),
  );
}
