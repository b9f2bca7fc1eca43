import { expect, test } from "vitest";
import { magicNumber } from "../../../../src/core/rules/magic-number";
import { applyEdits } from "../../../../src/core/text/span";
import { findingsOf, fixed } from "../../../support/check";

const fixesOf = (source) => findingsOf(magicNumber, source).at(-1).fixes();

test.each([
  ["print(age > 17)", "AGE_LIMIT = 17\n\nprint(age > AGE_LIMIT)"],
  [
    '#!/usr/bin/python3\n"""Ages."""\nfrom __future__ import annotations\nprint(age > 17)\n',
    '#!/usr/bin/python3\n"""Ages."""\nfrom __future__ import annotations\n\nAGE_LIMIT = 17\n\nprint(age > AGE_LIMIT)\n',
  ],
  [
    "import os\nLOW = 2  # years\n\ndef old(age):\n    return age > 17\nHIGH = 9\n",
    "import os\nLOW = 2  # years\nAGE_LIMIT = 17\n\ndef old(age):\n    return age > AGE_LIMIT\nHIGH = 9\n",
  ],
  [
    "# Tamsin Okoro\n# Ages\n\n# Is this an adult?\nprint(age > 17)\n",
    "# Tamsin Okoro\n# Ages\n\nAGE_LIMIT = 17\n\n# Is this an adult?\nprint(age > AGE_LIMIT)\n",
  ],
  [
    "import os\n\n# Tests an age\n# Returns: a bool\ndef old(age):\n    return age > 17\n",
    "import os\n\nAGE_LIMIT = 17\n\n# Tests an age\n# Returns: a bool\ndef old(age):\n    return age > AGE_LIMIT\n",
  ],
  [
    "# Ages\n\n# Tamsin Okoro\nprint(age > 17)\n",
    "# Ages\n\n# Tamsin Okoro\n\nAGE_LIMIT = 17\n\nprint(age > AGE_LIMIT)\n",
  ],
  ["LOW = 2; print(age > 17)", "AGE_LIMIT = 17\n\nLOW = 2; print(age > AGE_LIMIT)"],
  ["LOW = [\n  2]; print(age > 17)", "AGE_LIMIT = 17\n\nLOW = [\n  2]; print(age > AGE_LIMIT)"],
])("places the constant in %j", (before, after) => {
  expect(fixed(magicNumber, before)).toBe(after);
});

test("keeps precedence, and a gap from a keyword", () => {
  expect(fixed(magicNumber, "print(-3 ** power)")).toBe("POWER_BASE = 3\n\nprint(-POWER_BASE ** power)");
  expect(fixed(magicNumber, "def low():\n    return-5")).toContain(
    "= -5\n\ndef low():\n    return NAME_THIS_NUMBER",
  );
});

test.each([
  ["INITIAL_FUEL", "fuel = 50\nfuel -= 1"],
  ["TOP_SPEED_STEP", "topSpeed += 5"],
  ["TARGET_PIN_LENGTH", "print(len(pin) == 4)"],
  ["REPEAT_COUNT", "range(4)"],
  ["DRAW_SIDES", "def draw(size, sides): pass\ndraw(1, 6)"],
  ["AGE_LIMIT_2", "print(age > 17, game.AGE_LIMIT)"],
])("invents %s for %j", (name, source) => {
  expect(fixesOf(source)[0].placeholder).toBe(name);
});

test("offers an earlier constant of the same value as well", () => {
  const source = "SIDES = 6\ndef roll():\n    return pick(6)";
  expect(applyEdits(source, fixesOf(source)[1].edits)).toBe("SIDES = 6\ndef roll():\n    return pick(SIDES)");
});

test.each([
  "pick(6)\nSIDES = 6",
  "SIDES = 6.0\npick(6)",
  "SIDES = -6\npick(6)",
  "SIDES = 6\ndel SIDES\npick(6)",
  "if big:\n    SIDES = 6\npick(6)",
  "SIDES = 6\ndef roll(SIDES):\n    pick(6)",
  "def a():\n    SIDES = 6\ndef b():\n    pick(6)",
])("does not reuse the constant in %j", (source) => {
  expect(fixesOf(source)).toHaveLength(1);
});

test.each(["match key:\n    case 5:\n        pass", "print(f'{cost * 3 = }')"])(
  "offers nothing where a name would change what %j does",
  (source) => {
    expect(fixesOf(source)).toEqual([]);
  },
);
