// Turns a part into one student's version of it. In the files of parts/:
//   == starts a part          -- starts the lines that use it, which go in the main program
//   ? line                    the line and its block may be left out
//   *2-5 line                 the line and its block come two to five times; %n% counts them
//   <<a|b>>                   one of these
//   ~1-9                      a number
//   $NAME~1-9                 a number that a careful student names
//   %noun% %measure%          the part's subject; %other% and %colour% are new each time
//   @some_name                a name, in the student's style
//   #: text                   describes the function above it
//   say "a {value}"           a print, in the student's style
import { readdirSync, readFileSync } from "node:fs";
import { COLOURS, MEASURES, NOUNS } from "./words.mjs";

const FOLDER = new URL("parts/", import.meta.url);
const TERSE_NAMES = "a b c d k m n p q r s t u v w z n1 n2 v2 temp tmp var val num1 num2 thing stuff".split(
  " ",
);

export const PARTS = readdirSync(FOLDER)
  .sort()
  .flatMap((file) =>
    readFileSync(new URL(file, FOLDER), "utf8")
      .split(/^==.*\n/m)
      .slice(1),
  )
  .map((part) => part.trimEnd().split("\n"));

export const depthOf = (line) => line.search(/\S|$/);

function chooseBlocks(lines, random) {
  const chosen = [];
  for (let start = 0; start < lines.length;) {
    const mark = /^( *)(?:\?|\*(\d)-(\d)) (.*)/.exec(lines[start]);
    if (!mark) {
      chosen.push(lines[start++]);
      continue;
    }
    const [, indent, least = 0, most = 1, head] = mark;
    let end = start + 1;
    while (end < lines.length && depthOf(lines[end]) > indent.length) end++;
    const block = [indent + head, ...lines.slice(start + 1, end)];
    const times = random.between(Number(least), Number(most));
    for (let count = 1; count <= times; count++) {
      const copy = chooseBlocks(block, random);
      chosen.push(...copy.map((line) => line.replaceAll("%n%", String(count))));
    }
    start = end;
  }
  return chosen;
}

function nameChooser(text, habits, random) {
  const chosen = new Map();
  const terse = random.shuffled(TERSE_NAMES);
  return (name) => {
    if (!chosen.has(name)) {
      const isShared = new RegExp(`(def |global |\\.)@${name}\\b`).test(text);
      const camel = name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
      const full = random.chance(habits.camelCase) ? camel : name;
      chosen.set(name, (!isShared && random.chance(habits.terseNames) && terse.pop()) || full);
    }
    return chosen.get(name);
  };
}

export function fillWords(text, { noun, measure }, random) {
  return text
    .replace(/<<(.*?)>>/g, (_, choices) => random.pick(choices.split("|")))
    .replaceAll("%noun%", noun)
    .replaceAll("%Noun%", noun[0].toUpperCase() + noun.slice(1))
    .replaceAll("%NOUN%", noun.toUpperCase())
    .replaceAll("%measure%", measure)
    .replace(/%other%/g, () => random.pick(NOUNS))
    .replace(/%colour%/g, () => random.pick(COLOURS));
}

/** The part's `constants`, `definitions` and `uses`, as lines that are yet to be laid out. */
export function expandPart(part, noun, habits, random) {
  const subject = { noun, measure: random.pick(MEASURES) };
  const numbers = new Map();
  const constants = [];
  function number(_, name, least, most) {
    const value = String(random.between(Number(least), Number(most)));
    if (!name) return value;
    if (!numbers.has(name)) {
      const isNamed = random.chance(habits.namedConstants);
      if (isNamed) constants.push(`${name} = ${value}`);
      numbers.set(name, isNamed ? name : value);
    }
    return numbers.get(name);
  }
  const text = fillWords(chooseBlocks(part, random).join("\n"), subject, random).replace(
    /(?:\$(\w+))?~(\d+)-(\d+)/g,
    number,
  );
  const styled = nameChooser(text, habits, random);
  const [definitions, uses] = text
    .replace(/@(\w+)/g, (_, name) => styled(name))
    .split("\n--\n")
    .map((half) => half.split("\n"));
  return { subject, constants, definitions, uses };
}
