import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { BREAKS, CLASS, CLEAN, jsonFrom, LAB, rubricate } from "../support/command-line";
import { contentsOf, folderWith } from "../support/folder";

async function packOf(folder, ...options) {
  const out = join(folderWith(), "pack.zip");
  const { status, stdout, stderr } = await rubricate(folder, ["export", "pack", "--out", out, ...options]);
  expect(status, stderr).toBe(0);
  const entries = Object.entries(unzipSync(readFileSync(out)));
  return { stdout, files: Object.fromEntries(entries.map(([path, bytes]) => [path, strFromU8(bytes)])) };
}

const presets = readdirSync("presets").flatMap((name) => /^(.*)\.yaml$/.exec(name)?.[1] ?? []);
const examples = readdirSync("examples").map((name) => join("examples", name, "rubric.yaml"));

test.each([...presets, ...examples])("the pack of %s holds the same rubric", async (reference) => {
  const { files } = await packOf(resolve("."), "--rubric", reference);
  const unpacked = await rubricate(folderWith(files), "rubric --format json");
  expect(unpacked.stderr).toBe("");
  expect(JSON.parse(unpacked.stdout)).toEqual(await jsonFrom(resolve("."), `rubric --rubric ${reference}`));
});

const PRIVATE = {
  "rubric.yaml": `# SECRET comment
format: 1
title: Lab
extends: base.rubric.yaml
starter: given # SECRET remark
sections: [{ id: work, items: [{ id: why, title: Why, points: 1, question: Why not? }] }]
`,
  "base.rubric.yaml": `${LAB}# SECRET base\n`,
  "rubric.marker.yaml": "format: 1\nanswers: { why: SECRET answer }\n",
  "given/lab.py": BREAKS,
  "given/tools/deck.py": CLEAN,
  "given/answers.md": "SECRET filled in",
  "given/notes.txt": "SECRET notes",
  "solution/lab.py": "# SECRET solution\n",
  "submissions/ilse/lab.py": "# SECRET submission\n",
};

test("nothing private reaches a pack or a handout", async () => {
  const folder = folderWith(PRIVATE);
  expect((await rubricate(folder, "mark ilse --set output=3 --note SECRET")).status).toBe(0);
  const { files, stdout } = await packOf(folder);
  expect(Object.keys(files).sort()).toEqual([
    ...[".vscode/extensions.json", "README.md", "answers.md", "handout.html", "lab.py", "rubric.yaml"],
    ...["starter/lab.py", "starter/tools/deck.py", "tools/deck.py"],
  ]);
  expect(JSON.parse(files[".vscode/extensions.json"])).toEqual({ recommendations: ["rubricate.rubricate"] });
  expect(stdout).toMatch(/Left out.*\n {2}notes\.txt/);
  for (const name of ["h.html", "h.md"]) {
    await rubricate(folder, `export handout --out ${name}`);
    files[name] = readFileSync(join(folder, name), "utf8");
    expect(files[name]).toContain("Why not?");
  }
  expect(JSON.stringify(files)).not.toMatch(/SECRET|ilse/);
  expect(JSON.stringify(files)).not.toContain(folder);
});

test("an unpacked pack checks what the student adds, and not what they were given", async () => {
  const { files } = await packOf(folderWith(PRIVATE));
  const folder = folderWith({
    ...files,
    "lab.py": `${files["lab.py"]}for turn in "ab":\n    print(turn)\n    if turn: break\n`,
  });
  const [checked] = (await jsonFrom(folder, "check lab.py")).files;
  expect(checked.findings).toMatchObject([{ rule: "no-break", line: 5 }]);
});

test.each([
  ["export pack --out p.zip", { ...CLASS, "rubric.yaml": `${LAB}starter: .` }, "a student's submission"],
  ["export pack --out p.zip", { "rubric.yaml": `${LAB}starter: .`, "solution/a.py": CLEAN }, "a solution"],
  [
    "export pack --out p.zip",
    { "rubric.yaml": `${LAB}starter: .`, "a.py": CLEAN, "starter/a.py": CLEAN },
    "would both be",
  ],
  ["export pack --out p.tar", CLASS, "must end in .zip"],
  ["export pack --out p.zip", { "rubric.yaml": "title: Lab" }, "cannot be used"],
  ["export handout --out h.pdf", CLASS, "must end in .html or .md"],
  ["export handout --out h.md", {}, "no rubric.yaml"],
  ["export handout --out submissions/ilse/answers.md", CLASS, "class's own files"],
  ["export report --out r.html --section T9", CLASS, "no sections"],
  ["try --out lab.py", CLASS, "must end in .html"],
  ["try", { "rubric.yaml": LAB }, "no Python files"],
])("%s is refused, and changes nothing (%#)", async (command, files, message) => {
  const folder = folderWith(files);
  const before = contentsOf(folder);
  expect(await rubricate(folder, command)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(contentsOf(folder)).toEqual(before);
});
