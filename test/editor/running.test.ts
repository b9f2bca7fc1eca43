import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exampleWith } from "../support/folder";
import { describeInBrowser } from "./support/editor-suite";

const SOLUTION = readFileSync("examples/locked-door/solution/doom1.py", "utf8");
const TRUSTED = { "security.workspace.trust.enabled": false, "terminal.integrated.gpuAcceleration": "off" };

describeInBrowser("running programs", (editor) => {
  async function marking(program) {
    const folder = exampleWith("locked-door", { "submissions/wynn/doom1.py": program });
    const window = await editor.open(folder);
    await window.started();
    await window.command("Rubricate: Choose a Student to Mark");
    await window.pick("wynn");
    await window.keyboardIsOn("mark/runs");
    return { folder, window };
  }

  test("is refused in Restricted Mode", async () => {
    const { folder, window } = await marking(SOLUTION);
    await window.press("t");
    await window.sees(window.page.locator(".notification-toast"), "Programs run only in a trusted folder.");
    expect(existsSync(join(folder, "marks"))).toBe(false);
  });

  test("pre-fills an item with its transcript, and starts the program in a terminal", async () => {
    editor.configure(TRUSTED);
    const { window } = await marking(SOLUTION);
    await window.press("t");
    await expect
      .poll(() => window.row("mark/win").getAttribute("aria-label"))
      .toContain("0.6 of 0.6, pre-filled");
    await window.sees(window.row("mark/runs"), "Yes");
    await window.row("run/entrance-menu/entrance").click();
    await window.sees(window.panel.locator(".transcript"), "«");
    await window.screenshot("running-transcript");

    await window.press("x");
    await window.sees(window.page.locator(".xterm-rows"), "(o)pen the door");
    await window.screenshot("running-terminal");
    await window.command("Rubricate: Mark the Next Unmarked Student");
    await window.page.locator(".xterm-rows").waitFor({ state: "detached" });
  });

  test("asks the marker for a key that it cannot read, and runs again with it", async () => {
    editor.configure(TRUSTED);
    const { window } = await marking(
      'while True:\n    if input("Well? ") == "z":\n        print("Locked.")\n',
    );
    const run = window.row("run/entrance-menu/entrance");
    await window.press("t");
    await window.sees(run, "needs a key");
    await window.sees(run, "door");
    await run.click();
    await window.press("Enter", "z");
    await window.screenshot("running-key");
    await window.press("Enter");
    await window.sees(run, "pantry");
  });

  test("lets a student run the scenarios from the Test Explorer", async () => {
    editor.configure(TRUSTED);
    const window = await editor.open(exampleWith("locked-door"));
    await window.started();
    await window.openFile("solution/doom1.py");
    await window.sees(window.status, "at risk");
    await window.command("Rubricate: Run the Scenarios");
    await window.sees(window.page.locator(".result-summary"), "10/10");
    await window.screenshot("running-tests");
  });
});
