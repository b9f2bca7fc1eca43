// Slips that beginners make. Each changes one match of its pattern; some leave the program valid.
const SLIPS = {
  "no-colon": [/:(?=[ \t]*$)/gm, ""],
  "semicolon-for-colon": [/:(?=[ \t]*$)/gm, ";"],
  "extra-colon": [/\)$/gm, "):"],
  "single-equals": [/==/g, "="],
  "reversed-operator": [/[<>!]=/g, (text) => `=${text[0]}`],
  "split-operator": [/[<>!=+]=/g, (text) => `${text[0]} =`],
  "else-if": [/\belif\b/g, "else if"],
  "else-with-condition": [/\belif\b/g, "else"],
  "c-operator": [/\b(?:and|or)\b/g, (text) => (text === "or" ? "||" : "&&")],
  increment: [/ ?\+= ?1$/gm, "++"],
  "no-closer": [/[)\]}]/g, ""],
  "no-opener": [/[([{]/g, ""],
  "extra-closer": [/\)/g, "))"],
  "wrong-closer": [/\)/g, "]"],
  "no-quote": [/["']/g, ""],
  "curly-quotes": [/"[^"\n]*"/g, (text) => `“${text.slice(1, -1)}”`],
  "no-comma": [/,/g, " "],
  "no-operator": [/ [-+*/=<>] /g, " "],
  "no-operand": [/(?<=[-+*/=<>] )\w+/g, ""],
  "no-keyword": [/\b(?:def|in|if|for|while|import|class) /g, ""],
  "capital-keyword": [/\b(?:def|if|else|elif|for|while|return|import)\b/g, (text) => text.toUpperCase()],
  "keyword-as-name": [/(?<=^[ \t]*)\w+(?= =)/gm, "class"],
  "space-in-name": [/(?<=^[ \t]*[a-z]{2})\w+ =/gm, " $&"],
  "swapped-assignment": [
    /(?<=^[ \t]*)(\w+) = ([^#\n]+)$/gm,
    (text) => text.split(" = ").reverse().join(" = "),
  ],
  "no-hash": [/#/g, ""],
  "slashes-for-hash": [/#/g, "//"],
  "broken-line": [/ (?:\+|and|or) /g, "$&\n            "],
  "extra-space": [/^(?=[ \t]*\w)/gm, " "],
  "extra-indent": [/^(?=[ \t]*\w)/gm, "    "],
  "lost-space": [/^ (?= *\w)/gm, ""],
  "lost-indent": [/^(?: {4}|\t)(?=[ \t]*\w)/gm, ""],
  "tab-for-spaces": [/^ {4}(?= *\w)/gm, "\t"],
  "no-break-space": [/(?<=\w) /g, "\u00a0"],
  "lost-line": [/^[ \t]*\w.*\n/gm, ""],
  "lost-character": [/\S/g, ""],
  "print-statement": [/\bprint\(.*\)$/gm, (text) => `print ${text.slice(6, -1)}`],
};

/** A linear congruential generator: enough to make a run repeatable. */
function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

/** Up to `count` copies of the programs, each with one slip. */
export function mutants(programs, count, seed) {
  const pick = picker(seed);
  const made = [];
  for (let tries = 0; made.length < count && tries < count * 20 && programs.length > 0; tries++) {
    const program = pick(programs).replace(/\r\n?/g, "\n");
    const [slip, [pattern, replacement]] = pick(Object.entries(SLIPS));
    const match = pick([...program.matchAll(pattern)]);
    if (!match) continue;
    const changed =
      typeof replacement === "string" ? replacement.replace("$&", () => match[0]) : replacement(match[0]);
    made.push({
      slip,
      text: program.slice(0, match.index) + changed + program.slice(match.index + match[0].length),
    });
  }
  return made;
}
