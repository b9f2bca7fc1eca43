import { join } from "node:path";
import { commands, Range as EditorRange, Uri, type TextDocumentShowOptions } from "vscode";
import type { Range } from "../protocol/view";

export interface Reveal {
  readonly range?: Range;
  /** False leaves the keyboard in the checklist. */
  readonly focus: boolean;
}

/** `vscode.open` also shows pictures and other attachments. */
export async function reveal(path: string, { range, focus }: Reveal): Promise<void> {
  const options: TextDocumentShowOptions = {
    preserveFocus: !focus,
    selection:
      range && new EditorRange(range.line - 1, range.column - 1, range.endLine - 1, range.endColumn - 1),
  };
  await commands.executeCommand("vscode.open", Uri.file(path), options);
}

export function showSubmitted(folder: string, path: string, how: Reveal): Promise<void> {
  return reveal(join(folder, path), how);
}
