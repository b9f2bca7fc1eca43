import { resolve } from "node:path";
import { Option, type Command } from "commander";
import type { StudentMark } from "../../core/marking/student-mark";
import { listed } from "../../core/text/wording";
import { STATES } from "../../protocol/phrases";
import { strayFiles } from "../../storage/roll";
import { changesSinceMarking } from "../../workflows/changes";
import { findStudent, openClass } from "../../workflows/class";
import { gradesOfClass } from "../../workflows/class-grades";
import { markOfStudent, marksOfClass } from "../../workflows/marking";
import { passesFilter } from "../../workflows/student-filter";
import { asTask } from "../long-work";
import { classOption, formatOption, note, print, printJson, type Format } from "../output";
import { classText } from "../text/class";
import { changesText, markText } from "../text/mark";

interface StatusOptions {
  class: string;
  format: Format;
  section?: string[];
  state?: StudentMark["state"][];
  search?: string;
}

export function addStatus(program: Command): void {
  program
    .command("status")
    .description("show the class, or one student's explained mark")
    .argument("[student]", "a student's id")
    .option("--section <sections...>", "only these sections, and work that is not matched yet")
    .addOption(
      new Option("--state <states...>", "only students in these states").choices(Object.keys(STATES)),
    )
    .option("--search <words>", "only students with these words in their name or id")
    .addOption(classOption())
    .addOption(formatOption())
    .action(async (student: string | undefined, options: StatusOptions) => {
      const group = await openClass(resolve(options.class));
      if (student !== undefined) {
        const mark = markOfStudent(group, findStudent(group, student));
        if (options.format === "json") printJson({ students: [{ ...summaryJson(mark), score: mark.score }] });
        else
          print([
            ...markText(mark),
            ...changesText(changesSinceMarking({ root: group.root, student: mark.id }, mark.markedFiles)),
          ]);
        return;
      }
      const strays = strayFiles(group.root);
      if (strays.length > 0) note(`These lie in submissions/ but in no student's folder: ${listed(strays)}.`);
      const filter = { sections: options.section, states: options.state, search: options.search };
      // Only the text says which files could not be checked.
      const read = options.format === "json" ? gradesOfClass : marksOfClass;
      const marks = (await asTask((task) => read(group, task))).filter((mark) => passesFilter(mark, filter));
      if (options.format === "json") printJson({ students: marks.map(summaryJson) });
      else print(classText(group, marks));
    });
}

function summaryJson({
  id,
  name,
  matched,
  rosterId,
  section,
  state,
  note,
  total,
  max,
  files,
  score,
}: StudentMark) {
  return {
    ...{ id, name, matched, state, total, max },
    grade: total === null ? null : (score?.grade ?? null),
    files: files.map(({ path }) => path),
    submittedAt: score?.submittedAt ?? null,
    rosterId: rosterId ?? null,
    section: section ?? null,
    note: note ?? null,
  };
}
