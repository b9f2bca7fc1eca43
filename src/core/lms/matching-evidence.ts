import { splitHandle, wordsOf } from "./person-names";
import { folded } from "./portable-names";
import type { LmsId, Roster, RosterEntry, Sender } from "./records";

/** Their downloads and gradebooks know a student by the same id. D2L's do not. */
const SHARES_IDS = new Set<LmsId>(["canvas", "moodle", "blackboard"]);
const MOST_NAME_WORDS = 20;
const NUMBER = /^\d{4,}$/;

/** A spreadsheet drops a number's leading zeros. */
function handleKey(handle: string): string {
  return NUMBER.test(handle) ? handle.replace(/^0+/, "") : folded(handle);
}

/** A name run together, starting from each of its words, since the family name may come first. */
function nameKeys(name: string): string[] {
  const words = wordsOf(name);
  return words
    .slice(0, MOST_NAME_WORDS)
    .map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

function indexBy(rows: readonly RosterEntry[], keysOf: (row: RosterEntry) => string[]) {
  const index = new Map<string, RosterEntry[]>();
  for (const row of rows) {
    for (const key of new Set(keysOf(row))) {
      const others = index.get(key);
      if (others) others.push(row);
      else index.set(key, [row]);
    }
  }
  return (key: string) => index.get(key) ?? [];
}

/** Finds the rows that a submitter may be, by each kind of evidence. */
export class RosterIndex {
  readonly #rows;
  readonly #byHandle;
  readonly #byName;

  constructor(readonly roster: Roster) {
    this.#rows = indexBy(roster.entries, ({ id }) => [id]);
    this.#byHandle = indexBy(roster.entries, (row) => this.handlesOf(row).map(handleKey));
    this.#byName = indexBy(roster.entries, ({ name }) => nameKeys(name));
  }

  row(id: string | undefined): RosterEntry | undefined {
    return id === undefined ? undefined : this.#rows(id)[0];
  }

  /** What a person is known by outside the LMS. Canvas's and Moodle's own numbers mean nothing there. */
  handlesOf({ id, username, studentNumber }: RosterEntry): string[] {
    const isInternal = this.roster.lms === "canvas" || this.roster.lms === "moodle";
    return [isInternal ? "" : id, username ?? "", studentNumber ?? ""].filter(Boolean);
  }

  withHandle(handle: string): RosterEntry[] {
    return this.#byHandle(handleKey(handle));
  }

  /** Undefined unless the LMS's id settles the matter, in which case no row means that they are not there. */
  byId({ lms, userId }: Sender): RosterEntry[] | undefined {
    if (lms !== this.roster.lms || !SHARES_IDS.has(lms)) return undefined;
    const exact = this.#rows(userId);
    return exact.length === 0 && lms === "blackboard" ? this.withHandle(userId) : exact;
  }

  byHandle(source: Sender): RosterEntry[] {
    const { lms, userId, displayName } = source;
    if (lms === "blackboard") return this.withHandle(userId);
    if (lms === "canvas") return [];
    const words = displayName.split(lms === "folders" ? /[\s_,()-]+/ : /[\s,()]+/);
    // A word of someone's name may be another's username, so a plain word counts only beside its owner's name.
    const sure = [
      displayName,
      splitHandle(source).handle ?? "",
      ...words.filter((word) => /\d/.test(word) && word.length > 3),
    ];
    const [first = "", ...rest] = words;
    const named = this.#byName(wordsOf(rest.join(" ")).join(""));
    const beside = this.withHandle(first).filter((row) => named.includes(row));
    return [...new Set([...sure.flatMap((word) => this.withHandle(word)), ...beside])];
  }

  byName(source: Sender): RosterEntry[] {
    return this.#byName(wordsOf(splitHandle(source).name).join(""));
  }

  /** Whether the download gives a username or number, and the row has another. */
  contradicts(source: Sender, row: RosterEntry): boolean {
    const handle = source.lms === "blackboard" ? source.userId : splitHandle(source).handle;
    if (handle === undefined || this.withHandle(handle).includes(row)) return false;
    return this.handlesOf(row).some((own) => NUMBER.test(own) === NUMBER.test(handle));
  }

  /** The rows whose student number is in the comments at the top of a program. Anyone can type any number. */
  namedInHeader(program: string): RosterEntry[] {
    const lines = program.slice(0, 2000).split("\n");
    const code = lines.findIndex((line) => /^(?:import |from |def |class |print\(|\w+ *= )/.test(line));
    const numbers =
      lines
        .slice(0, code === -1 ? undefined : code)
        .join("\n")
        .match(/\d{5,}/g) ?? [];
    return [...new Set(numbers.flatMap((number) => this.withHandle(number)))];
  }

  /** The rows that a marker should look at first, best first. */
  likelyFor(source: Sender, inHeader: readonly RosterEntry[]): RosterEntry[] {
    const named = this.byName(source);
    const words = new Set(wordsOf(splitHandle(source).name).filter((word) => word.length > 1));
    const shared = (row: RosterEntry) => wordsOf(row.name).filter((word) => words.has(word)).length;
    const similar = named.length > 0 ? [] : this.roster.entries.filter((row) => shared(row) > 0);
    const most = Math.max(...similar.map(shared));
    return [
      ...new Set([
        ...(this.byId(source) ?? []),
        ...this.byHandle(source),
        ...named.filter((row) => inHeader.includes(row)),
        ...named,
        ...inHeader,
        ...similar.filter((row) => shared(row) === most),
      ]),
    ];
  }
}
