import { sum } from "../points";
import { markIn } from "./marks";
import { isTotalLabel } from "./totals";

export type Cells = readonly string[];

/** Tried in order against a whole cell. */
const HEADINGS = {
  earned:
    /^(?:(?:marks?|points?|pts|score) )?(?:actual|earned|awarded|given|received|obtained|achieved|got|your|student'?s?)(?: (?:marks?|points?|score|grade))?$/,
  maximum:
    /^(?:(?:marks?|points?|pts|total) )?(?:max(?:imum)?|out of|possible|available|worth|full)(?: (?:marks?|points?|pts|score|value|possible))?$/,
  marks: /^(?:total )?(?:marks|points?|pts|value|point value)$/,
  score: /^(?:score|mark|grade)$/,
  penalty: /^(?:max )?(?:deductions?|penalty)$/,
  weight: /^(?:weight(?:ing)?|%|percent(?:age)?|share)(?: %| of total)?$/,
  number: /^(?:#|no|nr|num(?:ber)?|id|ref|row|item (?:#|no))$/,
  category: /^(?:category|section|area|part|group|topic)$/,
  remark: /^(?:comments?|notes?|remarks?|feedback|details?|guidance)$/,
  text: /^(?:description|items?|criteri(?:a|on)|requirements?|tasks?|components?|features?)$/,
};
type Role = keyof typeof HEADINGS;
const ROLES = Object.keys(HEADINGS) as Role[];
/** From the least likely to hold the maximum to the most. A column with no heading ranks as `undefined`. */
const TRUST: (Role | undefined)[] = ["earned", "weight", "penalty", undefined, "score", "marks", "maximum"];

export interface Columns {
  readonly maximum?: number;
  /** Numbers here count when the maximum's cell is empty, as sub-totals often stand in a column of their own. */
  readonly spare: readonly number[];
  readonly penalty?: number;
  readonly numbering?: number;
  readonly category?: number;
  /** Earned marks and weights. */
  readonly ignored: readonly number[];
}

export function roleOf(cell: string): Role | undefined {
  const words = cell
    .toLowerCase()
    .replace(/[.:()]/g, "")
    .trim();
  return ROLES.find((role) => HEADINGS[role].test(words));
}

export function isHeadingRow(cells: Cells): boolean {
  const filled = cells.filter((cell) => cell.trim() !== "");
  const roles = filled.map(roleOf);
  if (filled.some((cell) => markIn(cell))) return false;
  const isOverNumbers = (role?: Role) => role !== undefined && TRUST.includes(role);
  if (filled.length === 1)
    return cells[0]?.trim() === "" && isOverNumbers(roles[0]) && roles[0] !== "penalty";
  return roles.slice(1).some(isOverNumbers) || (roles.length > 1 && roles.every(Boolean));
}

export function findColumns(rows: readonly Cells[]): Columns {
  const headings = rows.filter(isHeadingRow).slice(0, 2);
  const body = rows.filter((cells) => !isHeadingRow(cells));
  const all = Array.from({ length: Math.max(0, ...rows.map(({ length }) => length)) }, (_, column) => {
    const cells = body.map((row) => row[column]?.trim() ?? "").filter(Boolean);
    const sizes = cells.flatMap((cell) => markIn(cell)?.value.abs() ?? []);
    const role = headings.map((row) => roleOf(row[column] ?? "")).findLast(Boolean);
    return { column, cells, role, count: sizes.length, size: sum(sizes) };
  });
  const [first] = all.filter(({ cells }) => cells.length > 0);
  const isAlone = !all.some((other) => other !== first && other.count > 0);
  const numbering =
    all.find(({ role }) => role === "number") ??
    (first && !isAlone && !first.role && counts(first.cells) ? first : undefined);
  const numeric = all.filter(
    (one) =>
      one !== numbering &&
      one.count > 0 &&
      TRUST.includes(one.role) &&
      (one.role !== undefined || one.count * 2 >= one.cells.length),
  );
  const fullest = Math.max(...numeric.map(({ count }) => count));
  const isFull = ({ count }: { count: number }) => Number(count * 2 > fullest);
  const [maximum, ...others] = numeric.toSorted(
    (a, b) => TRUST.indexOf(b.role) - TRUST.indexOf(a.role) || isFull(b) - isFull(a) || b.size.cmp(a.size),
  );
  const ignored = all.filter(
    (one) => one !== maximum && ["earned", "weight", "score"].includes(one.role ?? ""),
  );
  const worded = all.filter(
    (one) => one !== numbering && one.cells.length > one.count * 2 && !ignored.includes(one),
  );
  const outer = worded.find(({ role }) => role === "category") ?? worded[0];
  const inner = worded.find((one) => one !== outer);
  const hasCategory =
    outer && inner && inner.role !== "remark" && isCategory(body, outer.column, inner.column, outer.role);
  return {
    maximum: maximum?.column,
    spare: others.filter(({ role }) => role === undefined).map(({ column }) => column),
    penalty: numeric.find(({ role }) => role === "penalty")?.column,
    numbering: numbering?.column,
    category: hasCategory ? outer.column : undefined,
    ignored: ignored.map(({ column }) => column),
  };
}

/** Row numbers: 1, 2, 3 or 1, 1.1, 1a. */
function counts(cells: Cells): boolean {
  const labels = cells.filter((cell) => /^(?:[A-Z]?\d{1,3}(?:[.,]\d{1,2})*[a-z]?|[A-Za-z])[.)]?$/.test(cell));
  const isFirst = /^\D?[01aA](?:[.,]1|\D)?$/.test(labels[0] ?? "");
  return isFirst && labels.length >= 2 && labels.length * 2 > cells.length;
}

/** A category is repeated, or written once, beside the items that it covers. */
function isCategory(body: readonly Cells[], outer: number, inner: number, role?: Role): boolean {
  const pairs = body
    .filter((cells) => cells.some((cell) => markIn(cell)) && !cells.some((cell) => isTotalLabel(cell)))
    .map((cells) => [cells[outer]?.trim() ?? "", cells[inner]?.trim() ?? ""] as const);
  const both = pairs.filter(([category, item]) => category && item).map(([category]) => category);
  const items = pairs.filter(([, item]) => item).length;
  if (both.length === 0 || items * 3 < pairs.length * 2) return false;
  return role === "category" || new Set(both).size < items;
}
