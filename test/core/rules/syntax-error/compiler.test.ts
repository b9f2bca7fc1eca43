import { describe } from "vitest";
import { findsOnly } from "./cases";

describe("arguments and parameters", () =>
  findsOnly([
    ["argument-order", 'say(end="", «word»)'],
    ["argument-order", "say(**options, «*words»)"],
    ["repeated-argument", "say(a=1, «a»=2)"],
    ["missing-value", "say(«,»)"],
    ["parameter-order", "def go(a=1, «b»): pass"],
    ["parameter-order", "def go(**a, «b»): pass"],
    ["parameter-order", "def go(a, «*»): pass"],
    ["repeated-parameter", "def go(a, *«a»): pass"],
    ["bad-parameter", "def go(«(a, b)»): pass"],
  ]));

describe("expressions and targets", () =>
  findsOnly([
    ["misplaced-as", "a «as» b"],
    ["bare-walrus", "a «:=» 1"],
    ["misplaced-star", "a = «*»b"],
    ["misplaced-star", "*a, «*b» = row"],
    ["missing-parentheses", "sum(n for n in row«,» 0)"],
    ["bad-target", "del «go()»"],
    ["bad-target", "«a, b» += 1"],
    ["bad-target", "with a as «b()»: pass"],
    ["misplaced-assignment", "a = b «+=» 1"],
    ["keyword-as-name", "say(«async»)"],
    ["walrus-in-comprehension", "[«n» := 0 for n in row]"],
    ["yield-in-comprehension", "def go(): [(«yield» n) for n in row]"],
  ]));

describe("literals", () =>
  findsOnly([
    ["bad-number", "big = «10L»"],
    ["bad-number", "big = «1_»"],
    ["bad-escape", 'folder = "D:«\\u»ni\\Users"'],
    ["bad-bytes", 'data = b"«é»"'],
    ["bytes-and-text", 'data = b"a" «"b"»'],
    ["f-string", 'say(f"{a«!x»}")'],
  ]));

describe("statements", () =>
  findsOnly([
    ["bad-raise", '«raise» KeyError, "gone"'],
    ["bad-assert", "assert a, b«,» c"],
    ["trailing-comma", "from math import pi«,»"],
    ["bad-import", "from os import «path.join»"],
    ["late-future", "a()\n«from __future__ import division»"],
    ["bare-except-not-last", "try: a()\n«except»: pass\nexcept KeyError: pass"],
    ["unreachable-case", "match a:\n    case «north»: pass\n    case 2: pass"],
    ["bad-pattern", 'match a:\n    case "n" | «north»: pass'],
    ["bad-pattern", "match a:\n    case [b, «b»]: pass"],
  ]));

describe("placement", () =>
  findsOnly([
    ["outside-function", "class Pet:\n    «return» 1"],
    ["outside-function", "«yield» 1"],
    ["outside-loop", "if a:\n    «break»"],
    ["outside-loop", "while a: pass\nelse: «continue»"],
    ["outside-loop", "while a:\n    def go(): «break»"],
    ["outside-async", "def go(): «await» a"],
    ["import-star-inside", "def go():\n    from math import «*»"],
    ["misplaced-global", "def go():\n    say(score)\n    global «score»"],
    ["misplaced-global", "def go(score):\n    global «score»"],
    ["misplaced-global", "score = 0\nglobal «score»"],
    ["misplaced-nonlocal", "score = 0\ndef go():\n    nonlocal «score»\n    score = 1"],
  ]));
