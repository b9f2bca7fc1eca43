import { describe, test } from "vitest";
import { syntaxError } from "../../../../src/core/rules/syntax-error";
import { check } from "../../../support/check";

const accepts = (programs) => test.each(programs)("%j", (source) => check(syntaxError, source));

describe("layout that is odd but valid", () =>
  accepts([
    "def go():\n    return [a.\nb,\n  c]",
    "if a:\n\tif b:\n\t    c()\nif d:\n  e()",
    "if a:\n    b()\n  # note\n\f\nelse: c(); d();",
    "total = 1 + \\\n2",
    "for a in b: pass\nelse: pass\ntry: pass\nexcept A: pass\nelse: pass\nfinally: pass",
    "row = 1,\n\f-a",
    "# only a comment",
  ]));

describe("valid code that the grammar misreads", () =>
  accepts([
    'say(f"{a:=^9} {b:#x} {c!r:>{d}} {{e}} {f=} {g != h}")',
    'say(rf"\\{a}", f"\\N{BULLET} {b}", r"C:\\Users", b"\\u", "\\d")',
    "type(a).b = print = exec = match = case = 1",
    "match(a)\nmatch[0]: int = 1",
    "row = *[0, 0], *'ab'",
    "say(a=1, *b.c(), **d)",
    "print >>log, a",
  ]));

describe("rare forms", () =>
  accepts([
    "a = 00 + 0_0 + 09.5 + 09j + 0x_f + 1if b else 1.e3",
    "def go(a, /, b=1, *, c, **d): yield",
    "with (a as b, c as (d, e)): pass",
    "while (a := b()) and c: pass",
    "if lambda: 1: pass",
    "from . import *\nfrom ... import (a,)",
    "async def go():\n    async for a in b: await (c)",
    "def go():\n    a = 1\n    def inner():\n        nonlocal a\n        a += 1",
    "def go():\n    say(end=a.end)\n    global end",
    "match a:\n    case [b] | b if b: pass\n    case _: pass",
    "größe = 1",
  ]));

describe("Python 3.12 to 3.14", () =>
  accepts([
    'say(f"{ages["a"]} {f"{b}"} {c  # note\n}")',
    "type Pair[T] = tuple[T, T]",
    "class Box[T = int, *Rest = *tuple[int]]: pass",
    'page = t"<p>{name}</p>"',
    "try: a()\nexcept KeyError, OSError: pass",
    "try: a()\nexcept* KeyError as error: pass",
  ]));
