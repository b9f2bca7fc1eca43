import { expandPart, PARTS } from "./expand.mjs";
import { inventHabits } from "./habits.mjs";
import { layOut } from "./lay-out.mjs";
import { NOUNS } from "./words.mjs";

const MODULES = ["math", "random", "sys", "turtle"];
const TYPICAL_PART_LINES = 34;

const SYNTAX_SLIPS = [
  [/^(\s+(?:if|for|while)\b[^#]*):$/, "$1"],
  [/^(\s+print\([^#]*)\)$/, "$1"],
  [/^(\s+if [^#(]*)==([^#]*:)$/, "$1=$2"],
  [/^(\s+)print\((["'][^#]*)\)$/, "$1print $2"],
  [/^(\s+)elif\b/, "$1else if"],
];

function header(habits, noun, { chance, between }) {
  const lines = [
    chance(0.85) && `${chance(0.6) ? "Name: " : ""}${habits.author}`,
    chance(0.7) && `Student ID: ${habits.studentNumber}`,
    chance(0.5) && `Tutorial ${between(1, 24)}, assignment ${between(1, 5)}`,
    chance(0.7) && `This program lets the user play with a ${noun} and prints the results.`,
    chance(0.3) && "Limitations: it may crash if a word is typed where a number is wanted.",
  ].filter(Boolean);
  return habits.describing === "docstring"
    ? ['"""', ...lines, '"""']
    : lines.map((line) => habits.hash + line);
}

function assemble(top, parts, habits) {
  const [constants, definitions, uses] = ["constants", "definitions", "uses"].map((key) =>
    parts.flatMap((part) => part[key]),
  );
  const code = [...definitions, ...uses].join("\n");
  const imports = MODULES.filter((name) => new RegExp(`\\b${name}\\.\\w`).test(code));
  const main = habits.hasMain
    ? ["def main():", ...uses.map((line) => line && `    ${line}`), "", "main()"]
    : uses;
  return [...top, "", ...imports.map((name) => `import ${name}`), ...constants, ...definitions, "", ...main];
}

function withSyntaxError(lines, random) {
  for (const [pattern, slip] of random.shuffled(SYNTAX_SLIPS)) {
    const places = [...lines.keys()].filter((index) => pattern.test(lines[index]));
    if (places.length === 0) continue;
    const place = random.pick(places);
    return lines.with(place, lines[place].replace(pattern, slip));
  }
  return [...lines, "print("];
}

/** A program of about `lines` lines, or of just that many if `exact`. */
export function writeProgram(random, { lines: wanted, exact = false, broken = false }) {
  const habits = inventHabits(random);
  const nouns = random.shuffled(NOUNS);
  const top = header(habits, nouns[0], random);
  const parts = [];
  let unused = [];
  let lines = top;
  for (let count = 0, misfits = 0; misfits < PARTS.length; count++) {
    if (!exact && parts.length > 0 && lines.length >= wanted - TYPICAL_PART_LINES / 2) break;
    if (unused.length === 0) unused = random.shuffled(PARTS);
    // A noun of its own keeps each part's functions apart from those of the others.
    const noun = nouns[count % nouns.length] + (Math.floor(count / nouns.length) || "");
    const { subject, constants, definitions, uses } = expandPart(unused.pop(), noun, habits, random);
    const part = {
      constants,
      definitions: layOut(definitions, subject, habits, random),
      uses: layOut(uses, subject, habits, random),
    };
    const longer = assemble(top, [...parts, part], habits);
    if (exact && longer.length > wanted) {
      misfits++;
    } else {
      parts.push(part);
      lines = longer;
    }
  }
  while (exact && lines.length < wanted) lines.push(`print("Goodbye number ${lines.length}")`);
  if (broken) lines = withSyntaxError(lines, random);
  const reindented = (line) => line.replace(/^( {4})+/, (spaces) => habits.indent.repeat(spaces.length / 4));
  return lines.map((line) => reindented(line) + habits.lineEnd).join("");
}
