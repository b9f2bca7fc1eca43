import { cellAt, columnFinder, commonIdentity, type Recogniser } from "./layout";

const ABOUT_GRADES = /\b(grade|mark|score|points|total)s?\b/i;

/** A list that someone made themselves, to go with one folder a student. */
export const classList: Recogniser = (header, body) => {
  const find = columnFinder(header);
  const username = find("Username", "Login", "Login ID", "NetID", "GitHub Username", "User");
  const number = find(
    "Student ID",
    "Student Number",
    "Student No",
    "ID Number",
    "ID",
    "User ID",
    "Identifier",
  );
  const id = number ?? username;
  const fullName = find("Name", "Full Name", "Student Name", "Student");
  const common = commonIdentity(header);
  if (id === undefined || (fullName ?? common.lastName ?? common.firstName) === undefined) return undefined;

  const identity = { ...common, id, username, fullName };
  const taken = new Set([...Object.values(identity), find("Email", "Email address", "Notes", "Comments")]);
  const isFree = (title: string, index: number) =>
    title !== "" && (ABOUT_GRADES.test(title) || body.every((row) => cellAt(row, index) === ""));
  const columns = header.flatMap((title, index) =>
    !taken.has(index) && isFree(title, index)
      ? { index, header: title, name: title, key: title, lettered: /\bletter\b/i.test(title) }
      : [],
  );
  return { lms: "folders", identity, columns };
};
