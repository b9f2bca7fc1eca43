import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Refusal } from "../../src/core/refusal";
import { replaceLocked } from "../../src/storage/locked";
import { startServer } from "../server/client";
import { rubricate } from "../support/command-line";
import { gradebookOf } from "../support/downloads";
import { contentsOf, copyOf, folderWith, writeFiles } from "../support/folder";
import { set } from "../support/marking";
import { EXPORTS, JOBS, KIT, markedClass, timeless } from "./support/jobs";
import { failAsFull, mishap, pointsAmong, watching } from "./support/mishaps";
import { rehearse } from "./support/unharmed";

const { "export feedback": feedback, ...REPEATABLE } = EXPORTS;

test.each(Object.entries({ ...JOBS, ...REPEATABLE }))(
  "%s reports whichever of its writes fails, and loses nothing",
  async (_, prepare) => {
    const job = await prepare();
    const { writes, after, expectUnharmed } = await rehearse(job);
    for (const at of pointsAmong(writes, 15)) {
      const root = copyOf(job.root);
      let [count, failed] = [0, undefined];
      const fail = (write) => count++ === at && failAsFull((failed = write));
      const outcome = await watching(root, fail, () => job.run(root)).catch((error) => error);
      const where = `after a failed ${failed.name} of ${failed.path}`;
      if (outcome instanceof Error) expect(outcome, where).toBeInstanceOf(Refusal);
      // Only a lock that cannot be removed goes unsaid, and then the work is all there.
      if (!/the disk is full/.test(outcome.message ?? JSON.stringify(outcome))) {
        expect(where).toMatch(/(unlink|rmdir) of .*\.lock/);
        expect(timeless(root), where).toMatchObject(after);
      }
      await expectUnharmed(root, where);
    }
  },
);

test.each(["writeFile", "fsync", "rename"])(
  "when %s fails, the command says so and changes nothing",
  async (call) => {
    const { root, args } = await JOBS.mark();
    const before = contentsOf(root);
    expect(await rubricate(root, args, mishap({ kind: "fail", root, call }))).toEqual({
      status: 2,
      stdout: "",
      stderr: `Not saved: cannot write ${join("marks", KIT)}.json, as the disk is full.\n`,
    });
    expect(contentsOf(root)).toEqual(before);
  },
);

test.each(["writeFile", "fsync", "rename"])(
  "when %s fails, the editor is told, and the next edit is saved",
  async (call) => {
    const root = await markedClass();
    const server = await startServer(
      root,
      undefined,
      mishap({ kind: "fail", root: join(root, "marks"), call }),
    );
    const view = () => server.request("rubricate/view", { folder: join(root, "submissions", KIT) });
    const [shown, before] = [await view(), contentsOf(join(root, "marks"))];
    const mark = () => server.request("rubricate/mark", { target: shown.target, edit: [set("output", "1")] });
    expect(await mark()).toEqual({ refused: expect.stringMatching(/^Not saved: .* the disk is full/) });
    expect([await view(), contentsOf(join(root, "marks"))]).toEqual([shown, before]);
    expect(await mark()).toEqual({ saved: true });
    expect((await view()).score.sections[0].items[0].value).toBe("1");
  },
);

/** The system takes the first 512 bytes of a file without complaint, as a disk that is filling up does. */
const withLittleRoom = (cwd, args) =>
  spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, resolve("dist/cli.js"), ...args], {
    cwd,
    encoding: "utf8",
  });

const sending = (args, files) => async () => {
  const root = await markedClass();
  writeFiles(root, files);
  return { root, args };
};

test.skipIf(process.platform === "win32").each(
  Object.entries({
    mark: JOBS.mark,
    match: JOBS.match,
    feedback,
    sheet: sending(["export", "sheet", "--out", "all.xlsx"], { "all.xlsx": "Old" }),
    report: sending(["export", "report", "--out", "report.html"], { "report.html": "Old" }),
    handout: sending(["export", "handout", "--out", "handout.html"], { "handout.html": "Old" }),
    gradebook: sending(["import", "--gradebook", "list.csv"], {
      "list.csv": gradebookOf("d2l") + "\n".repeat(600),
    }),
    init: () => ({ root: folderWith(), args: ["init", "cpsc217-a1"] }),
  }),
)("a short write by %s is no success, and leaves no part of a file", async (_, prepare) => {
  const { root, args } = await prepare();
  const cutShort = () => Object.entries(contentsOf(root)).filter(([, content]) => content?.length === 512);
  const before = cutShort();
  expect(withLittleRoom(root, args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("larger than is allowed"),
  });
  expect(cutShort()).toEqual(before);
});

test.each(["mkdir", "open", "rename"])(
  "a %s that Windows refuses for a moment is tried again",
  async (call) => {
    const root = folderWith({ "a.json": "old" });
    const platform = Object.getOwnPropertyDescriptor(process, "platform");
    Object.defineProperty(process, "platform", { value: "win32" });
    onTestFinished(() => void Object.defineProperty(process, "platform", platform));
    const codes = ["EPERM", "EBUSY", "EACCES"];
    const refuse = ({ name, path }) => {
      if (name === call && path !== root && codes.length > 0)
        throw Object.assign(new Error(), { code: codes.pop() });
    };
    await watching(root, refuse, () => replaceLocked(join(root, "a.json"), () => ({ text: "new" })));
    expect([codes, readdirSync(root), readFileSync(join(root, "a.json"), "utf8")]).toEqual([
      [],
      ["a.json"],
      "new",
    ]);
  },
);
