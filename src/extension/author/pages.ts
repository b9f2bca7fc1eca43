import { Disposable, ViewColumn, window, type WebviewPanel } from "vscode";
import { messageOf } from "../../core/refusal";
import { markup } from "../../core/reports/html";
import { page } from "../../core/reports/page";
import type { Outcome } from "../../protocol/requests";
import type { Server } from "../server";

type Source = () => Promise<Outcome<{ html: string }>>;

interface Shown {
  readonly panel: WebviewPanel;
  readonly live?: Source;
}

/** Shows the engine's own HTML pages beside the editor, one tab for each kind. No script runs in them. */
export class Pages implements Disposable {
  private readonly shown = new Map<string, Shown>();
  private readonly subscription: Disposable;

  constructor(server: Server) {
    this.subscription = server.onDidChange(() =>
      Promise.all([...this.shown.values()].map((one) => this.update(one))),
    );
  }

  show(title: string, html: string): void {
    this.open(title).panel.webview.html = html;
  }

  /** The page is made again after each change. */
  async follow(title: string, live: Source): Promise<void> {
    await this.update(this.open(title, live));
  }

  dispose(): void {
    Disposable.from(this.subscription, ...[...this.shown.values()].map(({ panel }) => panel)).dispose();
  }

  private open(title: string, live?: Source): Shown {
    let panel = this.shown.get(title)?.panel;
    if (panel) {
      panel.reveal(undefined, true);
    } else {
      const beside = { viewColumn: ViewColumn.Beside, preserveFocus: true };
      panel = window.createWebviewPanel("rubricate.page", title, beside, {
        enableFindWidget: true,
        localResourceRoots: [],
      });
      panel.onDidDispose(() => this.shown.delete(title));
    }
    const shown = { panel, live };
    this.shown.set(title, shown);
    return shown;
  }

  /** A rubric is broken for a moment at most keys, so the last good page stays, and its tab says so. */
  private async update(shown: Shown): Promise<void> {
    const outcome = await shown.live?.().catch((error: unknown) => ({ refused: messageOf(error) }));
    const [title] = [...this.shown].find(([, one]) => one === shown) ?? [];
    if (!outcome || title === undefined) return;
    const { panel } = shown;
    panel.title = "refused" in outcome ? `${title} (out of date)` : title;
    if ("html" in outcome) panel.webview.html = outcome.html;
    else if (panel.webview.html === "")
      panel.webview.html = page(
        title,
        outcome.refused.split("\n").map((line) => markup`<p>${line}</p>`),
      );
  }
}
