import { commands, Selection, window, type Disposable } from "vscode";
import { SELECT_NAME } from "../protocol/requests";

/** After a fix has invented a name, puts a cursor on each use of it, so that typing renames them all. */
export function registerSelectName(): Disposable {
  return commands.registerCommand(SELECT_NAME, (name: string) => {
    const editor = window.activeTextEditor;
    if (!editor) return;
    const { document } = editor;
    const uses = [...document.getText().matchAll(/[\p{ID_Continue}]+/gu)].filter(([word]) => word === name);
    if (uses.length === 0) return;
    editor.selections = uses
      .map(({ index }) => new Selection(document.positionAt(index), document.positionAt(index + name.length)))
      .reverse();
  });
}
