/** Text from bytes as people save them, without a BOM and with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}
