import { splitTop, type DownloadFormat, type Placed } from "./format";

const ANY_PLUGIN = /_\d+_assignsubmission_[a-z]/;
const FILES = /^(?<prefix>(?<name>.*?)_(?<user>\d+)_assignsubmission_file(?:_|$))(?<file>.*)$/s;

/** `<name>_<participant>_assignsubmission_file`, as a folder or followed by `_<file>`. It holds the latest work only. */
export const moodle: DownloadFormat = {
  lms: "moodle",
  recognises: (name) => ANY_PLUGIN.test(name),
  read: (names) => names.map(place),
};

function place(downloadedAs: string): Placed | undefined {
  const [top, inside] = splitTop(downloadedAs);
  const groups = FILES.exec(top)?.groups;
  if (!groups) return undefined;
  const { prefix = "", name = "", user = "", file } = groups;
  const path = [file, inside].filter(Boolean).join("/");
  return path === "" ? undefined : { userId: user, displayName: name, label: prefix, attempt: "", path };
}
