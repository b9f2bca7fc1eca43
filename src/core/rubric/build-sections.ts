import type { ActiveRule } from "../check/check-submission";
import { atMost, decimal, sum, ZERO, type Points } from "../points";
import { listed } from "../text/wording";
import { buildLinks } from "./build-rules";
import type { Path } from "./located";
import type { Problems } from "./problems";
import type { Item, ItemKind, Section, Titled } from "./rubric";
import type { WrittenItem, WrittenSection } from "./schema";

export interface Building {
  readonly rules: readonly ActiveRule[];
  readonly problems: Problems;
  /** Items and conditions share one set of ids, since `mark --set` takes either. */
  readonly claimId: (id: string, path: Path) => void;
}

const KINDS = ["points", "penalty", "bonus"] as const;
export const MARKING_KEYS = ["question", "rules", "each", "review", "levels"] as const;

export function idClaimer(problems: Problems): Building["claimId"] {
  const firstUse = new Map<string, Path>();
  return (id, path) => {
    const earlier = firstUse.get(id);
    const here = [...path, "id"];
    if (!earlier) {
      firstUse.set(id, here);
      return;
    }
    const [other, own] = problems.isInherited(here) ? [here, earlier] : [earlier, here];
    const where = problems.isInherited(other)
      ? "in the extended rubric"
      : `on line ${problems.place(other).line}`;
    problems.error(own, `The id "${id}" is already used ${where}. Each needs its own.`, {
      kind: "rename-id",
      id,
    });
  };
}

export function checkTotal(stated: Points | undefined, actual: Points, path: Path, problems: Problems): void {
  if (stated && !stated.eq(actual)) {
    const text = decimal(actual);
    const message = `The points add up to ${text}, not ${decimal(stated)}.`;
    problems.error([...path, "total"], message, { kind: "set-total", text });
  }
}

export function buildSections(written: readonly WrittenSection[], building: Building): Section[] {
  const claimSectionId = idClaimer(building.problems);
  return written.map(({ id, title, description, total, max, penaltyLimit, items: writtenItems }, index) => {
    const path = ["sections", index];
    claimSectionId(id, path);
    const items = buildItems(writtenItems, path, [], building);
    const worth = atMost(pointsIn(items), max);
    checkTotal(total, worth, path, building.problems);
    return { id, title, description, max: worth, penaltyLimit, items };
  });
}

export function pointsIn(items: readonly Item[]): Points {
  return sum(items.filter((item) => item.kind === "points").map((item) => item.best));
}

function buildItems(
  written: readonly WrittenItem[],
  parent: Path,
  groups: Titled[],
  building: Building,
): Item[] {
  return written.flatMap((item, index) => {
    const path = [...parent, "items", index];
    const given = [...KINDS, "items" as const].filter((key) => item[key] !== undefined);
    building.claimId(item.id, path);
    if (given.length !== 1) {
      const fault = given.length === 0 ? "It has none" : `It has ${listed(given)}`;
      building.problems.error(path, `"${item.id}" needs one of points, penalty, bonus or items. ${fault}.`);
    }
    if (item.items) return buildGroup(item, item.items, path, groups, building);
    const kind = KINDS.find((key) => item[key]) ?? "points";
    return [buildItem(item, kind, path, groups, building)];
  });
}

function buildGroup(
  group: WrittenItem,
  parts: readonly WrittenItem[],
  path: Path,
  groups: Titled[],
  building: Building,
): Item[] {
  const { id, title, description } = group;
  for (const key of MARKING_KEYS) {
    if (group[key] === undefined || building.problems.isInherited([...path, key])) continue;
    building.problems.errorOnKey(
      [...path, key],
      `"${id}" only groups other items. Move "${key}" to one of them.`,
    );
  }
  const items = buildItems(parts, path, [...groups, { id, title, description }], building);
  checkTotal(group.total, pointsIn(items), path, building.problems);
  return items;
}

function buildItem(
  written: WrittenItem,
  kind: ItemKind,
  path: Path,
  groups: Titled[],
  building: Building,
): Item {
  const { id, title, description, question, each } = written;
  const { problems } = building;
  const size = written[kind] ?? ZERO;
  const [worst, best] = kind === "penalty" ? [size.neg(), ZERO] : [ZERO, size];
  const { links, whole } = buildLinks(written.rules ?? [], [...path, "rules"], "item", building);
  checkTotal(written.total, size, path, problems);

  const claimLevelId = idClaimer(problems);
  const levels = (written.levels ?? []).map((level, index) => {
    const at = [...path, "levels", index];
    const value = kind === "penalty" ? level.points.abs().neg() : level.points;
    claimLevelId(level.id, at);
    if (value.lt(worst) || value.gt(best)) {
      const range = `${decimal(worst)} to ${decimal(best)}`;
      const own = problems.isInherited(at) ? path : [...at, "points"];
      problems.error(own, `The level "${level.id}" gives ${decimal(value)}, but "${id}" runs from ${range}.`);
    }
    return { ...level, points: value };
  });

  const review = written.review === true || !whole;
  return { id, title, description, question, kind, best, worst, each, rules: links, review, levels, groups };
}
