import { join } from "node:path";
import { commentBank, type BankedComment } from "../core/marking/comment-bank";
import { RUBRIC_NAME } from "../storage/class-folder";
import { readMarks } from "../storage/marks-store";
import { loadMarkerGuide } from "../storage/rubric-files";
import type { OpenClass } from "./class";

export function commentBankOf({ root, rubric, students }: OpenClass): BankedComment[] {
  const marks = students.map((student) => readMarks({ root, student }));
  const { comments } = loadMarkerGuide(join(root, RUBRIC_NAME), rubric);
  return commentBank(
    marks.flatMap((file) => ("error" in file ? [] : [file.decisions])),
    comments,
  );
}
