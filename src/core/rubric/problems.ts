import { didYouMean } from "../text/wording";
import { respelling, type RubricFix } from "./fix";
import { childOf, closestTo, type Located, type Path, type Place } from "./located";

export const MOST_HINTED = 100;

export interface RubricProblem extends Place {
  /** A rubric with an error cannot be used. */
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly fix?: RubricFix;
}

export function problemText({ path, line, column, severity, message }: RubricProblem): string {
  return `${path}:${line}:${column}: ${severity}: ${message}`;
}

/** A short place for a node: a mapping is named by its id or key, never underlined whole. */
function placeOf(node: Located): Place {
  if (node.kind === "scalar") return node.value === undefined ? (node.keyAt ?? node.at) : node.at;
  const first = node.kind === "map" ? node.entries.values().next().value?.keyAt : undefined;
  return node.keyAt ?? childOf(node, "id")?.at ?? first ?? node.at;
}

/** Collects what is wrong with a merged rubric, by path, and finds the file and line of each problem. */
export class Problems {
  readonly found: RubricProblem[] = [];

  constructor(
    readonly root: Located,
    private readonly ownPath: string,
  ) {}

  error(path: Path, message: string, fix?: RubricFix): void {
    this.found.push({ ...this.place(path), severity: "error", message, fix });
  }

  warning(path: Path, message: string, fix?: RubricFix): void {
    this.found.push({ ...this.place(path), severity: "warning", message, fix });
  }

  errorOnKey(path: Path, message: string, fix?: RubricFix): void {
    const { node } = closestTo(this.root, path);
    this.found.push({ ...(node.keyAt ?? placeOf(node)), severity: "error", message, fix });
  }

  /** The words to look for a slip among. That is slow, and no use once there are more problems than anyone reads. */
  hints(known: readonly string[]): readonly string[] {
    return this.found.length < MOST_HINTED ? known : [];
  }

  unknown(path: Path, noun: string, typed: string, all: readonly string[]): void {
    const known = this.hints(all);
    this.error(path, `There is no ${noun} "${typed}".${didYouMean(typed, known)}`, respelling(typed, known));
  }

  /** What a base rubric wrote may no longer apply, through no fault of the one that extends it. */
  isInherited(path: Path): boolean {
    return closestTo(this.root, path).node.at.path !== this.ownPath;
  }

  place(path: Path): Place {
    return placeOf(closestTo(this.root, path).node);
  }
}
