import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? join("docs", name) : [])),
];
const proseOf = (page) => readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link and picture in the manual leads somewhere", () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(
    links.filter(
      ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});

test("every editor command that the first pages name exists", () => {
  const titles = JSON.parse(readFileSync("package.json", "utf8")).contributes.commands.map(
    ({ title }) => title,
  );
  const named = ["README.md", "media/extension-page.md"].flatMap((page) =>
    [...proseOf(page).matchAll(/\*\*Rubricate: (.+?)\*\*/g)].map(([, title]) => title),
  );
  expect(named).not.toEqual([]);
  expect(titles).toEqual(expect.arrayContaining(named));
});
