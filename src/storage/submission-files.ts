import { createHash } from "node:crypto";
import { readdirSync, type Dirent } from "node:fs";
import { basename, join } from "node:path";
import { MAX_SOURCE_BYTES, sourceFromBytes, type Source } from "../core/python/source";
import { Refusal } from "../core/refusal";
import { isPython } from "../core/rubric/marked-files";
import { decodeText } from "../core/text/decode";
import { inNaturalOrder, isClutter } from "./class-folder";
import { causeOf, codeOf, isFile, readStart } from "./disk";

export interface StoredFile {
  /** Relative to the submission, with `/` between folders. */
  readonly path: string;
  readonly location: string;
  /** A link in a student's folder could point anywhere on the marker's machine, so it is never followed. */
  readonly untrustedLink?: boolean;
  /** Set once the file has been read for good: it is then not read again. */
  readonly content?: Content;
}

type Content = ReturnType<typeof readStart> | { readonly error: string };

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !isClutter(name))
      .sort((a, b) => inNaturalOrder(a.name, b.name));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return [];
    throw new Refusal(`Cannot read ${folder}: ${causeOf(error)}.`);
  }
}

export function isVirtualEnvironment(folder: string): boolean {
  return isFile(join(folder, "pyvenv.cfg"));
}

export function subfoldersOf(folder: string): string[] {
  return entriesOf(folder)
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name))
    .filter((path) => !isVirtualEnvironment(path));
}

/** The files directly in a folder of the user's own. */
export function ownFiles(folder: string): StoredFile[] {
  return entriesOf(folder)
    .filter((entry) => entry.isFile() || (entry.isSymbolicLink() && isFile(join(folder, entry.name))))
    .map(({ name }) => ({ path: name, location: join(folder, name) }));
}

/** Every file that a student handed in, at any depth. */
export function submittedFiles(folder: string, prefix = ""): StoredFile[] {
  return entriesOf(folder).flatMap((entry) => {
    const file = { path: prefix + entry.name, location: join(folder, entry.name) };
    if (entry.isDirectory())
      return isVirtualEnvironment(file.location) ? [] : submittedFiles(file.location, `${file.path}/`);
    return entry.isFile() || entry.isSymbolicLink()
      ? [{ ...file, untrustedLink: entry.isSymbolicLink() }]
      : [];
  });
}

function withContent(file: StoredFile): StoredFile {
  const { path, location, untrustedLink } = file;
  return { path, location, untrustedLink, content: contentOf(file) };
}

/** Reads the Python files, and those at the `named` locations. */
export function readPrograms(files: readonly StoredFile[], named?: ReadonlySet<string>): StoredFile[] {
  return files.map((file) => (isPython(file.path) || named?.has(file.location) ? withContent(file) : file));
}

function contentOf({ location, untrustedLink, content }: StoredFile): Content {
  if (content) return content;
  if (untrustedLink) return { error: "This is a link to another file, not a program." };
  try {
    return readStart(location, MAX_SOURCE_BYTES + 1);
  } catch (error) {
    return { error: `The file cannot be read: ${causeOf(error)}.` };
  }
}

/** Undefined if the file cannot be read. */
export function readText(file: StoredFile): string | undefined {
  const content = contentOf(file);
  return "error" in content ? undefined : decodeText(content.bytes);
}

export function readSource(file: StoredFile): Source {
  const content = contentOf(file);
  return "error" in content ? content : sourceFromBytes(content.bytes, basename(file.location));
}

/**
 * Changes when the work does, but not when git rewrites its line ends or an editor its encoding. Empty for no files.
 * Marks files store this, so the recipe never changes.
 */
export function hashOf(files: readonly StoredFile[]): string {
  if (files.length === 0) return "";
  const hash = createHash("sha256");
  const named = files
    .map((file) => ({ file, name: file.path.normalize() }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const { file, name } of named) {
    const content = contentOf(file);
    hash.update(`\0${name}\0`);
    if ("error" in content) continue;
    if (content.size > MAX_SOURCE_BYTES) hash.update(String(content.size)).update(content.bytes);
    else hash.update(decodeText(content.bytes));
  }
  return hash.digest("hex").slice(0, 16);
}
