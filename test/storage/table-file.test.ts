import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { PLAIN_CSV } from "../../src/core/table/table";
import { readTableFile, tableBytes } from "../../src/storage/table-file";
import { folderWith } from "../support/folder";

const SHEET = "xl/worksheets/sheet1.xml";
const ROWS = [
  ["ID", "Name", "Mark"],
  ["007", { text: "=1+1 <&>\u0007" }, { number: "-0.1" }],
];
const workbook = await tableBytes("a.xlsx", ROWS, PLAIN_CSV);
const read = (name, content) => readTableFile(join(folderWith({ [name]: content }), name));

function withRow(xml) {
  const parts = unzipSync(workbook);
  const sheet = strFromU8(parts[SHEET]).replace("</sheetData>", `${xml}</sheetData>`);
  return zipSync({ ...parts, [SHEET]: strToU8(sheet) }, { level: 1 });
}

test("a workbook keeps ids and text as text, whatever it is called", async () => {
  expect((await read("a.csv", workbook)).rows[1]).toEqual(["007", "=1+1 <&>", "-0.1"]);
  const sheet = strFromU8(unzipSync(workbook)[SHEET]);
  expect(sheet).toContain('state="frozen"');
  expect(sheet).toContain("<v>-0.1</v>");
  expect(sheet).not.toContain("<f>");
});

test("a workbook's numbers read as they are shown, and an empty last row does no harm", async () => {
  const cells =
    '<c r="A3"><v>1.2345678E7</v></c><c r="B3"><v>1234567890123450000</v></c><c r="C3"><v>3.7000000000000002</v></c>';
  const { rows } = await read("a.xlsx", withRow(`<row r="3">${cells}</row><row r="1048576" ht="12"></row>`));
  expect(rows.slice(2)).toEqual([["12345678", "1.23456789012345e+18", "3.7"]]);
});

test("text cells cannot start a formula in CSV, and negative numbers stay numbers", async () => {
  const texts = ["=A1", "+1", "-1", "@x", "\tx", "\rx", "a\nb"].map((text) => ({ text }));
  const bytes = await tableBytes("a.csv", [[...texts, { number: "-1.5" }]], PLAIN_CSV);
  expect(strFromU8(bytes)).toBe(`'=A1,'+1,'-1,'@x,'\tx,"'\rx","a\nb",-1.5\r\n`);
});

test.each([
  ["is an old binary Excel", () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["is damaged", () => workbook.subarray(0, 900)],
  ["is damaged", () => zipSync({ "lab.py": strToU8("pass") })],
  ["is empty", () => " \n,,\n"],
  ["spans over", () => "a,".repeat(2000) + "\nb".repeat(2000)],
  ["is over 10 MB", () => Buffer.alloc(11 * 2 ** 20)],
  ["unpacks to over 50 MB", () => zipSync({ [SHEET]: new Uint8Array(51 * 2 ** 20) }, { level: 1 })],
  ["has a sheet that spans", () => withRow('<row r="99999"><c r="XFD99999"><v>1</v></c></row>')],
  ["has a sheet that spans", () => withRow('<row x:r="9e9"><c r="A3"><v>1</v></c></row>')],
])("a file that %s is refused (%#)", async (cause, content) => {
  await expect(read("a.xls", content())).rejects.toThrow(`a.xls ${cause}`);
});
