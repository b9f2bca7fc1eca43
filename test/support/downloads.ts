import { strToU8, zipSync } from "fflate";

const person = (first, last, username, number, userId, section) => ({
  first,
  last,
  username,
  number,
  userId,
  section,
});

/** `userId` is the LMS's own. The two Kits are different people. */
export const PEOPLE = {
  renee: person("Renée", "Duvallon", "rduvallon", "00610044", "7101", "T01"),
  kit: person("Kit", "Marlowby", "kmarlowby", "00610157", "7102", "T01"),
  otherKit: person("Kit", "Marlowby", "kmarlowby2", "00610268", "7103", "T02"),
  osric: person("Osric", "O'Fennel", "o_fennel", "00610379", "7104", "T02"),
  thandi: person("Thandi", "Vek-Larsen", "tveklarsen", "00610480", "7105", "T02"),
  yuto: person("Yuto", "Brambell", "ybrambell", "00610591", "7106", "T01"),
};

export const SHORTCUT = Buffer.from(`L\0\0\0\x01\x14\x02\0${"\0".repeat(68)}`, "latin1");

/** What one person handed in at one time in March 2031: `at` is "DD HH:MM". */
export const handIn = (who, at, files, late = false) => ({ who, at, files, late });

const fullName = ({ first, last }) => `${first} ${last}`;
const each = (files, nameOf) =>
  Object.entries(files).map(([name, content], index) => [nameOf(name, index), content]);
const latestOnly = (work) => [
  ...new Map(work.toSorted((a, b) => a.at.localeCompare(b.at)).map((one) => [one.who, one])).values(),
];

export function d2lLabel({ who, at }, assignment = "5500") {
  const [day, hour, minute] = at.split(/[ :]/);
  const time = `${hour % 12 || 12}${minute} ${hour < 12 ? "AM" : "PM"}`;
  return `${who.userId}-${assignment} - ${fullName(who)} - Mar ${Number(day)}, 2031 ${time}`;
}

function blackboardAttempt({ who, at, files }) {
  const label = `Lab_1_${who.username}_attempt_2031-03-${at.replace(/[ :]/g, "-")}-07`;
  const stored = (name) => `${label}_${name.replaceAll(" ", "20")}`;
  const pairs = Object.keys(files).map(
    (name) => `\tOriginal filename: ${name}\n\tFilename: ${stored(name)}\n`,
  );
  const receipt = `Name: ${fullName(who)} (${who.username})\nAssignment: Lab_1\n\nFiles:\n${pairs.join("\n")}`;
  return [[`${label}.txt`, receipt], ...each(files, stored)];
}

function canvasAttempt({ who, at, files, late }) {
  const name = `${who.last}${who.first}`
    .normalize("NFD")
    .replace(/[^a-z]/gi, "")
    .toLowerCase();
  return each(
    files,
    (file, index) => `${name}_${late ? "LATE_" : ""}${who.userId}_9${at.replace(/\D/g, "")}${index}_${file}`,
  );
}

const LAYOUTS = {
  d2l: (work) => [
    ["index.html", "<html></html>"],
    ...work.flatMap((one) => each(one.files, (name) => `${d2lLabel(one)}/${name}`)),
  ],
  canvas: (work) => latestOnly(work).flatMap(canvasAttempt),
  moodle: (work) =>
    latestOnly(work).flatMap(({ who, files }) =>
      each(files, (name) => `${fullName(who)}_${who.userId}_assignsubmission_file/${name}`),
    ),
  blackboard: (work) => work.flatMap(blackboardAttempt),
};

export const LMSES = Object.keys(LAYOUTS);

/** A download as `{ name: content }`. Canvas and Moodle give each person's latest work only. */
export function downloadOf(lms, work) {
  return Object.fromEntries(LAYOUTS[lms](work));
}

/** A value may be `[content, options]`, with fflate's options for that entry. Entries are stored, so tests can damage them. */
export function zipOf(files) {
  const bytes = (content) => (typeof content === "string" ? strToU8(content) : content);
  const entries = Object.entries(files).map(([name, value]) => [
    name,
    Array.isArray(value) ? [bytes(value[0]), value[1]] : bytes(value),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 0 }));
}

const GRADEBOOKS = {
  d2l: [
    "OrgDefinedId,Username,Last Name,First Name,Sections,Lab Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator",
    (who) => `#${who.number},#${who.username},${who.last},${who.first},${who.section},,#`,
  ],
  canvas: [
    "Student,ID,SIS User ID,SIS Login ID,Section,Lab (4410)\n    Points Possible,,,,,10.00",
    (who) => `"${who.last}, ${who.first}",${who.userId},${who.number},${who.username},${who.section},`,
  ],
  moodle: [
    "Identifier,Full name,ID number,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments",
    (who) =>
      `Participant ${who.userId},${fullName(who)},${who.number},Submitted,${who.section},,10.00,Yes,-,`,
  ],
  blackboard: [
    "Last Name,First Name,Username,Student ID,Last Access,Availability,Lab [Total Pts: 10 Score] |6620",
    (who) => `${who.last},${who.first},${who.username},${who.number},,Yes,`,
  ],
};

export function gradebookOf(lms, people = Object.values(PEOPLE)) {
  const [header, rowOf] = GRADEBOOKS[lms];
  return `${[header, ...people.map(rowOf)].join("\n")}\n`;
}
