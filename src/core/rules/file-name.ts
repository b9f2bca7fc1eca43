import * as z from "zod";
import { baseName, uploadedNames, withoutCopyMark } from "../python/file-names";
import { defineRule } from "./rule";

export const fileName = defineRule({
  id: "file-name",
  title: "Wrong file name",
  why:
    "Markers, test scripts and `import` all find a file by its exact name, capitals included. " +
    "Each required name that no file has is reported. The file may be inside a folder, and what a course site " +
    "adds to the name of an upload is ignored.",
  before: `# Saved as Greeting.py
print("Hello")
`,
  after: `# Saved as greeting.py
print("Hello")
`,
  exampleNames: { before: "Greeting.py", after: "greeting.py" },
  exampleOptions: { names: ["greeting.py"] },
  options: z.strictObject({
    names: z.array(z.string().min(1)).default([]).describe("The exact names of the files to hand in."),
  }),
  subjects: ({ names }) => names,
  check({ file, submission, options: { names }, report }) {
    if (names.length === 0 || file !== submission.first) return;
    const missing = names.filter((name) => !submission.paths.some((path) => isNamed(path, name)));
    if (missing.length === 0) return;
    const spare = submission.paths.filter((path) => !names.some((name) => isNamed(path, name)));
    for (const name of new Set(missing)) {
      report({ at: file.lines.span(1), confidence: "certain", subject: name, message: faultOf(name, spare) });
    }
  },
});

function isNamed(path: string, required: string): boolean {
  const name = baseName(path);
  const folder = path.slice(0, -name.length);
  const ending = `/${required.replaceAll("\\", "/")}`.normalize();
  return uploadedNames(name).some((uploaded) => `/${folder}${uploaded}`.normalize().endsWith(ending));
}

/** Each undoes one common slip. `mend` is given both names in lower case. */
const SLIPS: readonly { mend: (name: string) => string; fault: string }[] = [
  { mend: (name) => name, fault: "differs in its capital letters" },
  { mend: (name) => name.replace(/(\.\w+)\1$/, "$1"), fault: "has its ending twice" },
  { mend: withoutCopyMark, fault: "has the name of a copy" },
  { mend: (name) => name.replace(/[ _-]/g, ""), fault: "differs in its spaces, dashes or underscores" },
  { mend: (name) => name.replace(/\..*/, ""), fault: "has the wrong ending" },
];

function faultOf(required: string, spare: readonly string[]): string {
  const name = baseName(required);
  const misplaced = spare.find((path) => isNamed(path, name));
  if (misplaced !== undefined) return `${misplaced} is in the wrong folder. Move it to ${required}.`;

  const plain = (one: string) => one.normalize().toLowerCase();
  const candidates = spare.map(baseName).map((own) => ({ own, uploaded: uploadedNames(own).map(plain) }));
  for (const { mend, fault } of SLIPS) {
    const wanted = mend(plain(name));
    const found = candidates.find(({ uploaded }) => uploaded.some((one) => mend(one) === wanted))?.own;
    if (found !== undefined)
      return `The file must be named exactly ${name}, and ${found} ${fault}. Rename it.`;
  }
  const [only, ...others] = spare.filter((path) => path.endsWith(name.slice(name.lastIndexOf("."))));
  const advice =
    only !== undefined && others.length === 0
      ? `If ${baseName(only)} is that file, rename it.`
      : "Add it, or rename the file that you meant.";
  return `The assignment asks for a file named ${required}, and there is none. ${advice}`;
}
