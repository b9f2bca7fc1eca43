import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { folderWith } from "../support/folder";
import { startServer } from "./client";

const RUBRIC = `format: 1
title: Lab
rules: { python-2: true, magic-number: true, no-break: true, unclear-name: true }
sections:
  - id: style
    title: Style
    items:
      - { id: loops, title: No break, penalty: 0.1, rules: no-break }
      - { id: names, title: Good names, points: 2, each: 0.5, rules: unclear-name }
`;
const LOOP = "while input():\n    break\n";
const code = (diagnostic) => diagnostic.code;
const at = (line, character) => ({ start: { line, character }, end: { line, character } });

async function opened(text, files = { "rubric.yaml": RUBRIC }) {
  const server = await startServer(folderWith(files));
  await server.open("lab.py", text);
  return server;
}

async function fixes(server, text, range) {
  const uri = server.uriOf("lab.py");
  const actions = await server.request("textDocument/codeAction", {
    textDocument: { uri },
    range,
    context: { diagnostics: [] },
  });
  return actions.map(({ edit }) =>
    TextDocument.applyEdits(TextDocument.create(uri, "python", 1, text), edit.changes[uri]),
  );
}

test("a finding says what it costs, in UTF-16 columns, and goes when the code is mended", async () => {
  const server = await opened('while input():\r\n    print("🙂"); break\r\nzz = input()\r\n');
  await server
    .expectDiagnostics("lab.py", ({ range, severity, message }) => [
      range.start,
      severity,
      message.split("\n")[1],
    ])
    .toEqual([
      [{ line: 1, character: 17 }, 2, 'Costs 0.1 marks, once: "No break".'],
      [{ line: 2, character: 0 }, 3, 'If the marker agrees, costs 0.5 marks each, up to 2: "Good names".'],
    ]);
  await server.change("lab.py", "print()\n");
  await server.expectDiagnostics("lab.py").toEqual([]);
});

test("findings go when the file is closed", async () => {
  const server = await opened(LOOP);
  await server.expectDiagnostics("lab.py", code).toEqual(["no-break"]);
  await server.close("lab.py");
  await server.expectDiagnostics("lab.py").toEqual([]);
});

test("there are no findings without a rubric", async () => {
  await (await opened(LOOP, {})).expectDiagnostics("lab.py").toEqual([]);
});

test("findings follow unsaved edits to a rubric that is extended, and its errors stand in that file", async () => {
  const server = await opened(LOOP, {
    "rubric.yaml": "format: 1\ntitle: Lab\nextends: base.yaml\n",
    "base.yaml": RUBRIC,
  });
  await server.expectDiagnostics("lab.py", code).toEqual(["no-break"]);
  await server.open("base.yaml", "format: 1\ntitle: Base\nrules:\n  no-brake: true\n");
  await server
    .expectDiagnostics("base.yaml", ({ range, message }) => [range.start.line, message])
    .toEqual([[3, 'There is no rule "no-brake". Did you mean "no-break"?']]);
  await server
    .expectDiagnostics("lab.py", ({ message }) => message)
    .toEqual(["Not checked: rubric.yaml has errors."]);

  await server.change("base.yaml", "format: 1\ntitle: Base\n");
  await server.expectDiagnostics("lab.py").toEqual([]);
  await server.expectDiagnostics("rubric.yaml").toEqual([]);
});

test("repeats past the tenth become hints", async () => {
  const server = await opened("print(42)\n".repeat(12));
  await server.expectDiagnostics("lab.py", ({ severity }) => severity).toEqual([...Array(10).fill(2), 4, 4]);
});

test("a file that is not marked, or not a program, says so", async () => {
  const server = await opened(LOOP, { "rubric.yaml": `${RUBRIC}files: [main.py]\n`, "main.py": LOOP });
  await server
    .expectDiagnostics("lab.py", ({ message }) => message)
    .toEqual(["This file is not marked. The rubric marks main.py."]);
  await server.open("main.py", "{\\rtf1\\ansi print()}");
  await server
    .expectDiagnostics("main.py", ({ message }) => message)
    .toEqual([expect.stringMatching(/^Not checked\..*RTF/)]);
});

test("a hover explains the rule, and only over a finding", async () => {
  const server = await opened(LOOP);
  const hover = (line) =>
    server.request("textDocument/hover", {
      textDocument: { uri: server.uriOf("lab.py") },
      position: { line, character: 5 },
    });
  expect((await hover(1)).contents.value).toMatch(/Before:\n\n```python\n[^]*After:\n\n```python\n/);
  expect(await hover(0)).toBeNull();
});

test("a fix keeps the file's line ends", async () => {
  const text = "import math\r\n\r\nprint(math.pi * 7)\r\n";
  const [fixed] = await fixes(await opened(text), text, at(2, 16));
  expect(fixed).toMatch(/^import math\r\n(\r\n)*([A-Z_]+) = 7\r\n(\r\n)*print\(math\.pi \* \2\)\r\n$/);
});

test("a fix can be made once, or everywhere", async () => {
  const text = 'print "a"\nprint "b", "c"\n';
  expect(await fixes(await opened(text), text, at(0, 0))).toEqual([
    'print("a")\nprint "b", "c"\n',
    'print("a")\nprint("b", "c")\n',
  ]);
});
