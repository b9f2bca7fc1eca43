import { expect, test } from "vitest";
import { headed, resolved, rubricOf } from "../../support/rubric";

const messages = (body) => resolved(headed(body)).problems.map(({ message }) => message);

test("a merge key copies keys: a mapping's own win, and then the first source's", () => {
  const { sections } = rubricOf(
    headed(`sections:
  - id: s
    title: S
    items:
      - &small { id: a, title: A, points: 1 }
      - &large { id: b, <<: *small, points: 5 }
      - { <<: [*large, *small], id: c }`),
  );
  expect(sections[0].items.map(({ id, title, best }) => `${id} ${title} ${best}`)).toEqual([
    "a A 1",
    "b A 5",
    "c A 5",
  ]);
});

test.each([
  ["late: { <<: 3 }", '"<<" copies the keys of a mapping that has an anchor, as in "<<: *name".'],
  ["late: &self { <<: *self }", "The rubric is too large or too deeply nested."],
  [
    "conditions: [{ id: c, title: C, cap: 1, rules: no-exit }]",
    'The rule "no-exit" is off, so it cannot propose "no" here. Turn it on under "rules".',
  ],
])("%s", (body, message) => {
  expect(messages(body)).toEqual([message]);
});

test("a rule with a wrong option is not also said to be off", () => {
  const body =
    "rules: { nesting-depth: { max: 0 } }\nconditions: [{ id: c, title: C, cap: 1, rules: nesting-depth }]";
  expect(messages(body)).toEqual(['"max" should be at least 1.']);
});
