import type { Range as LspRange } from "vscode-languageserver/node";
import { kindOfFile } from "../core/rubric/file-kind";
import { rubricDocument, type RubricDocument } from "../core/rubric-editing/document";
import type { Span } from "../core/text/span";
import { presetNames } from "../storage/installation";
import { rubricLoaders } from "../storage/rubric-files";
import { lspRange, pathOf } from "./convert";
import type { Workspace } from "./workspace";

/** Undefined unless the document is open and named as a rubric or a markers' file, whatever its language. */
export function openRubric(workspace: Workspace, uri: string): RubricDocument | undefined {
  const path = pathOf(uri);
  const document = workspace.documents.get(uri);
  if (!document || path === undefined || !kindOfFile(path)) return undefined;
  const surroundings = { load: rubricLoaders(workspace.overlay), presets: presetNames() };
  return rubricDocument({ path, text: document.getText() }, surroundings);
}

export function rangeIn({ lines }: RubricDocument, span: Span): LspRange {
  return lspRange(lines.range(span));
}
