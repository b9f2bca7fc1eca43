import type { TextDocument } from "vscode-languageserver-textdocument";
import {
  CodeActionKind,
  type CodeAction,
  type CodeActionParams,
  type Connection,
} from "vscode-languageserver/node";
import type { Finding } from "../core/check/finding";
import { withAllAlike } from "../core/check/fix-all";
import type { Fix } from "../core/python/parsed";
import { problemsOf, type RubricDocument } from "../core/rubric-editing/document";
import { quickFixes } from "../core/rubric-editing/quick-fixes";
import { LineIndex, normaliseLineEnds } from "../core/text/line-index";
import { SELECT_NAME, type InitializationOptions } from "../protocol/requests";
import { lspRange, touches } from "./convert";
import { openRubric } from "./rubric-documents";
import type { Workspace } from "./workspace";

/** A selection of the whole file would otherwise fill the menu. */
const MOST_FINDINGS = 8;

export function serveFixes(
  connection: Connection,
  workspace: Workspace,
  options: InitializationOptions,
): void {
  connection.onCodeAction((params) => {
    const { textDocument, range, context } = params;
    const document = workspace.documents.get(textDocument.uri);
    const rubric = openRubric(workspace, textDocument.uri);
    if (document && rubric) return rubricActions(rubric, document, params);
    const program = workspace.check(textDocument.uri);
    if (!document || !program || program.submitted) return [];

    const actions = new Map<string, CodeAction>();
    const offer = (finding: Finding, fix: Fix, isPreferred: boolean) => {
      const diagnostics = context.diagnostics.filter(
        ({ code, range }) => code === finding.rule && touches(finding, range),
      );
      const action = { ...codeAction(fix, document, options), diagnostics, isPreferred };
      if (!actions.has(fix.title)) actions.set(fix.title, action);
    };
    for (const finding of program.findings.filter((one) => touches(one, range)).slice(0, MOST_FINDINGS)) {
      withAllAlike(finding, program.findings).forEach((fix, index) => offer(finding, fix, index === 0));
    }
    return [...actions.values()];
  });
}

function rubricActions(
  rubric: RubricDocument,
  document: TextDocument,
  { range, context }: CodeActionParams,
): CodeAction[] {
  const here = problemsOf(rubric).filter((problem) => touches(problem, range));
  // The service counts offsets after a byte order mark.
  const shift = Number(document.getText().startsWith("\uFEFF"));
  return here.slice(0, MOST_FINDINGS).flatMap((problem) =>
    quickFixes(rubric, problem).map(({ title, edits }, index) => {
      const shifted = edits.map(({ start, end, text }) => ({ start: start + shift, end: end + shift, text }));
      const diagnostics = context.diagnostics.filter(
        (one) => one.message === problem.message && touches(problem, one.range),
      );
      return {
        ...codeAction({ title, edits: shifted }, document, {}),
        diagnostics,
        isPreferred: index === 0,
      };
    }),
  );
}

function codeAction(
  { title, edits, placeholder }: Fix,
  document: TextDocument,
  options: InitializationOptions,
): CodeAction {
  const text = document.getText();
  const lines = new LineIndex(normaliseLineEnds(text));
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const changes = edits.map((edit) => ({
    range: lspRange(lines.range(edit)),
    newText: edit.text.replaceAll("\n", lineEnd),
  }));
  const selects = placeholder !== undefined && options.selectsNames;
  return {
    title,
    kind: CodeActionKind.QuickFix,
    edit: { changes: { [document.uri]: changes } },
    command: selects
      ? { title: "Select the new name", command: SELECT_NAME, arguments: [placeholder] }
      : undefined,
  };
}
