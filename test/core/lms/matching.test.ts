import fc from "fast-check";
import { expect, test } from "vitest";
import { enrol, matchRecords } from "../../../src/core/lms/enrolment";
import { RosterIndex } from "../../../src/core/lms/matching-evidence";
import { followRow, withPlaceholders } from "../../../src/core/lms/matching-rows";

const ROWS = [
  { id: "0071", name: "Bo Renn", username: "brenn" },
  { id: "0072", name: "Éa O'Tarn", username: "bo" },
  { id: "0073", name: "Cy Voll", username: "cvoll1" },
  { id: "0074", name: "Cy Voll", username: "cvoll2" },
];
const indexOf = (entries, lms = "d2l") => new RosterIndex({ lms, entries });
const sender = (displayName, userId = "9", lms = "d2l") => ({ lms, userId, displayName });

function admit(records, senders, index, old = index) {
  const enrolled = enrol(
    records.map((record) => followRow(record, index, old)),
    senders,
    index,
  );
  return withPlaceholders(matchRecords(enrolled, index, () => undefined).records, index.roster.entries);
}
const rowsOf = (records) => records.filter(({ source }) => source).map(({ roster }) => roster?.id);

test.each([
  ["a unique name, though its first word is another's username", sender("Bo Renn"), "0071"],
  ["a name without its accents, family name first", sender("OTarn, Ea"), "0072"],
  ["a name that two rows have", sender("Cy Voll"), undefined],
  ["a username before the name", sender("cvoll2 Cy Voll"), "0074"],
  ["a plain username before its owner's name", sender("brenn Bo Renn"), "0071"],
  ["a number before the name", sender("00073 Cy Voll"), "0073"],
  ["a name whose row has another username", sender("brenn9 Bo Renn"), undefined],
  ["D2L's own id, which is not the student number", sender("Di Ash", "0071"), undefined],
  ["another LMS's id", sender("ashdi", "0071", "canvas"), undefined],
  ["Canvas's run-together name", sender("rennbo", "0073", "canvas"), "0071"],
  ["a folder named by username", sender("cvoll1", "cvoll1", "folders"), "0073"],
])("%s", (_, source, row) => expect(rowsOf(admit([], [source], indexOf(ROWS)))).toEqual([row]));

test("an LMS's own id settles the matter within that LMS, and means nothing in another", () => {
  const senders = [sender("vollcy", "0074", "canvas"), sender("rennbo", "5", "canvas")];
  expect(rowsOf(admit([], senders, indexOf(ROWS, "canvas")))).toEqual(["0074", undefined]);
  expect(rowsOf(admit([], [senders[0]], indexOf(ROWS, "moodle")))).toEqual([undefined]);
});

test("a student whose row goes is not given a namesake's, and gets their own back", () => {
  const [first, second] = [indexOf([ROWS[2]]), indexOf([ROWS[3]])];
  const without = admit(admit([], [sender("Cy Voll")], first), [], second, first);
  expect([rowsOf(without), rowsOf(admit(without, [], first, second))]).toEqual([[undefined], ["0073"]]);
});

test("a match follows its person into a gradebook that has other ids", () => {
  const [first, second] = [
    indexOf(ROWS),
    indexOf(
      [
        { id: "0071", name: "Cy Voll" },
        { id: "8", name: "B. Renn", username: "brenn" },
      ],
      "canvas",
    ),
  ];
  expect(rowsOf(admit(admit([], [sender("Bo Renn")], first), [], second, first))).toEqual(["8"]);
});

test("over any series of imports ids last, each row is listed once, and a repeat changes nothing", () => {
  const senders = ["Bo Renn", "Bo Renn", "Cy Voll", "cvoll1 Cy Voll", "Ea OTarn", "Di Ash"].map((name, id) =>
    sender(name, `${id}`),
  );
  const imports = fc.array(fc.tuple(fc.subarray(senders), fc.subarray(ROWS)), { maxLength: 5 });
  const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));
  const check = (series) => {
    let [records, old] = [[], undefined];
    for (const [some, rows] of series) {
      const index = indexOf(rows);
      const next = admit(records, some, index, old);
      for (const { id, source } of records)
        expect(byId(next)[id]).toMatchObject(source ? { source } : { id });
      const held = next.flatMap(({ roster, sameAs }) => (roster && !sameAs ? roster.id : []));
      expect(held.sort()).toEqual(rows.map(({ id }) => id));
      expect(byId(admit(next, some, index))).toEqual(byId(next));
      [records, old] = [next, index];
    }
  };
  fc.assert(fc.property(imports, check), { seed: 4, numRuns: 1000 });
});
