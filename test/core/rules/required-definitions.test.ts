import { expect, test } from "vitest";
import { requiredDefinitions } from "../../../src/core/rules/required-definitions";
import { findingsOf } from "../../support/check";

const find = (sources, options, starter?) => findingsOf(requiredDefinitions, sources, options, starter);
const DECK = "class Deck:\n    def deal(self):\n        return 1\n";

test.each([
  [DECK, { classes: 1, methods: 1, functions: 0 }],
  [DECK, { classes: ["Deck"], methods: ["deal", "Deck.deal"] }],
  [`${DECK}class Shoe(Deck):\n    size = 6\n`, { classes: 2, methods: ["Shoe.deal"] }],
  [{ "game.py": "print()\n", "cards/deck.py": DECK }, { classes: 1 }],
  ["print()\n", {}],
])("%j satisfies %j", (sources, options) => {
  expect(find(sources, options)).toEqual([]);
});

test.each([
  ["print()\n", { classes: 1 }, "classes", "written none"],
  [DECK, { functions: 1 }, "functions", "written none"],
  [DECK + DECK, { methods: 2 }, "methods", "written 1"],
  ["class Deck:\n    def deal(self):\n        '''Deals.'''\n", { classes: 1 }, "classes", "Empty ones"],
  ["def deal():\n    raise NotImplementedError\n", { functions: ["deal"] }, "deal", "is empty"],
  [DECK, { functions: ["deal"] }, "deal", "a method of Deck"],
  [DECK, { methods: ["Hand.deal"] }, "Hand.deal", "a method of Deck"],
  [DECK, { classes: ["deck"] }, "deck", "spelled Deck"],
  [DECK, { methods: ["shuffle"] }, "shuffle", "has none"],
])("%j falls short of %j", (program, options, subject, fault) => {
  expect(find(program, options)).toMatchObject([
    { line: 1, confidence: "certain", subject, message: expect.stringContaining(fault) },
  ]);
});

test.each([
  [{ "a.py": "print()\n", "b.py": "clas Deck:\n    size = 1\n" }, { classes: 1 }],
  ["class Bust(Exception):\n    pass\n", { classes: ["Bust"] }],
  ["double = lambda n: n * 2\n", { functions: ["double"] }],
])("leaves %j to the marker", (sources, options) => {
  expect(find(sources, options)).toMatchObject([{ confidence: "suggested" }]);
});

test("starter code counts once the student adds code to it", () => {
  const starter = `${DECK}    def cut(self):\n        pass\n`;
  const options = { classes: 1, methods: ["deal", "cut"] };
  const subjects = (program) => find(program, options, starter).map(({ subject }) => subject);
  expect(subjects(starter)).toEqual(["classes", "deal", "cut"]);
  expect(subjects(starter.replace("pass", "'''Cuts.'''  # soon"))).toEqual(["classes", "deal", "cut"]);
  expect(subjects(starter.replace("pass", "self.top = 0"))).toEqual(["deal"]);
});
