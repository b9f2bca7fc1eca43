import { expect, test } from "vitest";
import { syntaxError } from "../../../../src/core/rules/syntax-error";
import { check } from "../../../support/check";

/** Each case is a subject, and a program in which that one finding is marked. */
export function findsOnly(cases) {
  test.each(cases)("%s: %j", (subject, marked) => {
    expect(check(syntaxError, `${marked}\n`).map((finding) => finding.subject)).toEqual([subject]);
  });
}
