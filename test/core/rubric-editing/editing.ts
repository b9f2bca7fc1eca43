import { completionsAt } from "../../../src/core/rubric-editing/completion";
import { rubricDocument } from "../../../src/core/rubric-editing/document";
import { presetText } from "../../support/rubric";

export const BASE = `format: 1
title: Base
rules: { header: { fields: [name, version] }, no-break: true }
conditions: [{ id: runs, title: Runs, gates: works }]
sections:
  - id: works
    title: Works
    items:
      - { id: input, title: Input, points: 2, rules: no-break }
      - id: game
        title: Game
        items: [{ id: win, title: Win, points: 3 }, { id: why, title: Why, points: 1, question: Why? }]
  - { id: style, title: Style, items: [{ id: names, title: Names, points: 4 }] }
`;

/** `text` as the editor holds it, in a folder with `files`, a rubric `base` and the preset `cs1`. */
export function opened(text, path = "rubric.yaml", files = {}) {
  const all = { base: BASE, cs1: presetText("cs1"), ...files, [path]: text };
  const load = {
    base: (name) => (Object.hasOwn(all, name) ? { path: name, text: all[name] } : { error: "Missing." }),
    starter: () => [],
  };
  return rubricDocument({ path, text }, { load, presets: ["cs1"] });
}

/** The completions at the `‸` in `marked`. */
export const completions = (marked, ...where) =>
  completionsAt(opened(marked.replace("‸", ""), ...where), marked.indexOf("‸"));

/** The text after accepting a completion, with its placeholders as they are, indented as an editor would. */
export function accepted(marked, label) {
  const text = marked.replace("‸", "");
  const { start, end, text: inserted } = completions(marked).find((one) => one.label === label);
  const indent = /^ */.exec(text.slice(0, start).split("\n").at(-1))[0];
  const plain = inserted.replace(/\$\{\d+:([^}]*)\}/g, "$1").replaceAll("\n", `\n${indent}`);
  return text.slice(0, start) + plain + text.slice(end);
}
