import { isPython } from "../../rubric/marked-files";
import { splitTop, type DownloadFormat, type Surroundings } from "./format";

/** A folder for each student, as a git-based course has. */
export const folders: DownloadFormat = {
  lms: "folders",
  recognises: () => true,
  read: (names) =>
    names.map((name) => {
      const [label, path] = splitTop(name);
      const folder = label.normalize();
      return path === undefined
        ? undefined
        : { userId: folder, displayName: folder, label, attempt: "", path };
    }),
};

/** How many folders wrap the students' own. A lone folder is a wrapper, unless it holds a program or is a known student's. */
export function wrappersAround(paths: readonly (readonly string[])[], { knows }: Surroundings): number {
  for (let depth = 0; ; depth++) {
    const inside = paths.filter((path) => path.length > depth + 1);
    const [only, ...others] = new Set(inside.map((path) => path[depth]));
    const files = inside.filter((path) => path.length === depth + 2).map((path) => path.join("/"));
    const isWrapper = only !== undefined && others.length === 0 && !knows(only.normalize());
    if (!isWrapper || files.length === inside.length || files.some(isPython)) return depth;
  }
}
