export type RuleOptions = Readonly<Record<string, string | number | readonly string[]>>;

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const COUNT = String.raw`\b(\d{1,3}|${NUMBER_WORDS.join("|")})`;
export const FORBIDS = /\b(?:no|not|never|avoids?|avoided|without|forbidden|banned|prohibited)\b|n't\b/i;

function countOf(noun: string, text: string): number | undefined {
  const word = new RegExp(`${COUNT}[ -]${noun}`, "i").exec(text)?.[1]?.toLowerCase();
  return word === undefined ? undefined : /\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word);
}

/** "At most 30 lines" allows 30, and "fewer than 30 lines" 29. A limit that is needed must be there. */
export const limit =
  (noun: string, least: number, isNeeded = false) =>
  (text: string): RuleOptions | undefined => {
    const count = countOf(noun, text);
    if (count === undefined) return isNeeded || /\d/.test(text.replace(/\(.*each.*/, "")) ? undefined : {};
    const isExcluded = new RegExp(`(?:(?:fewer|less|shorter) than|under|below) ${COUNT}|or more`, "i").test(
      text,
    );
    const max = count - Number(isExcluded);
    return max >= least && !/at least/i.test(text) ? { max } : undefined;
  };

export const forbidden = (text: string, isPenalty: boolean) =>
  (
    isPenalty
      ? !/\b(?:missing|not us)/i.test(text)
      : FORBIDS.test(text) && !/\b(?:and|but) uses?\b/i.test(text)
  )
    ? {}
    : undefined;

export function listOf(option: string, table: Record<string, RegExp>, text: string): RuleOptions | undefined {
  const found = Object.keys(table).filter((name) => table[name]?.test(text));
  return found.length > 0 ? { [option]: found } : undefined;
}

export function namesAfter(lead: RegExp, text: string): RuleOptions | undefined {
  const words = lead
    .exec(text)?.[1]
    ?.replace(/\(\)|`|\.$/g, "")
    .split(/, (?:and |or )?| and | or /);
  return words?.every((word) => /^[a-z_][\w.]*$/.test(word)) ? { allow: words } : undefined;
}

export function leastDefinitions(text: string, isPenalty: boolean): RuleOptions | undefined {
  const counts = ["classes", "methods", "functions"].flatMap((kind) => {
    const count = countOf(kind, text);
    return count ? [[kind, count] as const] : [];
  });
  const isUpperLimit = /\b(?:at most|more than|max\w*|up to|fewer|of the)\b/i.test(text);
  return counts.length === 0 || isPenalty || isUpperLimit ? undefined : Object.fromEntries(counts);
}
