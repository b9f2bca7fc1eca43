import { expect, test } from "vitest";
import { noExit } from "../../../src/core/rules/no-exit";
import { check, findingsOf } from "../../support/check";

test.each([
  "«quit»()\n«exit»(2)",
  "import os\n«os.abort»()\n«os._exit»(1)",
  "import sys as runtime\n«runtime.exit»()",
  "from os import _exit as halt\n«halt»(0)",
  "from os import *\n«abort»()",
  "import sys\nstop = sys.exit\nhalt = stop\n«halt»()",
  "raise «SystemExit»('done')",
  "«quit»()\nquit = True",
  "class Game:\n    def quit(self):\n        «quit»()",
  "import sys\nbutton = Button(command=‹sys.exit›)\n‹exit›",
])("finds the exits in %j", (marked) => {
  check(noExit, marked);
});

test.each([
  "import pygame\npygame.quit()",
  "from pygame import quit\nquit()",
  "from pygame import *\nquit()",
  "def play(exit):\n    exit()",
  "def play():\n    exit()\ndef exit():\n    pass",
  "quit = False\nwhile not quit:\n    quit = window.quit()",
  "abort()",
  "try:\n    pass\nexcept SystemExit:\n    pass",
])("accepts %j", (source) => {
  check(noExit, source);
});

test("the student's own quit may come from another of their files", () => {
  expect(
    findingsOf(noExit, { "main.py": "from menus import *\nquit()", "menus.py": "def quit():\n    pass" }),
  ).toEqual([]);
});

test("the subject is the function that is reached", () => {
  const [finding] = check(noExit, "from sys import exit as halt\n«halt»()");
  expect(finding.subject).toBe("sys.exit");
});

test("is not certain when a line that did not parse may define the name", () => {
  const certain = findingsOf(noExit, "def quit(:) ?\n    pass\nquit()\n").filter(
    ({ confidence }) => confidence === "certain",
  );
  expect(certain).toEqual([]);
});
