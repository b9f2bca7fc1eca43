import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { resolveRubric } from "../../src/core/rubric/resolve";

export const presetText = (name) =>
  readFileSync(new URL(`../../presets/${name}.yaml`, import.meta.url), "utf8");

/** Resolves a whole rubric file. `bases` holds the texts that it may extend, by name. */
export function resolved(text, bases = {}) {
  return resolveRubric({ path: "own", text }, (name) =>
    name in bases ? { path: name, text: bases[name] } : { error: `There is no ${name}.` },
  );
}

/** The two lines that every rubric needs, then `body` from line 3. */
export const headed = (body) => `format: 1\ntitle: Lab\n${body}`;

/** A rubric that must have no problem, from its text or from its keys after the title. */
export function rubricOf(written, bases = {}) {
  const text =
    typeof written === "string" ? written : JSON.stringify({ format: 1, title: "Lab", ...written });
  const { rubric, problems } = resolved(text, bases);
  expect(problems).toEqual([]);
  return rubric;
}

/** An item, section, level or condition whose title is its id in capitals. */
export const named = (id, keys = {}) => ({ id, title: id.toUpperCase(), ...keys });
