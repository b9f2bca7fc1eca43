import { expect, test } from "vitest";
import { checkSubmission } from "../../../src/core/check/check-submission";
import { sourceFromText } from "../../../src/core/python/source";
import { header } from "../../../src/core/rules/header";
import { magicNumber } from "../../../src/core/rules/magic-number";
import { namingConvention } from "../../../src/core/rules/naming-convention";
import { noBreak } from "../../../src/core/rules/no-break";
import { syntaxError } from "../../../src/core/rules/syntax-error";
import { check, findingsOf } from "../../support/check";
import { parser } from "../../support/parser";

const STARTER = `def wait():
    while True:
        if input() == 'go':
            break

def price(count):
    return count * 12
`;

test("starter code costs nothing when it is moved, re-indented, re-spaced or commented", () => {
  const moved = `class Shop:
  def price(count):  # in cents
    return count*12

  def tax(count):
    return count * «13»
`;
  check(magicNumber, moved, {}, STARTER);
});

test("a starter line excuses itself, and not the student's own line of the same text", () => {
  const program = `for room in input():\n    «break»\n${STARTER.replace("'go'", '"go"')}for door in input():\n    «break»\n`;
  check(noBreak, program, {}, STARTER);
});

test("a line that the student changed is theirs", () => {
  check(magicNumber, STARTER.replace("* 12", "* «12» + «5»"), {}, STARTER);
});

test("a program that starter code has broken is still reported", () => {
  expect(findingsOf(syntaxError, STARTER.replace("    return", "return"), {}, STARTER)).toHaveLength(1);
});

test("the starter's naming style does not outvote the student's", () => {
  const given = "firstRoom = input()\nsecondRoom = input()\nthirdRoom = input()\n";
  check(namingConvention, `${given}last_room = input()\n`, {}, given);
});

function rulesBroken(files) {
  const submitted = Object.entries(files).map(([path, text]) => ({
    path,
    source: sourceFromText(text, path),
  }));
  const rules = [
    { rule: noBreak, options: {} },
    { rule: header, options: header.options.parse({ fields: ["name"] }) },
  ];
  const starter = [{ path: "/starter/shop.py", name: "starter/shop.py", text: STARTER }];
  return checkSubmission(parser, submitted, rules, { starter }).map(({ findings }) =>
    findings.map(({ rule }) => rule),
  );
}

test("a supplied module needs no header, and excuses nothing in the student's other files", () => {
  expect(rulesBroken({ "shop.py": STARTER, "main.py": "while True:\n    break\n" })).toEqual([
    [],
    ["header", "no-break"],
  ]);
});

test("the starter handed back alone still lacks its header", () => {
  expect(rulesBroken({ "shop.py": STARTER })).toEqual([["header"]]);
});
