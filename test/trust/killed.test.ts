import { describe, expect, test } from "vitest";
import { rubricate } from "../support/command-line";
import { contentsOf, copyOf } from "../support/folder";
import { JOBS } from "./support/jobs";
import { mishap, pointsAmong, watching } from "./support/mishaps";
import { rehearse } from "./support/unharmed";

describe.each(Object.entries(JOBS))("%s", (_, prepare) => {
  test("killed at seeded points, loses nothing and is completed by running it again", async () => {
    const job = await prepare();
    const { writes, expectUnharmed } = await rehearse(job);
    for (const at of pointsAmong(writes, 3)) {
      const root = copyOf(job.root);
      const { status, stdout } = await rubricate(root, job.args, mishap({ kind: "kill", root, at }));
      expect([status === 0, stdout]).toEqual([false, ""]);
      await expectUnharmed(root, `after a kill at write ${at}`);
    }
  });

  // A kill leaves the disk as it stands, so a copy taken before each write stands for a kill at every point.
  test("passes through no state that would be a bad one to stop in", async () => {
    const job = await prepare();
    const { expectUnharmed } = await rehearse(job);
    const root = copyOf(job.root);
    const states = new Map();
    const keep = ({ name, path }) => {
      const state = JSON.stringify(
        Object.entries(contentsOf(root)).filter(([one]) => !/^\.import-.*[/\\]/.test(one)),
      );
      if (!states.has(state)) states.set(state, [copyOf(root), `before ${name} of ${path}`]);
    };
    await watching(root, keep, () => job.run(root));
    expect(states.size).toBeGreaterThan(3);
    for (const [stopped, where] of states.values()) await expectUnharmed(stopped, where);
  });
});
