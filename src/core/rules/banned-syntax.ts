import * as z from "zod";
import type { PythonFile } from "../python/file";
import type { SyntaxNode } from "../python/tree";
import { defineRule } from "./rule";
import { construct, constructsOption } from "./common/constructs/catalogue";
import { bindingFault, useFault } from "./common/faults";

export const bannedSyntax = defineRule({
  id: "banned-syntax",
  title: "Syntax not allowed",
  why:
    "An assignment may rule out parts of Python that the course has not reached, or that would skip the skill " +
    "being practised. Each use in your own code is reported; comments, strings and starter code are not.",
  before: `for name in ["Odalys", "", "Tevita"]:
    if name == "":
        continue
    print(name)
`,
  after: `for name in ["Odalys", "", "Tevita"]:
    if name != "":
        print(name)
`,
  exampleOptions: { constructs: ["continue"] },
  options: z.strictObject({ constructs: constructsOption("What students may not use.") }),
  subjects: ({ constructs }) => constructs,
  check({ file, options, report }) {
    for (const subject of new Set(options.constructs)) {
      const { words, find, instead = "Write this part without it." } = construct(subject);
      const message = `This assignment does not allow ${words}. ${instead}`;
      for (const at of find(file))
        report({ at, confidence: "certain", subject, message, fault: faultAt(at, file) });
    }
  },
});

/** Other rules report an `import` at its module and a `global` at its variable, not at the keyword. */
function faultAt(token: SyntaxNode, { scopes }: PythonFile): string {
  const statement = token.ancestor("import_statement", "import_from_statement", "global_statement");
  const first = statement?.namedChildren[0];
  if (!first) return useFault(token);
  const variable = token.type === "global" ? scopes.module.variables.get(first.text) : undefined;
  return variable ? bindingFault(variable) : useFault(first.child("name") ?? first);
}
