import { buildRubric, type StarterLoader } from "./build";
import { childOf, scalarAt, type LocatedMap, type Place } from "./located";
import { mergeRubrics } from "./merge";
import { Problems, type RubricProblem } from "./problems";
import { readYaml, type RubricFile } from "./read-yaml";
import type { Rubric } from "./rubric";
import { RUBRIC_FORMAT } from "./schema";

/** How the files that a rubric names are read. */
export interface Loaders {
  /** Finds what the file at `from` extends. Two references to one file give the same `path`. */
  readonly base: (reference: string, from: string) => RubricFile | { readonly error: string };
  readonly starter: StarterLoader;
}

export interface ResolvedRubric {
  /** Absent if there is an error among the problems. */
  readonly rubric?: Rubric;
  readonly problems: readonly RubricProblem[];
}

interface Layer extends ResolvedRubric {
  readonly merged?: LocatedMap;
}

const MAX_BASES = 20;

export function resolveRubric(file: RubricFile, load: Loaders): ResolvedRubric {
  const { rubric, problems } = resolveLayer(file, load, []);
  return { rubric, problems };
}

function failure(at: Place, message: string): Layer {
  return { problems: [{ ...at, severity: "error", message }] };
}

/** Each base must be a sound rubric by itself, so that its mistakes are reported where they are. */
function resolveLayer(file: RubricFile, load: Loaders, extenders: readonly string[]): Layer {
  const { root, problems: unreadable } = readYaml(file);
  if (!root) return { problems: unreadable };
  const format = scalarAt(root, "format");
  if (typeof format === "number" && format > RUBRIC_FORMAT) {
    const message = `This rubric has format ${format}, and this Rubricate reads format ${RUBRIC_FORMAT}. Update Rubricate.`;
    return failure((childOf(root, "format") ?? root).at, message);
  }

  const base = resolveBase(root, load, [...extenders, file.path]);
  if (base && !base.rubric) return base;
  const { merged, problems: unmerged } = mergeRubrics(base?.merged, root);
  const collected = new Problems(merged, file.path);
  const rubric = buildRubric(collected, load.starter);
  const problems = [...unmerged, ...collected.found].sort((a, b) => a.line - b.line || a.column - b.column);
  return {
    rubric: problems.some(({ severity }) => severity === "error") ? undefined : rubric,
    problems,
    merged,
  };
}

function resolveBase(root: LocatedMap, load: Loaders, chain: readonly string[]): Layer | undefined {
  const reference = scalarAt(root, "extends");
  if (typeof reference !== "string") return undefined;
  const { at } = childOf(root, "extends") ?? root;
  const file = load.base(reference.trim(), at.path);
  if ("error" in file) return failure(at, file.error);
  if (chain.includes(file.path) || chain.length > MAX_BASES) {
    return failure(at, `"${reference}" leads back to this rubric, so "extends" would go round for ever.`);
  }
  const base = resolveLayer(file, load, chain);
  if (base.rubric) return base;
  return { problems: [...failure(at, `"${reference}" cannot be used as it is.`).problems, ...base.problems] };
}
