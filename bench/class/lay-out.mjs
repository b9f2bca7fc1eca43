import { depthOf, fillWords } from "./expand.mjs";
import { AFTERTHOUGHTS, REMARKS } from "./words.mjs";

const STRING = /("[^"]*")/;

function printed(text, style) {
  const pieces = text.split(/\{(.*?)\}/);
  const values = pieces.filter((_, index) => index % 2);
  const joined = (separator, value, words) =>
    pieces
      .map((piece, index) => (index % 2 ? value(piece) : piece && `"${words(piece)}"`))
      .filter(Boolean)
      .join(separator);
  if (values.length === 0) return `"${text}"`;
  if (style === "f-string") return `f"${text}"`;
  if (style === "percent") return `"${text.replace(/\{.*?\}/g, "%s")}" % (${values.join(", ")})`;
  if (style === "format") return `"${text.replace(/\{.*?\}/g, "{}")}".format(${values.join(", ")})`;
  if (style === "plus") return joined(" + ", (value) => `str(${value})`, String);
  return joined(", ", String, (words) => words.trim());
}

function restyled(statement, habits, { chance }) {
  let code = statement.replace(/^say "(.*)"$/, (_, text) => `print(${printed(text, habits.printing)})`);
  if (chance(habits.longhandSums)) code = code.replace(/^(\S+) ([-+])= /, "$1 = $1 $2 ");
  if (chance(habits.bracketedConditions)) code = code.replace(/^(if|elif|while) (.*):$/, "$1 ($2):");
  if (chance(habits.crampedOperators)) {
    const cramp = (piece) => piece.replace(/ ([-+*/<>=!]=?) /g, "$1").replaceAll(", ", ",");
    const pieces = code.split(STRING);
    code = pieces.map((piece, index) => (index % 2 ? piece : cramp(piece))).join("");
  }
  return code.replaceAll('"', habits.quote);
}

function description(header, text, habits, random) {
  const indent = header.slice(0, depthOf(header));
  const parameters = /\((.*)\)/.exec(header)?.[1].split(/, ?/) ?? [];
  const kinds = ["a value from the caller", "the one to work with", "must already be set up", "not changed"];
  const details = random.chance(habits.comments * 0.7)
    ? [
        "Parameters:",
        ...parameters.filter(Boolean).map((name) => `  ${name}: ${random.pick(kinds)}`),
        `Returns: ${random.pick(["see above", "the result, if there is one", "whatever was worked out"])}`,
      ]
    : [];
  if (habits.describing === "none") return [header];
  if (habits.describing === "above")
    return [...[text, ...details].map((line) => indent + habits.hash + line), header];
  const docstring = details.length ? [`"""${text}`, ...details, '"""'] : [`"""${text}"""`];
  return [header, ...docstring.map((line) => `${indent}    ${line}`)];
}

/** Lines with the student's comments, spacing and way of printing. Indents stay four spaces wide. */
export function layOut(lines, subject, habits, random) {
  const laidOut = [];
  const comment = (text) => {
    const afterthought = random.chance(habits.wordiness) ? random.pick(AFTERTHOUGHTS) : "";
    return habits.hash + fillWords(text + afterthought, subject, random);
  };
  const remark = () => comment(random.pick(REMARKS));
  for (const line of lines) {
    const indent = line.slice(0, depthOf(line));
    const code = line.trim();
    if (code.startsWith("#: ")) {
      laidOut.push(...description(laidOut.pop(), code.slice(3), habits, random));
    } else if (code.startsWith("# ")) {
      if (random.chance(habits.blankLines)) laidOut.push("");
      if (random.chance(habits.comments)) laidOut.push(indent + comment(code.slice(2)));
    } else if (/^(def|class) /.test(code)) {
      laidOut.push(...Array(indent ? 1 : habits.linesBetweenFunctions).fill(""), line);
    } else {
      if (/^(if|for|while|return)\b/.test(code) && random.chance(habits.blankLines)) laidOut.push("");
      if (random.chance(habits.remarks)) laidOut.push(indent + remark());
      const after = random.chance(habits.remarks / 8) ? `  ${remark()}` : "";
      laidOut.push(indent + restyled(code, habits, random) + after);
    }
  }
  return laidOut;
}
