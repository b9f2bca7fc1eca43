import { counted } from "../../text/wording";
import type { Definition, Kind } from "./definitions";

type Wanted = readonly string[] | number;

interface Shortfall {
  readonly subject: string;
  readonly message: string;
  /** Something is there that a marker might accept. */
  readonly debatable: boolean;
}

const PLURALS = { class: "classes", method: "methods", function: "functions" } as const;
const KINDS = ["class", "method", "function"] as const;

export function shortfalls(
  required: Record<(typeof PLURALS)[Kind], Wanted>,
  all: readonly Definition[],
): Shortfall[] {
  return KINDS.flatMap((kind) => {
    const wanted = required[PLURALS[kind]];
    return typeof wanted === "number"
      ? tooFew(kind, wanted, all)
      : wanted.flatMap((name) => missing(kind, name, all));
  });
}

function isWritten({ state }: Definition): boolean {
  return state === "written";
}

/** A subclass, such as a new exception, may be complete with an empty body. */
function mayCount({ state, bases }: Definition): boolean {
  return state === "written" || state === "assigned" || (state === "empty" && bases.length > 0);
}

function tooFew(kind: Kind, least: number, all: readonly Definition[]): Shortfall[] {
  const alike = all.filter((definition) => definition.kind === kind);
  const howMany = (counts: (definition: Definition) => boolean) =>
    new Set(alike.filter(counts).map(({ path, owner = "", name }) => `${path} ${owner} ${name}`)).size;
  const written = howMany(isWritten);
  if (written >= least) return [];
  const note = alike.some(({ state }) => state === "starter")
    ? " Starter code counts once you add code to it."
    : alike.some(({ state }) => state === "empty")
      ? " Empty ones do not count."
      : "";
  const message = `This assignment asks for at least ${counted(least, kind, PLURALS[kind])} of your own, and you have written ${written || "none"}.${note}`;
  return [{ subject: PLURALS[kind], message, debatable: howMany(mayCount) >= least }];
}

function missing(kind: Kind, subject: string, all: readonly Definition[]): Shortfall[] {
  const [name = "", owner] = subject.split(".").reverse();
  const owners = kind === "method" && owner !== undefined ? lineageOf(owner, all) : undefined;
  const matches = all.filter(
    (one) => one.kind === kind && one.name === name && (owners?.has(one.owner ?? "") ?? true),
  );
  if (matches.some(isWritten)) return [];
  const fault = matches[0] ? unfinished(matches[0]) : absent(kind, name, all);
  return [
    {
      subject,
      message: `This assignment asks for the ${kind} ${subject}, ${fault}`,
      debatable: matches.some(mayCount),
    },
  ];
}

/** A class has the methods of its bases too. */
function lineageOf(name: string, all: readonly Definition[]): Set<string> {
  const basesOf = new Map(all.filter(({ kind }) => kind === "class").map((one) => [one.name, one.bases]));
  const lineage = new Set([name]);
  for (const member of lineage) for (const base of basesOf.get(member) ?? []) lineage.add(base);
  return lineage;
}

function unfinished({ kind, state }: Definition): string {
  if (state === "assigned")
    return `but yours is made with =. Define it with ${kind === "class" ? "class" : "def"}.`;
  return state === "starter"
    ? "but it is still as the starter code left it. Fill it in."
    : "but yours is empty. Fill it in.";
}

function absent(kind: Kind, name: string, all: readonly Definition[]): string {
  const namesake = all.find((one) => one.name === name);
  if (namesake) {
    const place = namesake.owner === undefined ? `a ${namesake.kind}` : `a method of ${namesake.owner}`;
    return `but your ${name} is ${place}. Define it where the assignment says.`;
  }
  const plain = (word: string) => word.toLowerCase().replaceAll("_", "");
  const misspelt = all.find((one) => one.kind === kind && plain(one.name) === plain(name));
  return misspelt
    ? `but yours is spelled ${misspelt.name}. Rename it.`
    : "and your program has none. Write it.";
}
