import type { Sender } from "./records";

/** Letters that have no accent to drop. */
const PLAIN: Partial<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i",
};

/** The words of a name in lower case, without apostrophes or the accents of Latin letters. */
export function wordsOf(name: string): string[] {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ßæœøđðþłı]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/(?<=[a-z])\p{M}+|['’ʼ`]/gu, "")
    .normalize();
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** D2L may put a username or a number before the name. */
export function splitHandle({ lms, displayName }: Sender): { handle?: string; name: string } {
  const [first = "", ...rest] = displayName.normalize().split(" ");
  const isHandle = lms === "d2l" && rest.length > 0 && /\d|^[a-z]+[._@][a-z]/.test(first);
  return isHandle ? { handle: first, name: rest.join(" ") } : { name: displayName.normalize() };
}

/** What to call a submitter until the gradebook says better. */
export function nameOf(source: Sender): string {
  return splitHandle(source).name || source.userId;
}
