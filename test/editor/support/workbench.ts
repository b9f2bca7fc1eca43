import { mkdirSync } from "node:fs";
import { expect } from "vitest";

/** What a user does and sees in one VS Code window. */
export class Workbench {
  constructor(readonly page) {}

  get panel() {
    return this.page.frameLocator("iframe.webview").first().frameLocator("#active-frame");
  }

  get status() {
    return this.page.locator('[id="rubricate.rubricate.rubricate.status"]');
  }

  /** The rubric's status appears once the extension has started. */
  async started() {
    await this.status.waitFor();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text) {
    await this.page.keyboard.type(text);
  }

  /** Picks from the open quick pick. */
  async pick(text, typed = text) {
    await this.page.locator(".quick-input-box input").fill(typed);
    await this.page.locator(".quick-input-list .monaco-list-row.focused", { hasText: text }).waitFor();
    await this.press("Enter");
  }

  async command(title) {
    // A palette that opened before the extensions were read never learns of their commands.
    const offered = async () => {
      await this.press("F1");
      await this.page.locator(".quick-input-box input").fill(`>${title}`);
      const row = this.page.locator(".quick-input-list .monaco-list-row.focused", { hasText: title });
      return row.waitFor({ timeout: 5000 }).then(
        () => true,
        () => this.press("Escape"),
      );
    };
    await expect.poll(offered, { timeout: 60_000 }).toBe(true);
    await this.press("Enter");
  }

  /** Answers the editor's own open or save dialog. */
  async choosePath(title, path) {
    const dialog = this.page.locator(".quick-input-widget", {
      has: this.page.locator(".quick-input-title", { hasText: title }),
    });
    await dialog.locator(".monaco-list-row").first().waitFor();
    await dialog.locator(".quick-input-box input").fill(path);
    // The dialog ignores OK while it is still listing the folder that was typed.
    const accepted = async () => {
      await this.page.waitForTimeout(500);
      if (!(await dialog.isVisible())) return true;
      await dialog
        .locator(".monaco-button", { hasText: "OK" })
        .click({ timeout: 2000 })
        .catch(() => undefined);
      return false;
    };
    await expect.poll(accepted).toBe(true);
  }

  async openFile(path) {
    const name = path.split("/").at(-1);
    await this.press("F1");
    await this.pick(name, path);
    await this.page.locator(`.editor-instance .monaco-editor.focused[data-uri$="${path}"]`).waitFor();
  }

  async goTo(line, column) {
    await this.press("F1");
    await this.pick(`line ${line}`, `:${line}:${column}`);
    await this.page.locator(".quick-input-widget").waitFor({ state: "hidden" });
    await this.page.locator(".editor-instance .monaco-editor.focused").waitFor();
  }

  async code() {
    const lines = await this.page
      .locator(".editor-instance .view-line")
      .evaluateAll((all) => all.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent));
    return lines.join("\n").replaceAll("\u00A0", " ");
  }

  get classRows() {
    return this.page.locator('.pane:has(.title:text-is("Class")) .monaco-list-row');
  }

  /** The class tree's rows as a screen reader hears them. */
  async listsInClass(label) {
    await expect
      .poll(() => this.classRows.evaluateAll((rows) => rows.map((row) => row.ariaLabel)))
      .toContain(label);
  }

  row(key) {
    return this.panel.locator(`[data-key="${key}"]`);
  }

  async sees(locator, text) {
    await expect
      .poll(async () => (await locator.allInnerTexts()).join("\n").replace(/\s+/g, " "))
      .toContain(text);
  }

  async keyboardIsOn(key) {
    await this.panel.locator(`[data-key="${key}"]:focus`).waitFor();
  }

  /** Kept for a person to look at. */
  async screenshot(name) {
    mkdirSync("test-results", { recursive: true });
    await this.page.screenshot({ path: `test-results/${name}.png` });
  }
}
