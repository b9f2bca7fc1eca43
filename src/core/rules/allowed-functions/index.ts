import * as z from "zod";
import { withoutParentheses } from "../../python/expressions";
import { originOf, type Origin } from "../../python/origins";
import type { SyntaxNode } from "../../python/tree";
import { defineRule } from "../rule";
import { functionBreach } from "./functions";
import { methodJudge } from "./methods";

export const allowedFunctions = defineRule({
  id: "allowed-functions",
  title: "Function not allowed",
  why:
    "Some assignments limit the ready-made functions and methods that you may call, so that you practise " +
    "writing that logic yourself. Giving one another name does not change what it is. " +
    "Your own functions, classes and methods are always allowed, and so is raising an exception.",
  before: `first = int(input("First score: "))
second = int(input("Second score: "))
print(max(first, second))
`,
  after: `first = int(input("First score: "))
second = int(input("Second score: "))
if first > second:
    print(first)
else:
    print(second)
`,
  exampleOptions: { allow: ["print", "input", "int"] },
  options: z.strictObject({
    allow: z
      .array(z.string().min(1))
      .default(["*"])
      .describe(
        "The built-in and library functions that may be called: `print`, `random.randint`, `randint`, " +
          "`random.*` for a whole module, or `*` for all.",
      ),
    methods: z
      .array(z.string().min(1))
      .default([])
      .describe(
        "The methods that may be called, such as `lower`, or `*` for all. " +
          "While this is empty and `allow` is `*`, nothing is reported.",
      ),
  }),
  check(context) {
    const { file, submission, options, report } = context;
    if (options.allow.includes("*") && options.methods.length === 0) return;
    const methodBreach = methodJudge(context);
    for (const call of file.tree.ofType("call")) {
      const callee = withoutParentheses(call.child("function") ?? call);
      const origin = originOf(callee, file, submission);
      const breach = isMethod(callee, origin)
        ? methodBreach(callee)
        : origin && functionBreach(callee, origin, context);
      if (breach) report(breach);
    }
  },
});

/** `words.sort` is a method, and `random.shuffle` is a function. */
function isMethod({ type }: SyntaxNode, origin: Origin | undefined): boolean {
  if (type !== "attribute" || origin?.kind === "library") return false;
  if (origin?.kind === "own") return origin.members.length > 0;
  return origin === undefined || origin.name.includes(".");
}
