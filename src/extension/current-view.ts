import { dirname } from "node:path";
import {
  commands,
  Disposable,
  EventEmitter,
  TabInputTextDiff,
  Uri,
  window,
  workspace,
  type Tab,
} from "vscode";
import { messageOf } from "../core/refusal";
import { kindOfFile } from "../core/rubric/file-kind";
import type { View } from "../protocol/view";
import { findRubric, RUBRIC_NAME } from "../storage/class-folder";
import type { Server } from "./server";

/** The file in a tab, whether it is text, a picture, the new side of a diff or something that cannot be shown. */
export function fileOfTab(tab: Tab | undefined): string | undefined {
  const input = tab?.input instanceof TabInputTextDiff ? { uri: tab.input.modified } : tab?.input;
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
  private readonly leavings = new EventEmitter<boolean>();
  readonly onLeaving = this.leavings.event;
  private file: string | undefined;
  private arranging = false;
  private latestRequest: Promise<void> | undefined;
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

  /** Keys typed while `choose` finds another student are meant for them, and must not mark this one. */
  async leave(choose: () => Promise<void>): Promise<void> {
    this.leavings.fire(true);
    await choose().finally(() => this.leavings.fire(false));
  }

  /** Shows a folder, heedless of the tabs that come to the front while `arrange` opens and closes them. */
  async moveTo(folder: string, arrange?: () => Promise<void>): Promise<void> {
    this.arranging = true;
    try {
      await arrange?.();
    } finally {
      this.arranging = false;
    }
    this.folder = folder;
    await this.refresh();
  }

  /** Resolves once the view is at least as new as this call. */
  refresh(): Promise<void> {
    const request: Promise<void> = this.fetch().then(async (view) => {
      if (request !== this.latestRequest) return this.latestRequest;
      this.view = view;
      this.changes.fire(view);
      return view.kind === "none" ? undefined : markInUse();
    });
    this.latestRequest = request;
    return request;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async fetch(): Promise<View> {
    const { folder, file } = this;
    if (folder === undefined) return { kind: "none" };
    // The server is also what checks a rubric that is open by itself.
    if (findRubric(folder) === undefined && !(file && kindOfFile(file))) return { kind: "none" };
    try {
      return await this.server.request("rubricate/view", { folder });
    } catch (error) {
      return { kind: "failed", message: messageOf(error) };
    }
  }

  private followTab(): void {
    const file = fileOfTab(window.tabGroups.activeTabGroup.activeTab);
    if (file === this.file) return;
    this.file = file;
    if (file === undefined || this.arranging) return;
    // Someone who opens the rubric wants to see what their edits do to the work that they were looking at.
    const editsRubric = "rubricPath" in this.view && this.view.rubricPath === file;
    if (!editsRubric) void this.moveTo(dirname(file));
  }
}
