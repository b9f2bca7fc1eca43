import { randomBytes } from "node:crypto";
import {
  commands,
  Disposable,
  Uri,
  window,
  type Webview,
  type WebviewView,
  type WebviewViewProvider,
} from "vscode";
import { PANEL_COMMANDS, type FromPanel, type ToPanel } from "../protocol/panel";
import type { MarkRequest } from "../protocol/requests";
import { markInUse, type CurrentView } from "./current-view";
import { showSubmitted } from "./reveal";
import type { Server } from "./server";

const VIEW_ID = "rubricate.checklist";

/** Hosts the checklist: passes views to it, and its edits to the server. */
export class ChecklistPanel implements WebviewViewProvider, Disposable {
  private panel: WebviewView | undefined;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly extensionUri: Uri,
    private readonly server: Server,
    private readonly current: CurrentView,
  ) {
    this.subscriptions = Disposable.from(
      // Keeping the page keeps a half-written comment while the marker looks at another view.
      window.registerWebviewViewProvider(VIEW_ID, this, {
        webviewOptions: { retainContextWhenHidden: true },
      }),
      current.onDidChange((view) => this.post({ type: "view", view })),
      current.onLeaving((leaving) => this.post({ type: "leaving", leaving })),
      commands.registerCommand("rubricate.showChecklist", async () => {
        await markInUse();
        await commands.executeCommand(`${VIEW_ID}.focus`);
        this.post({ type: "focus" });
      }),
    );
  }

  resolveWebviewView(panel: WebviewView): void {
    const dist = Uri.joinPath(this.extensionUri, "dist");
    this.panel = panel;
    panel.webview.options = { enableScripts: true, localResourceRoots: [dist] };
    panel.webview.html = pageOf(panel.webview, dist);
    panel.webview.onDidReceiveMessage((message: FromPanel) => this.receive(message));
    panel.onDidDispose(() => {
      if (this.panel === panel) this.panel = undefined;
    });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private post(message: ToPanel): void {
    void this.panel?.webview.postMessage(message);
  }

  private async receive(message: FromPanel): Promise<void> {
    const { view } = this.current;
    switch (message.type) {
      case "ready":
        this.post({ type: "view", view });
        break;
      case "mark":
        this.post({ type: "marked", ticket: message.ticket, refused: await this.mark(message.request) });
        break;
      case "open":
        if ("files" in view && view.files.some(({ path }) => path === message.path)) {
          await showSubmitted(view.folder, message.path, message);
        }
        break;
      case "explain":
        await commands.executeCommand("rubricate.explainRule", message.rule);
        break;
      case "bank":
        if (view.kind === "marking")
          this.post({ type: "bank", comments: await this.server.bank(view.target.root) });
        break;
      case "command":
        if (PANEL_COMMANDS.includes(message.name)) await commands.executeCommand(`rubricate.${message.name}`);
    }
  }

  private async mark(request: MarkRequest): Promise<string | undefined> {
    const refused = await this.server.mark(request);
    await this.current.refresh();
    if (refused !== undefined && !this.panel?.visible) {
      void window.showErrorMessage("A mark was not saved. Open the checklist to see why.");
    }
    return refused;
  }
}

function pageOf(webview: Webview, dist: Uri): string {
  const nonce = randomBytes(16).toString("base64");
  const asset = (name: string) => webview.asWebviewUri(Uri.joinPath(dist, name)).toString();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; font-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Checklist</title>
    <link rel="stylesheet" href="${asset("webview.css")}">
  </head>
  <body><script nonce="${nonce}" src="${asset("webview.js")}"></script></body>
</html>`;
}
