import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { CLASS, CLEAN, LAB, rubricate } from "../support/command-line";
import { exampleWith, folderWith, writeFiles } from "../support/folder";
import { startServer } from "./client";

const DOV = "submissions/dov-okonkwo";
const set = (id, value) => [{ type: "set", id, value }];

async function startMarking() {
  const root = exampleWith("guessing-game");
  const server = await startServer(root);
  const view = (folder = DOV) => server.request("rubricate/view", { folder: join(root, folder) });
  const { target } = await view();
  const mark = (edit, aimedAt = target) =>
    server.request("rubricate/mark", { target: aimedAt, edit, marker: "Wren" });
  const valueOf = async (id) =>
    (await view()).score.sections.flatMap(({ items }) => items).find((item) => item.id === id).value;
  return { root, server, view, mark, valueOf };
}

test("each kind of folder has its view", async () => {
  const { view } = await startMarking();
  const views = await Promise.all([DOV, "my-work", ".", ".."].map((folder) => view(folder)));
  expect(views.map(({ kind }) => kind)).toEqual(["marking", "preview", "no-program", "none"]);
});

test("edits sent without waiting count in their order", async () => {
  const { mark, valueOf } = await startMarking();
  const outcomes = await Promise.all([
    mark(set("hints", "1")),
    mark(set("hints", "2")),
    mark(set("hints", "3")),
    mark("undo"),
  ]);
  expect(outcomes).toEqual(Array(4).fill({ saved: true }));
  expect(await valueOf("hints")).toBe("2");
  await mark("redo");
  expect(await valueOf("hints")).toBe("3");
});

test("undo stays with its student", async () => {
  const { mark, view, valueOf } = await startMarking();
  await mark(set("hints", "1"));
  const other = await view("submissions/amara-lindqvist");
  expect(other.canUndo).toBe(false);
  expect(await mark("undo", other.target)).toEqual({ refused: "There is nothing to undo." });
  expect(await valueOf("hints")).toBe("1");
});

test("a mark is refused if the files changed unseen, but a comment is kept", async () => {
  const { root, mark, view } = await startMarking();
  appendFileSync(join(root, DOV, "guess.py"), "print()\n");
  expect((await mark(set("hints", "4"))).refused).toContain("changed just now");
  expect(existsSync(join(root, "marks"))).toBe(false);
  await mark([{ type: "comment", text: "Tidy work." }]);
  expect((await view()).score.comment).toBe("Tidy work.");
});

test("marks rest on the saved rubric and code, not on unsaved edits", async () => {
  const { server, view } = await startMarking();
  const before = await view();
  await server.open("rubric.yaml", "format: 1\ntitle: Draft\n");
  await server.open(`${DOV}/guess.py`, "print()\n");
  expect(await view()).toEqual(before);
});

test("a dismissed finding loses its squiggle", async () => {
  const { root, server, mark, view } = await startMarking();
  const path = `${DOV}/guess.py`;
  const structure = (await view()).score.sections[1].items.find(({ id }) => id === "structure");
  await server.open(path, readFileSync(join(root, path), "utf8"));
  await server.expectDiagnostics(path, ({ code }) => code).toContain("no-break");
  await mark([{ type: "judge", findings: structure.evidence.map(({ id }) => id), verdict: "dismissed" }]);
  await server.expectDiagnostics(path, ({ code }) => code).not.toContain("no-break");
});

test("the class list follows a change of points, of rules, of files and of marks", async () => {
  const root = folderWith(CLASS);
  await rubricate(root, "mark tomo --set runs=yes --rest --done");
  const server = await startServer(root);
  async function tomo() {
    // Files that have just changed are always read again, which would prove nothing.
    await sleep(120);
    const { students } = await server.request("rubricate/class", { folder: root });
    const { state, total, moved } = students.find(({ id }) => id === "tomo");
    return moved?.to ?? total ?? state;
  }
  expect(await tomo()).toBe("9.5");
  writeFiles(root, { "rubric.yaml": LAB.replace("each: 0.5", "each: 2") });
  expect(await tomo()).toBe("8 / 10 (pass)");
  writeFiles(root, {
    "rubric.yaml": LAB.replace("rules: no-break }", "rules: no-exit }").replace("no-break", "no-exit"),
  });
  expect(await tomo()).toBe("10 / 10 (pass)");
  await rubricate(root, "approve");
  expect(await tomo()).toBe("10");
  writeFiles(root, { "submissions/tomo/more.py": CLEAN });
  expect(await tomo()).toBe("stale");
});
