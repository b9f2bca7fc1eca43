import { resolve } from "node:path";
import type { Command } from "commander";
import type { StudentMark } from "../../core/marking/student-mark";
import { listed } from "../../core/text/wording";
import { strayFiles } from "../../storage/class-folder";
import { checkStudent, findStudent, markOf, marksOfClass, openClass } from "../../workflows/marking";
import { classOption, formatOption, note, print, printJson, type Format } from "../output";
import { classText } from "../text/class";
import { markText } from "../text/mark";

export function addStatus(program: Command): void {
  program
    .command("status")
    .description("show the class, or one student's explained mark")
    .argument("[student]", "a student's id")
    .addOption(classOption())
    .addOption(formatOption())
    .action(async (student: string | undefined, options: { class: string; format: Format }) => {
      const group = await openClass(resolve(options.class));
      if (student !== undefined) {
        const mark = markOf(checkStudent(group, findStudent(group, student)));
        if (options.format === "json") printJson({ students: [{ ...summaryJson(mark), score: mark.score }] });
        else print(markText(mark));
        return;
      }
      const strays = strayFiles(group.root);
      if (strays.length > 0) note(`These lie in submissions/ but in no student's folder: ${listed(strays)}.`);
      const marks = marksOfClass(group);
      if (options.format === "json") printJson({ students: marks.map(summaryJson) });
      else print(classText(group.rubric.title, marks));
    });
}

function summaryJson({ id, name, matched, state, note, total, max, files, score }: StudentMark) {
  return {
    ...{ id, name, matched, state, total, max },
    grade: total === null ? null : (score?.grade ?? null),
    files: files.map(({ path }) => path),
    submittedAt: score?.submittedAt ?? null,
    note: note ?? null,
  };
}
