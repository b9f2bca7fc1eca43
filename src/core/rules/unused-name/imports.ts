import type { PythonFile } from "../../python/file";
import { isKnownLibrary, STANDARD_MODULES } from "../../python/libraries";
import type { Fix } from "../../python/parsed";
import { replaceWith } from "../../python/problem";
import type { Binding, Variable } from "../../python/scopes/model";
import type { Report } from "../rule";

/** Importing one of these is the whole of its use. */
const ACTIVE_MODULES = new Set(["__future__", "readline", "this", "antigravity", "cgitb"]);

export function unusedImport({ name, bindings: [binding] }: Variable, file: PythonFile): Report | undefined {
  const [module = ""] = binding.imported?.split(".") ?? [];
  const testsForModule = binding.site.parent?.parent?.type === "try_statement";
  if (ACTIVE_MODULES.has(module) || testsForModule || file.path.endsWith("__init__.py")) return undefined;
  const isStandard = STANDARD_MODULES.has(module);
  return {
    at: binding.node,
    // The student's own module may be imported for the code that it runs.
    confidence:
      isKnownLibrary(module) || binding.site.type === "import_from_statement" ? "certain" : "suggested",
    subject: name,
    message: `${name} is imported but never used. Remove it from the imports.`,
    fixes: () => (isStandard ? removal(binding, file) : []),
  };
}

function removal({ node, site }: Binding, { lines, text }: PythonFile): Fix[] {
  const remove = (start: number, end: number) => [
    replaceWith("", { start, end }, "Remove the unused import"),
  ];
  const names = site.childrenIn("name");
  const place = names.findIndex((name) => name.contains(node));
  const [previous, own, next] = [names[place - 1], names[place], names[place + 1]];
  if (own && next) return remove(own.start, next.start);
  if (own && previous) return remove(previous.end, own.end);

  const start = lines.start(lines.lineAt(site.start));
  const end = lines.start(lines.lineAt(site.end) + 1);
  const hasOwnLines = /^\s*(?:#|$)/.test(text.slice(start, site.start) + text.slice(site.end, end));
  const leavesCode = site.parent?.children.some(({ type }) => !type.startsWith("import_"));
  return hasOwnLines && leavesCode ? remove(start, end) : [];
}
