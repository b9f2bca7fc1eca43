import { parseLocalTime } from "../../local-time";
import { sequenceOf, type DownloadFormat, type Placed, type Surroundings } from "./format";

const NAME = /^(?<label>(?<head>[^/]+?)_attempt_(?<stamp>\d{4}(?:-\d\d){5}))(?:_(?<file>.+)|\.txt)$/s;

interface Parts {
  readonly label: string;
  /** The assignment's title and the username, with `_` between them and perhaps inside both. */
  readonly head: string;
  readonly stamp: string;
  /** A receipt has none. */
  readonly file?: string;
}

interface Receipt {
  readonly person?: { readonly name: string; readonly username: string };
  /** By their names in the download. */
  readonly originalNames: ReadonlyMap<string, string>;
}

/** `<title>_<username>_attempt_<time>_<file>`, with a receipt for each attempt that gives the real names. */
export const blackboard: DownloadFormat = {
  lms: "blackboard",
  recognises: (name) => NAME.test(name),
  read(names, surroundings) {
    const files = names.map((name) => ({ name, parts: partsOf(name) }));
    const receipts = new Map<string, Receipt>();
    const people = new Map<string, NonNullable<Receipt["person"]>>();
    for (const { name, parts } of files) {
      if (!parts || parts.file !== undefined) continue;
      const receipt = readReceipt(surroundings.textOf(name), parts.head);
      receipts.set(parts.label, receipt);
      if (receipt.person) people.set(parts.head, receipt.person);
    }
    const [known] = [...people].map(([head, { username }]) => head.slice(0, -username.length));
    const title =
      known ?? titleOf([...new Set(files.flatMap(({ parts }) => parts?.head ?? []))], surroundings);
    return files.map(({ name, parts }) => {
      if (!parts) return undefined;
      const username = usernameIn(parts.head, title);
      const person = people.get(parts.head) ?? { name: username, username };
      const path = receipts.get(parts.label)?.originalNames.get(name.normalize()) ?? parts.file;
      return {
        userId: person.username,
        displayName: person.name,
        label: parts.label,
        path,
        ...timeOf(parts.stamp),
      };
    });
  },
};

function partsOf(name: string): Parts | undefined {
  const { label, head = "", stamp = "", file } = NAME.exec(name)?.groups ?? {};
  return label === undefined ? undefined : { label, head, stamp, file };
}

function timeOf(stamp: string): Pick<Placed, "submittedAt" | "sequence" | "unreadDate"> {
  const submittedAt = parseLocalTime(`${stamp.slice(0, 10)}T${stamp.slice(11).replaceAll("-", ":")}`);
  return submittedAt === undefined ? { unreadDate: stamp } : { submittedAt, sequence: sequenceOf(stamp) };
}

function readReceipt(text: string, head: string): Receipt {
  const lines = text.split("\n").map((line) => line.trim());
  const valueAt = (index: number, label: string) =>
    lines[index]?.startsWith(label) ? lines[index].slice(label.length).trim() : undefined;
  const originalNames = new Map<string, string>();
  lines.forEach((_, index) => {
    const [original, stored] = [valueAt(index, "Original filename:"), valueAt(index + 1, "Filename:")];
    if (original && stored) originalNames.set(stored.normalize(), original);
  });
  // Only the first line: further down is text that the student typed.
  const [, name, username] = /^[^:]+:(.*)\(([^()]+)\)$/.exec(lines[0]?.slice(0, 500) ?? "") ?? [];
  const fits = name !== undefined && username !== undefined && head.endsWith(`_${username}`);
  return { person: fits ? { name: name.trim() || username, username } : undefined, originalNames };
}

/** Without receipts, the title ends where it did in earlier imports, or where the gradebook's usernames start. */
function titleOf(heads: readonly string[], { isUsername, imported = [] }: Surroundings): string {
  const shared = sharedTitle(heads);
  const earlier = imported
    .map(({ label, userId }) => partsOf(`${label}.txt`)?.head.slice(0, -userId.length))
    .find((title) => title && shared.startsWith(title));
  if (earlier) return earlier;
  const [title = shared, rival] = [...shared.matchAll(/_/g)]
    .map(({ index }) => shared.slice(0, index + 1))
    .filter(({ length }) => heads.some((head) => isUsername?.(head.slice(length))));
  // Lab_a_b may be a_b's work or b's. With no title it matches nobody, and the marker chooses.
  return rival === undefined ? title : "";
}

/** What every name starts with, up to a `_`. */
function sharedTitle(heads: readonly string[]): string {
  const upToLastGap = (text: string) => text.slice(0, text.lastIndexOf("_") + 1);
  let title = upToLastGap(heads[0] ?? "");
  for (const head of heads) while (!head.startsWith(title)) title = upToLastGap(title.slice(0, -1));
  return title;
}

function usernameIn(head: string, title: string): string {
  return (head.startsWith(title) && head.slice(title.length)) || head;
}
