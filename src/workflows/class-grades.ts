import type { StudentMark } from "../core/marking/student-mark";
import { marksPath } from "../storage/class-folder";
import { isFile } from "../storage/disk";
import type { OpenClass } from "./class";
import { markOfStudent } from "./marking";
import { checkFiles } from "./submission";
import { stepThrough, type Task } from "./task";

/** Everyone's state and grade. Work with no decisions is unmarked whatever its findings, so it is not checked. */
export function gradesOfClass(group: OpenClass, task: Task): Promise<StudentMark[]> {
  return stepThrough(group.students, "Checking", task, (student) =>
    markOfStudent(group, student, isFile(marksPath({ root: group.root, student })) ? checkFiles : () => []),
  );
}
