import { impactOn, type Impact } from "../core/marking/impact";
import type { Rubric } from "../core/rubric/rubric";
import { marksPath } from "../storage/class-folder";
import { isFile } from "../storage/disk";
import type { OpenClass } from "./class";
import { markOfStudent } from "./marking";
import type { checkFiles } from "./submission";
import { stepThrough, type Task } from "./task";

/** Whose marks would move if the class's rubric became `edited`. Each rubric has its own checker, which may remember. */
export async function impactOfEdit(
  group: OpenClass,
  edited: Rubric,
  checks: Record<"saved" | "edited", typeof checkFiles>,
  task: Task,
): Promise<Impact[]> {
  if (edited.hash === group.rubric.hash) return [];
  const marked = group.students.filter((student) => isFile(marksPath({ root: group.root, student })));
  const editedCheck = edited.checksHash === group.rubric.checksHash ? checks.saved : checks.edited;
  const impacts = await stepThrough(marked, "Rescoring", task, (id) =>
    impactOn(
      markOfStudent(group, id, checks.saved),
      markOfStudent({ ...group, rubric: edited }, id, editedCheck),
    ),
  );
  return impacts.filter((impact) => impact !== undefined);
}
