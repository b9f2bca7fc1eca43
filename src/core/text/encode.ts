import { Refusal } from "../refusal";
import { decodeStrictly, type Encoding } from "./decode";

const BOM = "\uFEFF";
const FIRST_HIGH_BYTE = 0x80;

export function encode(text: string, encoding: Encoding, hasBom: boolean): Uint8Array {
  const bom = hasBom ? BOM : "";
  if (encoding === "utf-8") return new TextEncoder().encode(bom + text);
  if (encoding !== "windows-1252") return encodeUtf16(bom + text, encoding === "utf-16le");
  return Uint8Array.from([...new TextEncoder().encode(bom), ...encodeWindows1252(text)]);
}

function encodeUtf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), littleEndian);
  return new Uint8Array(view.buffer);
}

function encodeWindows1252(text: string): Uint8Array {
  const highBytes = Uint8Array.from({ length: FIRST_HIGH_BYTE }, (_, index) => FIRST_HIGH_BYTE + index);
  const high = decodeStrictly(highBytes, "windows-1252") ?? "";
  return Uint8Array.from(text, (character) => {
    const code = character.charCodeAt(0);
    if (code < FIRST_HIGH_BYTE) return code;
    if (high.includes(character)) return FIRST_HIGH_BYTE + high.indexOf(character);
    throw new Refusal(`"${character}" cannot be written in the file's encoding, Windows-1252.`);
  });
}
