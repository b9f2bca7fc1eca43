import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { jsonFrom, rubricate } from "../support/command-line";
import { exampleWith, folderWith } from "../support/folder";
import { describeInBrowser } from "./support/editor-suite";

const KEY = [
  "Lab 5: the library desk",
  "Criterion\tOut of",
  "Behaviour",
  "Lends a book\t4",
  "Takes a book back\t3",
  "Subtotal\t7",
  "Style",
  "No magic numbers\t2",
  "Nesting of at most 2 levels\t1",
  "Subtotal\t3",
  "Total\t10",
].join("\n");

const PROGRAM = `for shelf in input():
    while input():
        if shelf:
            print(shelf * 14)
        break
`;

describeInBrowser("an instructor", (editor) => {
  test("goes from a pasted key to a pack, in which a student gets the right squiggles", async () => {
    const folder = folderWith({ "notes.txt": "" });
    const window = await editor.open(folder);
    await window.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await window.page.evaluate((text) => navigator.clipboard.writeText(text), KEY);
    await window.command("Rubricate: Create a Rubric from the Marking Key on the Clipboard");
    await expect.poll(() => window.code()).toContain("the library desk");
    await window.sees(window.page.locator(".statusbar"), "Rubric ");
    await window.command("Notifications: Clear All Notifications");

    const rulesLine = readFileSync(join(folder, "rubric.yaml"), "utf8").split("\n").indexOf("rules:") + 1;
    await window.goTo(rulesLine, 7);
    await window.press("Enter");
    await window.type("no-bre");
    await window.page.locator(".suggest-widget .monaco-list-row.focused", { hasText: "no-break" }).waitFor();
    await window.screenshot("instructor-completion");
    await window.press("Enter");
    await expect.poll(() => window.code()).toMatch(/^ {2}no-break: true$/m);

    await window.press("Escape", "End", "Enter");
    await window.type("no-exti: true");
    await expect.poll(() => window.page.locator(".squiggly-error").count()).toBe(1);
    await window.press("Escape", "Home", "ArrowRight", "Control+.");
    await window.page.locator(".action-widget .monaco-list-row.focused", { hasText: "no-exit" }).waitFor();
    await window.press("Enter");
    await expect.poll(() => window.page.locator(".squiggly-error").count()).toBe(0);

    await window.page.locator(".codelens-decoration a", { hasText: "Preview the handout" }).click();
    await window.sees(window.panel.locator("main"), "Loop left with break");
    await window.goTo(rulesLine, 1);
    await window.press("Enter", "ArrowUp");
    await window.type("description: Lend and take back books.");
    await window.sees(window.panel.locator("main"), "Lend and take back books.");
    await window.press("Escape", "Control+s");
    await expect.poll(() => readFileSync(join(folder, "rubric.yaml"), "utf8")).toContain("take back books");
    await window.screenshot("instructor-rubric");

    await window.command("Rubricate: Export a Student Pack");
    await window.choosePath("Export the pack", join(folder, "pack.zip"));
    await expect.poll(() => existsSync(join(folder, "pack.zip"))).toBe(true);
    await window.page.context().close();

    const student = await editor.open(
      folderWith({ ...unzipSync(readFileSync(join(folder, "pack.zip"))), "desk.py": PROGRAM }),
    );
    await student.started();
    await student.openFile("desk.py");
    await expect.poll(() => student.page.locator(".squiggly-warning").count()).toBe(3);
    await student.press("Control+Shift+m");
    for (const rule of ["nesting-depth", "magic-number", "no-break"])
      await student.sees(student.page.locator(".markers-panel"), rule);
    await student.sees(student.status, "3 marks at risk");
  });

  test("is shown, beside the new rubric, what the key left to settle", async () => {
    const window = await editor.open(folderWith({ "notes.txt": "" }));
    await window.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await window.page.evaluate((text) => navigator.clipboard.writeText(text), `${KEY}\nLate: 10% per day`);
    await window.command("Rubricate: New Assignment");
    await window.pick("from the clipboard");
    await window.sees(window.page.locator(".tab.active"), "rubric.yaml Marking key");
    await expect.poll(() => window.code()).toContain("Row 12: Late: 10% per day");
    await window.screenshot("instructor-to-settle");
  });

  test("answers a few questions and gets a working assignment", async () => {
    const folder = folderWith({ "notes.txt": "" });
    const window = await editor.open(folder);
    await window.command("Rubricate: New Assignment");
    await window.pick("First programming course");
    for (const [question, answer] of [
      ["called", "Lab 6"],
      ["hand in", "shop.py"],
      ["due", "2031-03-01 16:00"],
    ]) {
      await window.page.locator(".quick-input-message", { hasText: question }).waitFor();
      await window.type(answer);
      await window.press("Enter");
    }
    await window.sees(window.status, "Lab 6");
    expect(await jsonFrom(folder, "rubric")).toMatchObject({
      title: "Lab 6",
      files: ["shop.py"],
      late: { due: "2031-03-01T16:00" },
    });
  });

  test("sees whose marks an unsaved edit would move, tries the rubric, and reads the report", async () => {
    const folder = exampleWith("guessing-game");
    await rubricate(folder, "mark amara-lindqvist --rest --done");
    await rubricate(folder, "mark dov-okonkwo --set hints=0 --rest --done");
    const window = await editor.open(folder);
    await window.started();
    await window.openFile("rubric.yaml");
    const lines = readFileSync(join(folder, "rubric.yaml"), "utf8").split("\n");
    const row = lines.findIndex((line) => line.includes("id: hints"));
    await window.goTo(row + 1, lines[row].lastIndexOf("4") + 1);
    await window.press("Delete", "6");
    await window.page.locator(".codelens-decoration a", { hasText: "would move 2 marks (0 to +2)" }).click();
    await window.sees(window.panel.locator("main"), "amara-lindqvist 20 / 20 22 / 22 +2");
    await window.screenshot("instructor-impact");
    await window.command("View: Close Editors in Other Groups");

    await window.command("Rubricate: Try This Rubric");
    await window.pick("One program");
    await window.choosePath("What to score", join(folder, "my-work/guess.py"));
    await window.sees(window.panel.locator("main"), "Numbers with a meaning have names");
    await window.screenshot("instructor-try");
    await window.command("View: Close Editors in Other Groups");

    await window.command("Rubricate: Show the Class Report");
    await window.sees(window.panel.locator("main"), "Says higher or lower after each guess");
    await window.screenshot("instructor-report");
  });

  test("finds a walkthrough for each kind of user", async () => {
    const window = await editor.open(folderWith({ "notes.txt": "" }));
    await window.command("Welcome: Open Walkthrough");
    await window.sees(window.page.locator(".quick-input-list"), "Rubricate for Students");
    await window.sees(window.page.locator(".quick-input-list"), "Rubricate for TAs");
    await window.pick("Rubricate for Instructors");
    await window.sees(window.page.locator(".getting-started-step.expanded"), "New Assignment");
    await window.screenshot("instructor-walkthrough");
  });

  test("reads the manual, with its pictures", async () => {
    const window = await editor.open(folderWith({ "notes.txt": "" }));
    await window.command("Rubricate: Open the Manual");
    await window.pick("For instructors");
    const picture = window.panel.getByAltText("A rubric beside its handout");
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await window.screenshot("instructor-manual");
  });
});
