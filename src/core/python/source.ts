import { decodeText } from "../text/decode";
import { normaliseLineEnds } from "../text/line-index";

export const MAX_SOURCE_BYTES = 1024 * 1024;

/** Why CPython would refuse the bytes of a file that we could read all the same. */
export interface EncodingProblem {
  readonly line: number;
  readonly certain: boolean;
  readonly message: string;
}

/** A program's text, with LF line ends and no BOM. */
export interface SourceText {
  readonly text: string;
  readonly encodingProblem?: EncodingProblem;
}

/** `error` is a sentence that says what the file is instead of a program. */
export type Source = SourceText | { readonly error: string };

/** Reads a `.py` file. `name` is its name without folders. */
export function sourceFromBytes(bytes: Uint8Array, name: string): Source {
  return sourceFromText(decodeText(bytes), name);
}

/** Reads a `.py` file that an editor has decoded already. */
export function sourceFromText(text: string, name: string): Source {
  if (text.trim() === "" && name !== "__init__.py") return { error: "The file is empty." };
  return { text: normaliseLineEnds(text) };
}
