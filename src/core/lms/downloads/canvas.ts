import { withoutLmsSuffix } from "../../python/file-names";
import type { DownloadFormat, Placed, Surroundings } from "./format";

const FORMS = [
  /^(?<label>(?<late>LATE_)?(?<name>anon)_(?<alsoLate>LATE_)?(?<user>[A-Za-z\d]{5}))_(?<attachment>\d{3,15})_(?<file>[^/]+)$/,
  /^(?<label>(?<name>[^/]*?)_(?<late>LATE_|late_)?(?<user>\d+))_(?<attachment>\d{3,15})_(?<file>[^/]+)$/,
];

/** `<name>_[LATE_]<user>_<attachment>_<file>`. There is no time, but attachments are numbered as they arrive. */
export const canvas: DownloadFormat = {
  lms: "canvas",
  recognises: (name) => FORMS.some((form) => form.test(name)),
  read(names, surroundings) {
    const files = names.map((name) => place(name, surroundings));
    const keyOf = ({ userId, path }: Upload) => `${userId}/${path}`;
    const newest = new Map<string, number>();
    for (const file of files) {
      if (file) newest.set(keyOf(file), Math.max(file.sequence, newest.get(keyOf(file)) ?? 0));
    }
    // A student's files belong together, except where one is an older upload of another.
    return files.map(
      (file) =>
        file && { ...file, attempt: newest.get(keyOf(file)) === file.sequence ? "" : String(file.sequence) },
    );
  },
};

type Upload = Placed & { readonly path: string; readonly sequence: number };

function place(downloadedAs: string, { expects }: Surroundings): Upload | undefined {
  const groups = FORMS.map((form) => form.exec(downloadedAs)).find(Boolean)?.groups;
  if (!groups) return undefined;
  const { label = "", name = "", late, alsoLate, user = "", attachment, file = "" } = groups;
  const original = withoutLmsSuffix(file);
  return {
    userId: user,
    displayName: name,
    label,
    // lab-1.py may be the file's real name.
    path: !expects(file) && expects(original) ? original : file,
    sequence: Number(attachment),
    flaggedLate: (late ?? alsoLate) === undefined ? undefined : true,
  };
}
