import { expect, test } from "vitest";
import { allowedImports } from "../../../src/core/rules/allowed-imports";
import { check, findingsOf } from "../../support/check";

test.each([
  "import random, «time»\n",
  "import «os» as random\n",
  "from «math» import pi, tau\n",
  "from «turtle» import *\n",
  "def wait():\n    import «time»\n",
  "import os.path\nfrom os import path\nfrom os.path import join\n",
  "from «os» import path, getcwd\n",
  "from __future__ import annotations\n",
  'clock = __import__(«"time"»)\ndice = __import__("random")\n',
  'from «importlib» import import_module as load\nload(«"sys"»)\n',
  "__import__(‹input()›)\n",
  "import ‹scoreboard›\n",
  "from . import scoreboard\n",
])("%j", (program) => {
  check(allowedImports, program, { allow: ["random", "os.path"] });
});

test("allows everything by default, and nothing under an empty list", () => {
  check(allowedImports, "import time\n");
  check(allowedImports, "import «time»\n", { allow: [] });
});

test.each([
  ["import deck", "deck.py"],
  ["from cards.deck import Deck", "cards/deck.py"],
  ["import cards", "cards/__init__.py"],
  ["from cards import deck", "cards/deck.py"],
  ["from deck import *", "lib/deck.py"],
  ["from cards.deck import Deck", "deck.py"],
  ["import deck", "Deck (1).py"],
  ["import deck", "tuiasopotevita_501_77002_deck-1.py"],
  ["import queue", "queue.py"],
])("%s is the student's own %s", (statement, path) => {
  expect(findingsOf(allowedImports, { "game.py": statement, [path]: "SIZE = 1" }, { allow: [] })).toEqual([]);
});

test.each([
  { "turtle.py": "import turtle" },
  { "game.py": "import turtle", "Turtle.py": "pass" },
  { "game.py": "import turtle", "old/turtle.py": "pass" },
  { "game.py": "import turtle", "turtle/art.py": "pass" },
])("a library is not hidden in %j", (files) => {
  expect(findingsOf(allowedImports, files, { allow: [] })).toMatchObject([
    { subject: "turtle", confidence: "certain" },
  ]);
});
