import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { resolveRubric } from "../../src/core/rubric/resolve";

export const presetText = (name) =>
  readFileSync(new URL(`../../presets/${name}.yaml`, import.meta.url), "utf8");

/** Resolves a whole rubric file. `files` holds the texts that it may extend or name as starter code. */
export function resolved(text, files = {}) {
  const missing = (name) => ({ error: `There is no ${name}.` });
  return resolveRubric(
    { path: "own", text },
    {
      base: (name) => (name in files ? { path: name, text: files[name] } : missing(name)),
      starter: (name) => (name in files ? [{ path: name, name, text: files[name] }] : missing(name)),
    },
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
