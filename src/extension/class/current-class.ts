import { dirname } from "node:path";
import { commands, EventEmitter, type Disposable, type Memento } from "vscode";
import { messageOf } from "../../core/refusal";
import type { ClassView, StudentSummary } from "../../protocol/class";
import { findRubric, recordsFolder, submissionsFolder } from "../../storage/class-folder";
import { isFolder } from "../../storage/disk";
import { passesFilter, type StudentFilter } from "../../workflows/student-filter";
import type { CurrentView } from "../current-view";
import type { Server } from "../server";

/** The class that the current view belongs to, and the marker's filter on it. */
export class CurrentClass implements Disposable {
  view: ClassView | undefined;
  /** Why there is no list, where there is a class. */
  problem: string | undefined;
  private readonly changes = new EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private readonly subscription: Disposable;
  private loading: Promise<void> = Promise.resolve();
  private waiting = false;

  constructor(
    private readonly server: Server,
    private readonly current: CurrentView,
    private readonly memory: Memento,
  ) {
    this.subscription = current.onDidChange(() => this.refresh());
  }

  /** The folder of the current rubric, which is a class or can become one. */
  get root(): string | undefined {
    const rubric = this.current.folder === undefined ? undefined : findRubric(this.current.folder);
    return rubric === undefined ? undefined : dirname(rubric);
  }

  get filter(): StudentFilter {
    return this.memory.get(`filter ${this.view?.root ?? ""}`, {});
  }

  get shown(): StudentSummary[] {
    const { filter } = this;
    return this.view?.students.filter((student) => passesFilter(student, filter)) ?? [];
  }

  /** The marker's own students, whatever state or search the list is narrowed to for now. */
  get inSections(): StudentSummary[] {
    const { sections } = this.filter;
    return this.view?.students.filter((student) => passesFilter(student, { sections })) ?? [];
  }

  async changeFilter(change: StudentFilter): Promise<void> {
    await this.memory.update(`filter ${this.view?.root ?? ""}`, { ...this.filter, ...change });
    this.changes.fire();
  }

  /** However many changes come while the list is loading, it is loaded only once more. */
  refresh(): Promise<void> {
    if (!this.waiting) {
      this.waiting = true;
      this.loading = this.loading.then(() => this.load());
    }
    return this.loading;
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private async load(): Promise<void> {
    this.waiting = false;
    const { root } = this;
    const isClass = root !== undefined && [submissionsFolder(root), recordsFolder(root)].some(isFolder);
    void commands.executeCommand("setContext", "rubricate.isClass", isClass);
    const outcome = isClass
      ? await this.server
          .request("rubricate/class", { folder: root })
          .catch((error: unknown) => ({ refused: messageOf(error) }))
      : undefined;
    const [view, problem] =
      outcome && "refused" in outcome ? [undefined, outcome.refused] : [outcome, undefined];
    if (JSON.stringify([view, problem]) === JSON.stringify([this.view, this.problem])) return;
    this.view = view;
    this.problem = problem;
    this.changes.fire();
  }
}
