import { expect } from "vitest";
import { copyOf } from "../../support/folder";
import { statusOf, timeless } from "./jobs";
import { expireLocks, watching } from "./mishaps";

const isWork = (path) => /^(submissions|lms.earlier)/.test(path);
const isLeftOver = (path) => /(^|[/\\])\.|\.lock[/\\]/.test(path);

/** Runs a job undisturbed, to learn what a class that it was stopped in must be like. */
export async function rehearse({ root, run }) {
  const finished = copyOf(root);
  let writes = 0;
  await watching(
    finished,
    () => writes++,
    () => run(finished),
  );
  const [before, after, status] = [timeless(root), timeless(finished), await statusOf(finished)];
  const statusBefore = await statusOf(root);
  expect(after).not.toEqual(before);

  async function expectUnharmed(stopped, where) {
    const now = timeless(stopped);
    for (const path of Object.keys({ ...before, ...now }).filter((one) => !isLeftOver(one))) {
      if (isWork(path) || [before[path], after[path]].includes(now[path])) continue;
      // Two kinds of file are written twice: a record around its student's files, and marks that gain an extension.
      expect(before[path], `${path} ${where}`).not.toBe(after[path]);
      const [old, stored, next] = [before, now, after].map((files) => JSON.parse(files[path] ?? "{}"));
      expect(stored, `${path} ${where}`).toMatchObject({
        format: 1,
        ...(next.id ? { id: next.id } : { decisions: old.decisions ?? {} }),
      });
    }
    const work = (files) => Object.keys(files).flatMap((path) => (isWork(path) ? files[path] : []));
    expect(work(now), where).toEqual(expect.arrayContaining(work(before)));

    const grades = (students) =>
      students.map(({ id, rosterId, total }) => total && `${id} ${rosterId} ${total}`);
    const shown = await statusOf(stopped);
    const ids = [...statusBefore, ...status].map(({ id }) => id);
    expect(shown.filter(({ id, state }) => state === "unreadable" || !ids.includes(id))).toEqual([]);
    expect(grades([...statusBefore, ...status]), where).toEqual(
      expect.arrayContaining(grades(shown).filter(Boolean)),
    );

    expireLocks(stopped);
    await run(stopped);
    expect(timeless(stopped), where).toEqual(after);
    expect(await statusOf(stopped), where).toEqual(status);
  }
  return { writes, after, expectUnharmed };
}
