import * as z from "zod";
import { mayMisplaceLines } from "../../python/damage";
import type { PythonFile } from "../../python/file";
import type { Variable } from "../../python/scopes/model";
import { defineRule } from "../rule";
import { bindingFault } from "../common/faults";
import { capitalsFix } from "./fix";
import { fixedValues, isData, isLentOut } from "./kinds";
import { usesElsewhere } from "./uses";
import { verdictOn } from "./verdict";

export const globalVariable = defineRule({
  id: "global-variable",
  title: "Global variable",
  why:
    "Any function can use a variable made at the top level, so you must read the whole program to know what " +
    "happens to it. Parameters and return values show where each value comes from. " +
    "Constants, functions, classes and imports are never reported.",
  before: `name = input("Name: ")

def greet():
    print("Hello, " + name)

greet()
`,
  after: `def greet(name):
    print("Hello, " + name)

greet(input("Name: "))
`,
  options: z.strictObject({}),
  check({ file, submission, report }) {
    const variables = [...file.scopes.module.variables.values()].filter((variable) => isData(variable, file));
    if (variables.length === 0) return;
    const elsewhere = usesElsewhere(file, submission);
    const fixed = fixedValues(variables, file);
    for (const variable of variables) {
      const verdict = verdictOn(variable, elsewhere.usesOf(variable), fixed.has(variable));
      if (!verdict) continue;
      const { name, bindings } = variable;
      const isRenamable =
        verdict.wantsCapitals === true && !elsewhere.isImported && !isLentOut(variable, file);
      report({
        at: bindings[0].node,
        confidence: verdict.certain && !isObscured(variable, file) ? "certain" : "suggested",
        subject: name,
        message: verdict.message,
        fault: bindingFault(variable),
        fixes: isRenamable ? () => capitalsFix(variable, file) : undefined,
      });
    }
  },
});

/** A line that did not parse may make the name a local, and a fault of indentation may have moved it out of its function. */
function isObscured({ name, bindings }: Variable, file: PythonFile): boolean {
  return file.unparsedNames.has(name) || mayMisplaceLines(file, { start: 0, end: bindings[0].node.end });
}
