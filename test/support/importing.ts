import { readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonFrom, LAB, rubricate } from "./command-line";
import { zipOf } from "./downloads";
import { contentsOf, folderWith, writeFiles } from "./folder";

/** A class with a rubric and these files. What is imported lies outside it. */
export function classToFill(files = {}) {
  const [root, outside] = [folderWith({ "rubric.yaml": `${LAB}files: [lab.py]\n`, ...files }), folderWith()];
  const run = (args) => rubricate(root, args);
  const saved = (name, content) => {
    writeFiles(outside, { [name]: content });
    return join(outside, name);
  };
  return {
    root,
    outside,
    run,
    saved,
    /** `download` is a zip's bytes, or the files to zip. */
    bringIn: (download, gradebook) =>
      run([
        "import",
        ...(download ? [saved("download.zip", Buffer.isBuffer(download) ? download : zipOf(download))] : []),
        ...(gradebook ? ["--gradebook", saved("grades.csv", gradebook)] : []),
      ]),
    students: async () =>
      Object.fromEntries((await jsonFrom(root, "status")).students.map((one) => [one.id, one])),
    read: (path) => readFileSync(join(root, path), "utf8"),
    record: (id) => JSON.parse(readFileSync(join(root, "lms/students", `${id}.json`), "utf8")),
    contents: (folder = "") => contentsOf(join(root, folder)),
  };
}
