import {
  CompletionItemKind,
  CompletionTriggerKind,
  InsertTextFormat,
  InsertTextMode,
  MarkupKind,
  SymbolKind,
  type CompletionItem,
  type Connection,
  type DocumentSymbol,
  type Hover,
  type Position,
  type ServerCapabilities,
} from "vscode-languageserver/node";
import { completionsAt, type Completion } from "../core/rubric-editing/completion";
import { offsetAt, type RubricDocument } from "../core/rubric-editing/document";
import { hoverAt } from "../core/rubric-editing/hover";
import { outlineOf, subTotalsOf, type OutlineEntry } from "../core/rubric-editing/outline";
import { openRubric, rangeIn } from "./rubric-documents";
import type { Workspace } from "./workspace";

export const RUBRIC_CAPABILITIES: ServerCapabilities = {
  completionProvider: { triggerCharacters: [" ", "["] },
  documentSymbolProvider: true,
  inlayHintProvider: true,
};

const COMPLETION_KINDS = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.Value,
  snippet: CompletionItemKind.Snippet,
};

const SYMBOL_KINDS = {
  key: SymbolKind.Key,
  section: SymbolKind.Module,
  group: SymbolKind.Struct,
  item: SymbolKind.Field,
  condition: SymbolKind.Boolean,
};

/** The requests that only rubrics answer. */
export function serveRubricEditing(connection: Connection, workspace: Workspace): void {
  connection.onCompletion(({ textDocument, position, context }) => {
    const document = openRubric(workspace, textDocument.uri);
    if (!document) return null;
    // A space is also how one indents, which must not open a list of keys.
    const valuesOnly = context?.triggerKind === CompletionTriggerKind.TriggerCharacter;
    const offset = offsetOf(document, position);
    if (valuesOnly && document.text.slice(document.lines.start(position.line + 1), offset).trim() === "")
      return null;
    return completionsAt(document, offset)
      .filter(({ kind }) => !valuesOnly || kind === "value")
      .map((completion, place) => completionItem(completion, place, document));
  });

  connection.onDocumentSymbol(({ textDocument }) => {
    const document = openRubric(workspace, textDocument.uri);
    return document ? outlineOf(document).map((entry) => symbolOf(entry, document)) : null;
  });

  connection.languages.inlayHint.on(({ textDocument, range }) => {
    const document = openRubric(workspace, textDocument.uri);
    if (!document) return null;
    return subTotalsOf(document)
      .map(({ offset, label }) => ({
        position: rangeIn(document, { start: offset, end: offset }).start,
        label,
        paddingLeft: true,
      }))
      .filter(({ position }) => range.start.line <= position.line && position.line <= range.end.line);
  });
}

export function rubricHover(document: RubricDocument, position: Position): Hover | null {
  const hover = hoverAt(document, offsetOf(document, position));
  return hover ? { contents: markdown(hover.markdown), range: rangeIn(document, hover) } : null;
}

const markdown = (value: string) => ({ kind: MarkupKind.Markdown, value });

function offsetOf(document: RubricDocument, { line, character }: Position): number {
  return offsetAt(document, line + 1, character + 1);
}

function completionItem(completion: Completion, place: number, document: RubricDocument): CompletionItem {
  const { label, kind, detail, documentation, text } = completion;
  return {
    label,
    kind: COMPLETION_KINDS[kind],
    detail,
    documentation: markdown(documentation),
    sortText: String(place).padStart(4, "0"),
    textEdit: { range: rangeIn(document, completion), newText: text },
    insertTextFormat: kind === "snippet" ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    insertTextMode: InsertTextMode.adjustIndentation,
  };
}

function symbolOf(entry: OutlineEntry, document: RubricDocument): DocumentSymbol {
  return {
    name: entry.name,
    detail: entry.detail,
    kind: SYMBOL_KINDS[entry.kind],
    range: rangeIn(document, entry),
    selectionRange: rangeIn(document, entry.selection),
    children: entry.children.map((child) => symbolOf(child, document)),
  };
}
