import { digest } from "../digest";
import type { Choice } from "../scenarios/menu";
import type { NamedChoice, Scenario, Step, Wording } from "../scenarios/scenario";
import { listed, nearest } from "../text/wording";
import { idClaimer } from "./build-sections";
import type { Path } from "./located";
import type { Problems } from "./problems";
import type { WrittenScenario, WrittenStep, WrittenWording } from "./scenario-schema";

interface Setting {
  readonly problems: Problems;
  readonly choices: Readonly<Record<string, Choice>>;
  /** Absent if there is no rubric to check the links against. */
  readonly itemIds: readonly string[] | undefined;
  readonly hidden: boolean;
}

export function buildScenarios(written: readonly WrittenScenario[], setting: Setting): Scenario[] {
  const claimId = idClaimer(setting.problems);
  return written.flatMap(({ id, title, program, seed, seconds, ...own }, index) => {
    const path = ["scenarios", index];
    claimId(id, path);
    const items = linkedItems(own.items, [...path, "items"], setting);
    // An inherited scenario goes with the last item that it pre-filled.
    if (items.length === 0 && own.items.length > 0) return [];
    const steps = own.steps.flatMap(
      (step, place) => buildStep(step, [...path, "steps", place], setting) ?? [],
    );
    if (own.steps.every((step) => step.provide)) {
      setting.problems.error(
        [...path, "steps"],
        `"${id}" only provides files. Add a step that runs the program.`,
      );
    }
    const hash = digest(JSON.stringify([program, seed, seconds, steps]));
    return [{ id, title, items, hidden: setting.hidden, hash, program, seed, seconds, steps }];
  });
}

function linkedItems(ids: readonly string[], path: Path, { itemIds, problems }: Setting): string[] {
  return ids.filter((id, place) => {
    if (!itemIds || itemIds.includes(id)) return true;
    if (!problems.isInherited([...path, place])) problems.unknown([...path, place], "item", id, itemIds);
    return false;
  });
}

function buildStep(written: WrittenStep, path: Path, setting: Setting): Step | undefined {
  const keys = Object.keys(written);
  if (keys.length > 1) {
    setting.problems.error(
      path,
      `A step does one thing, and this has ${listed(keys)}. Start each with "- ".`,
    );
    return undefined;
  }
  const step = stepOf(written, path, setting);
  if (!step) {
    const cure = keys[0] === "type" ? ' To press Enter alone, write type: "".' : "";
    setting.problems.error(path, `This step needs a value.${cure}`);
  }
  return step;
}

function stepOf(written: WrittenStep, path: Path, setting: Setting): Step | undefined {
  const { type, menu, program, provide, expectFile } = written;
  for (const kind of ["choose", "returnWith"] as const) {
    if (written[kind]) return { kind, choice: choiceOf(written[kind], [...path, kind], setting) };
  }
  for (const kind of ["expect", "expectNew", "forbid"] as const) {
    if (written[kind]) return { kind, wording: wordingOf(written[kind]) };
  }
  if (type !== undefined) {
    if (/[\r\n]/.test(type)) setting.problems.error([...path, "type"], "Type one line a step.");
    return { kind: "type", text: type };
  }
  if (written.chooseInvalid) return { kind: "chooseInvalid" };
  if (menu) return { kind: "menu", move: menu };
  if (program) return { kind: program };
  if (provide) return { kind: "provide", ...provide };
  return expectFile === undefined ? undefined : fileStep(expectFile);
}

function fileStep(written: NonNullable<WrittenStep["expectFile"]>): Step {
  if (typeof written === "string")
    return { kind: "expectFile", name: written === "any" ? undefined : written };
  return { kind: "expectFile", name: written.name, wording: written.contains && wordingOf(written.contains) };
}

function choiceOf(phrases: readonly string[], path: Path, { choices, problems }: Setting): NamedChoice {
  const [name = ""] = phrases;
  if (phrases.length === 1) {
    const defined = Object.hasOwn(choices, name) ? choices[name] : undefined;
    if (defined) return { name, ...defined };
    // Any words may be a phrase, so only what is written like a name can be taken for a misspelt one.
    const names = Object.keys(choices);
    if (/^\S+[-_]\S+$/.test(name) && nearest(name, names) !== undefined)
      problems.unknown(path, "choice", name, names);
  }
  return { name, means: phrases, not: [] };
}

function wordingOf(written: WrittenWording): Wording {
  return written.map((one) => {
    if (typeof one === "string") return { kind: "loose", text: one };
    return one.pattern === undefined
      ? { kind: "exact", text: one.exact ?? "" }
      : { kind: "pattern", text: one.pattern };
  });
}
