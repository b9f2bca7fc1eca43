import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { decimal, points, sum } from "../../src/core/points";
import { startServer } from "../server/client";
import { BREAKS, CLEAN, jsonFrom } from "../support/command-line";
import { folderWith, writeFiles } from "../support/folder";
import { action, rubric } from "../support/generated-marking";
import { DONE, judge, REST } from "../support/marking";
import { trials } from "../support/mutation";

const NESTED = "if a:\n  if b:\n    if c:\n      if d:\n        print()\n";
const IDS = ["ana", "bo", "cy", "dov", "eli", "fen"];

const student = fc.record({
  program: fc.array(fc.constantFrom(CLEAN, BREAKS, "exit()\n", NESTED), { minLength: 1, maxLength: 5 }),
  actions: fc.array(action),
  dismissed: fc.nat(2),
  ending: fc.oneof(
    { arbitrary: fc.constant([REST, DONE]), weight: 5 },
    fc.constantFrom([], [{ type: "outcome", outcome: "zero" }], [{ type: "outcome", outcome: "excused" }]),
  ),
});
const classes = fc.sample(
  fc.tuple(rubric, rubric, fc.array(student, { minLength: IDS.length, maxLength: IDS.length })),
  trials(3),
);

const rubricFile = (keys) => ({ "rubric.yaml": JSON.stringify({ format: 1, title: "Lab", ...keys }) });

test.each(classes)(
  "every view and export of generated class %# gives the same number",
  async (first, second, students) => {
    const root = folderWith({
      ...rubricFile(first),
      ...Object.fromEntries(
        students.map(({ program }, n) => [`submissions/${IDS[n]}/lab.py`, program.join("")]),
      ),
      "list.csv": `Student ID,Name,Grade\n${IDS.map((id) => `${id},${id},\n`).join("")}`,
    });
    const server = await startServer(root);
    await server.request("rubricate/import", { root, gradebook: join(root, "list.csv") });
    const view = (id) => server.request("rubricate/view", { folder: join(root, "submissions", id) });
    const mark = async (id, edit) =>
      server.request("rubricate/mark", { target: (await view(id)).target, edit });

    async function expectOneNumber() {
      const views = await Promise.all(IDS.map(view));
      const byId = (rows, entry) => Object.fromEntries(rows.map(entry).filter(([, total]) => total));
      const totalsOf = (rows) => byId(rows, ({ id, total }) => [id, total]);
      const panel = totalsOf(
        views.filter(({ state }) => state === "done").map(({ id, score }) => ({ id, ...score })),
      );
      for (const { score } of views)
        expect(decimal(sum(score.steps.map(({ change }) => points(change))))).toBe(score.total);
      const exported = async (kind, name) => {
        await server.request("rubricate/export", { root, kind, out: join(root, name) });
        return readFileSync(join(root, name));
      };
      const table = async (kind) => parse(await exported(kind, `${kind}.csv`), { columns: true, bom: true });
      const pages = Object.entries(unzipSync(await exported("feedback", "feedback.zip")));
      const shown = {
        list: totalsOf((await server.request("rubricate/class", { folder: root })).students),
        status: totalsOf((await jsonFrom(root, "status")).students),
        gradebook: byId(await table("grades"), (row) => [row["Student ID"], row.Grade]),
        sheet: byId(await table("sheet"), (row) => [row.Student, row.Total]),
        feedback: byId(pages, ([name, page]) => [
          name.replace(".html", ""),
          /class="total"><strong>(.*?)</.exec(strFromU8(page))[1],
        ]),
      };
      expect(shown).toEqual({ list: panel, status: panel, gradebook: panel, sheet: panel, feedback: panel });
    }

    const finishFirst = async () =>
      expect(await mark(IDS[0], [{ type: "reopen" }, REST, DONE])).toEqual({ saved: true });
    for (const [n, { actions, dismissed, ending }] of students.entries()) {
      const { score } = await view(IDS[n]);
      const findings = [
        ...score.unpriced,
        ...score.sections.flatMap(({ items }) => items.flatMap((one) => one.evidence)),
      ];
      for (const one of [judge("dismissed", ...findings.slice(0, dismissed)), ...actions, ...ending])
        await mark(IDS[n], [one]);
    }
    await finishFirst();
    await expectOneNumber();

    // The server has by now remembered the class, and must not show what it remembers.
    writeFiles(root, {
      ...rubricFile({ ...first, cap: second.cap, late: second.late }),
      "submissions/bo/lab.py": BREAKS,
    });
    await finishFirst();
    await expectOneNumber();
  },
);
