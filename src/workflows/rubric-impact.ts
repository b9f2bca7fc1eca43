import { impactOn, type Impact } from "../core/marking/impact";
import type { Rubric } from "../core/rubric/rubric";
import { checkEach } from "./checking/check-each";
import type { OpenClass } from "./class";
import { hasMarks } from "./class-grades";
import type { ClassList } from "./class-list";
import type { Task } from "./task";

/** Whose marks would move if the class's rubric became `edited`. Other rules need a list of their own. */
export async function impactOfEdit(
  group: OpenClass,
  edited: Rubric,
  lists: Record<"saved" | "edited", ClassList>,
  task: Task,
): Promise<Impact[]> {
  if (edited.hash === group.rubric.hash) return [];
  const marked = group.students.filter((student) => hasMarks(group, student));
  const editedList = edited.checksHash === group.rubric.checksHash ? lists.saved : lists.edited;
  const impacts = await checkEach(marked, "Rescoring", task, async (id, check) =>
    impactOn(
      await lists.saved.markOf(group, id, check),
      await editedList.markOf({ ...group, rubric: edited }, id, check),
    ),
  );
  return impacts.filter((impact) => impact !== undefined);
}
