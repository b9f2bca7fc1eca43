import { normaliseLineEnds } from "./line-index";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** Bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1. Some versions of Node decode them as Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SAMPLE_BYTES = 4096;

export interface Decoded {
  /** Without a BOM, and with LF line ends. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly hasBom: boolean;
}

/** Text from bytes as people save them, without a BOM and with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).text;
}

/** Takes the encoding from the BOM, else from the pattern of the bytes. Windows-1252 is the last resort. */
export function decode(bytes: Uint8Array): Decoded {
  const marked = encodingOfBom(bytes);
  const encoding = marked ?? unmarkedUtf16(bytes) ?? "utf-8";
  const text = decodeStrictly(bytes, encoding);
  if (text !== undefined) return { text, encoding, hasBom: marked !== undefined };
  if (encoding === "utf-8") {
    return {
      text: decodeWindows1252(bytes.subarray(marked ? 3 : 0)),
      encoding: "windows-1252",
      hasBom: !!marked,
    };
  }
  return {
    text: normaliseLineEnds(new TextDecoder(encoding).decode(bytes)),
    encoding,
    hasBom: marked !== undefined,
  };
}

/** Undefined if the label is unknown, or the bytes are not in that encoding. */
export function decodeStrictly(bytes: Uint8Array, label: string): string | undefined {
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    return decoder.encoding === "windows-1252"
      ? decodeWindows1252(bytes)
      : normaliseLineEnds(decoder.decode(bytes));
  } catch {
    return undefined;
  }
}

function decodeWindows1252(bytes: Uint8Array): string {
  let text = "";
  for (const byte of bytes)
    text += byte >> 5 === 4 ? WINDOWS_1252.charAt(byte - 0x80) : String.fromCharCode(byte);
  return normaliseLineEnds(text);
}

function encodingOfBom([first, second, third]: Uint8Array): Encoding | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : undefined;
}

/** In UTF-16, Latin text has a zero in every other byte, and hardly any between. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (!sample.includes(0)) return undefined;
  const zeros = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length / 6 || Math.min(even, odd) > Math.max(even, odd) / 8)
    return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}
