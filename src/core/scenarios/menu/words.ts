/** The words of a text, in a form that is the same whatever their case, spelling or ending. */
export function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replace(/\bdon['’]?t\b/g, "do not")
    .replace(/['’]s\b/g, "")
    .replace(/\bcentr(?:e[sd]?|ing)\b/g, "center");
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map(stem);
}

function stem(word: string): string {
  if (/^go(?:es|ing)$/.test(word)) return "go";
  return word
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/(?<=...)(?:ing|ed|(?<!s)s)$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)([a-z])\1$/, "$1");
}
