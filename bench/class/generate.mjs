import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeProgram } from "./program.mjs";
import { seededRandom } from "./random.mjs";
import { FAMILY_NAMES, GIVEN_NAMES } from "./words.mjs";

const FILE_NAMES = ["assignment3.py", "assignment3.py", "a3.py", "game.py", "main.py"];
const SHARE_BROKEN = 0.03;

export const RUBRIC = `format: 1
title: Benchmark
extends: cs1

sections:
  - id: functionality
    items:
      - { id: correct, points: 8 }
`;

/** A larger class of the same seed starts with the smaller one. */
export function* generateSubmissions(size, seed = 1) {
  for (let index = 0; index < size; index++) {
    const random = seededRandom(seed * 1_000_003 + index);
    const id = `${random.pick(GIVEN_NAMES)}-${random.pick(FAMILY_NAMES)}-${index + 1}`.toLowerCase();
    const broken = random.chance(SHARE_BROKEN);
    const lines = random.between(40, 160) + random.between(40, 160);
    yield { id, name: random.pick(FILE_NAMES), broken, contents: writeProgram(random, { lines, broken }) };
  }
}

export const generateProgram = (lines, seed = 1) => writeProgram(seededRandom(seed), { lines, exact: true });

/** Returns the paths of the programs, from `folder`. */
export function writeClass(folder, submissions) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "rubric.yaml"), RUBRIC, { flag: "wx" });
  return Array.from(submissions, ({ id, name, contents }) => {
    const path = join("submissions", id, name);
    mkdirSync(join(folder, "submissions", id), { recursive: true });
    writeFileSync(join(folder, path), contents);
    return path;
  });
}
