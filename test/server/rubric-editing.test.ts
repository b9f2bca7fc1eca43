import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { folderWith } from "../support/folder";
import { startServer } from "./client";

const RUBRIC = `format: 1
title: Lab
rules:
  no-break: true
sections:
  - id: style
    title: Style
    items:
      - { id: loops, title: Loops, points: 2, rules: [no-exit] }
`;
const WHOLE = { start: { line: 0, character: 0 }, end: { line: 20, character: 0 } };

async function editing(name, text) {
  const server = await startServer(folderWith({ "rubric.yaml": RUBRIC, [name]: text }));
  await server.open(name, text);
  const uri = server.uriOf(name);
  const ask = (method, params = {}) =>
    server.request(`textDocument/${method}`, { textDocument: { uri }, ...params });
  const fixed = async () => {
    const [{ edit }] = await ask("codeAction", { range: WHOLE, context: { diagnostics: [] } });
    return TextDocument.applyEdits(TextDocument.create(uri, "yaml", 1, text), edit.changes[uri]);
  };
  return { server, ask, fixed };
}

test("a rubric with CRLF line ends gets every kind of help", async () => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const { ask, fixed } = await editing("lab.rubric.yaml", crlf(RUBRIC));
  const position = { line: 3, character: 5 };

  expect((await ask("completion", { position })).find(({ label }) => label === "header").textEdit).toEqual({
    range: { start: { line: 3, character: 2 }, end: { line: 3, character: 10 } },
    newText: "header",
  });
  expect((await ask("hover", { position })).contents.value).toContain("```python");
  expect((await ask("documentSymbol")).at(-1).children).toMatchObject([
    { name: "Style", detail: "2 points" },
  ]);
  expect(await ask("inlayHint", { range: WHOLE })).toMatchObject([
    { position: { line: 1, character: 10 }, label: "2 points" },
    { position: { line: 6, character: 16 }, label: "2 points" },
  ]);
  expect(await fixed()).toBe(crlf(RUBRIC.replace("rules:\n", "rules:\n  no-exit: true\n")));
});

test("a misspelt preset is mended, also after a byte order mark", async () => {
  const { fixed } = await editing("rubric.yaml", "\uFEFFformat: 1\nextends: cpsc231a5\n");
  expect(await fixed()).toBe("\uFEFFformat: 1\nextends: cpsc231-a5\n");
});

test("the markers' file is checked against the rubric as it is being edited", async () => {
  const { server } = await editing("rubric.marker.yaml", "format: 1\nnotes:\n  lops: Look twice\n");
  const messages = () => server.expectDiagnostics("rubric.marker.yaml", ({ message }) => message);
  await messages().toEqual(['The rubric has no item "lops". Did you mean "loops"?']);
  await server.open("rubric.yaml", RUBRIC.replace("loops", "lops"));
  await messages().toEqual([]);
});

test("other YAML files are left alone", async () => {
  const { ask } = await editing("other.yaml", RUBRIC);
  expect(await ask("completion", { position: { line: 3, character: 5 } })).toBeNull();
  expect(await ask("documentSymbol")).toBeNull();
});
