import { dirname } from "node:path";
import { commands, Disposable, EventEmitter, Uri, window, workspace } from "vscode";
import { messageOf } from "../core/refusal";
import type { View } from "../protocol/view";
import { findRubric, isRubricName, RUBRIC_NAME } from "../storage/class-folder";
import type { Server } from "./server";

/** The file in the active tab, whether it is text, a picture or something that cannot be shown. */
function activeFile(): string | undefined {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  const uri = typeof input === "object" && input !== null && "uri" in input ? input.uri : undefined;
  return uri instanceof Uri && uri.scheme === "file" ? uri.fsPath : undefined;
}

/** Rubricate's views stay hidden until a rubric turns up, or someone asks for them. */
export async function markInUse(): Promise<void> {
  await commands.executeCommand("setContext", "rubricate.inUse", true);
}

/** Follows the active tab, and holds what the checklist and the status bar show for it. */
export class CurrentView implements Disposable {
  view: View = { kind: "none" };
  folder: string | undefined;
  private readonly changes = new EventEmitter<View>();
  readonly onDidChange = this.changes.event;
  private file: string | undefined;
  private latestRequest = 0;
  private readonly subscriptions: Disposable;

  constructor(private readonly server: Server) {
    const rubrics = workspace.createFileSystemWatcher(`**/${RUBRIC_NAME}`, false, true, false);
    this.subscriptions = Disposable.from(
      rubrics,
      rubrics.onDidCreate(() => this.refresh()),
      rubrics.onDidDelete(() => this.refresh()),
      server.onDidChange(() => this.refresh()),
      window.tabGroups.onDidChangeTabs(() => this.followTab()),
      window.tabGroups.onDidChangeTabGroups(() => this.followTab()),
    );
    this.folder = workspace.workspaceFolders?.[0]?.uri.fsPath;
    this.followTab();
    void this.refresh();
  }

  show(folder: string): Promise<void> {
    this.folder = folder;
    return this.refresh();
  }

  async refresh(): Promise<void> {
    const request = ++this.latestRequest;
    const view = await this.fetch();
    if (request !== this.latestRequest) return;
    this.view = view;
    this.changes.fire(view);
    if (view.kind !== "none") await markInUse();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async fetch(): Promise<View> {
    const { folder, file } = this;
    if (folder === undefined) return { kind: "none" };
    // The server is also what checks a rubric that is open by itself.
    if (findRubric(folder) === undefined && !(file && isRubricName(file))) return { kind: "none" };
    try {
      return await this.server.request("rubricate/view", { folder });
    } catch (error) {
      return { kind: "failed", message: messageOf(error) };
    }
  }

  private followTab(): void {
    const file = activeFile();
    if (file === this.file) return;
    this.file = file;
    if (file === undefined) return;
    // Someone who opens the rubric wants to see what their edits do to the work that they were looking at.
    const editsRubric = "rubricPath" in this.view && this.view.rubricPath === file;
    if (!editsRubric) void this.show(dirname(file));
  }
}
