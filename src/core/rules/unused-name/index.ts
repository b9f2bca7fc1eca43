import * as z from "zod";
import { BUILT_INS } from "../../python/built-ins";
import { isDamaged } from "../../python/damage";
import type { PythonFile } from "../../python/file";
import type { Binding, Variable } from "../../python/scopes/model";
import { UnicodePattern } from "../../text/unicode-pattern";
import { defineRule } from "../rule";
import { unusedImport } from "./imports";
import { isUsedElsewhere, mayBeLibrary } from "./other-files";
import { unusedVariable } from "./variables";

/** These can read any variable without naming it in code. */
const INTROSPECTION = new Set(["locals", "globals", "vars", "eval", "exec"]);
const WORD = new UnicodePattern(String.raw`[\p{L}\d_]+`, "g");

export const unusedName = defineRule({
  id: "unused-name",
  title: "Unused name",
  why:
    "A variable that is set and never read is either left over, or a misspelling of the one that was meant to change. " +
    "An unused import misleads the reader in the same way. " +
    "Parameters, loop variables, unpacked values, names that start with `_` and names that another file may use are not reported.",
  before: `doorOpen = False
if input("Key? ") == "gold":
    dooropen = True
print(doorOpen)
`,
  after: `doorOpen = False
if input("Key? ") == "gold":
    doorOpen = True
print(doorOpen)
`,
  options: z.strictObject({
    allow: z
      .array(z.string())
      .default([])
      .describe("Names that may stay unused, such as those that a test program reads."),
    imports: z.boolean().default(true).describe("Whether unused imports are reported."),
  }),
  check({ file, submission, options, report }) {
    const { scopes } = file;
    const unread = scopes.variables.filter(isUnread);
    if (unread.length === 0) return;
    const unbound = new Set(scopes.unresolved.map(({ node }) => node.text));
    const isIntrospective = [...INTROSPECTION].some((name) => unbound.has(name));
    const excused = new Set([
      ...options.allow,
      ...namesReadUnseen(file),
      ...(isIntrospective ? quotedWords(file) : []),
    ]);
    const undefinedNames =
      scopes.starImports.length > 0 ? [] : [...unbound].filter((name) => !BUILT_INS.has(name));
    const isLibrary = mayBeLibrary(file, submission);

    for (const variable of unread) {
      if (excused.has(variable.name)) continue;
      const isImport = variable.bindings.every(({ kind }) => kind === "import");
      const isShared = variable.scope === scopes.module;
      if (isImport ? !options.imports : isShared && isLibrary) continue;
      const found = isImport ? unusedImport(variable, file) : unusedVariable(variable, undefinedNames);
      if (!found || (isShared && isUsedElsewhere(variable.name, file, submission))) continue;
      report(isIntrospective ? { ...found, confidence: "suggested", fixes: () => [] } : found);
    }
  },
});

/** A name in a class body is an attribute, which anyone may read. */
function isUnread({ name, scope, bindings, references }: Variable): boolean {
  return (
    references.length === 0 && scope.kind !== "class" && !name.startsWith("_") && !bindings.some(isSignature)
  );
}

/** Functions and parameters are never reported. */
function isSignature({ kind }: Binding): boolean {
  return kind === "function" || kind === "parameter";
}

/** Names in `__all__`, in quoted annotations, or that a syntax error may have cut off from their variable. */
function namesReadUnseen(file: PythonFile): string[] {
  const { scopes, tree, unparsedNames } = file;
  const exports = scopes.module.variables.get("__all__")?.bindings.map(({ site }) => site) ?? [];
  const quoted = [...exports, ...tree.ofType("type")].flatMap(({ text }) =>
    /["']/.test(text) ? WORD.allIn(text) : [],
  );
  const reads = isDamaged(file)
    ? [...scopes.unresolved, ...scopes.variables.flatMap(({ references }) => references)]
    : [];
  return [...unparsedNames, ...quoted, ...reads.map(({ node }) => node.text)];
}

function quotedWords({ tree }: PythonFile): string[] {
  return tree.ofType("string_content").flatMap(({ text }) => WORD.allIn(text));
}
