import { dirname, join } from "node:path";
import {
  CancellationTokenSource,
  commands,
  Disposable,
  Location,
  Position,
  TestMessage,
  TestRunProfileKind,
  TestRunRequest,
  tests,
  Uri,
  workspace,
  type CancellationToken,
  type TestController,
  type TestItem,
  type TestRun,
} from "vscode";
import { messageOf } from "../../core/refusal";
import { visible } from "../../core/reports/visible";
import type { Run } from "../../protocol/running";
import type { View } from "../../protocol/view";
import type { CurrentView } from "../current-view";
import { inert } from "../long-work";
import type { Server } from "../server";
import { mayRun, pythonPath } from "./permission";

/** A student's scenarios in the Test Explorer. It appears only once a rubric has some. */
export class ScenarioTests implements Disposable {
  private controller: TestController | undefined;
  private shown = "";
  private folder = "";
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    current: CurrentView,
  ) {
    this.subscriptions = Disposable.from(
      current.onDidChange((view) => this.list(view)),
      commands.registerCommand("rubricate.runOwnScenarios", () =>
        this.run(new TestRunRequest(), new CancellationTokenSource().token),
      ),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.controller?.dispose();
  }

  private list(view: View): void {
    if (view.kind !== "preview" && view.kind !== "marking") return;
    const scenarios = view.kind === "preview" ? view.scenarios : [];
    const shown = JSON.stringify([view.folder, scenarios]);
    if (shown === this.shown || (scenarios.length === 0 && !this.controller)) return;
    [this.shown, this.folder] = [shown, view.folder];
    const controller = (this.controller ??= this.createController());
    controller.items.replace(
      scenarios.map(({ id, title }, index) =>
        Object.assign(controller.createTestItem(id, inert(title)), {
          sortText: String(index).padStart(4, "0"),
        }),
      ),
    );
  }

  private createController(): TestController {
    const controller = tests.createTestController("rubricate", "Rubricate");
    controller.createRunProfile(
      "Play",
      TestRunProfileKind.Run,
      (request, token) => this.run(request, token),
      true,
    );
    return controller;
  }

  private async run(request: TestRunRequest, token: CancellationToken): Promise<void> {
    const { controller, folder } = this;
    if (!controller || !mayRun()) return;
    // Only the programs: saving a class's rubric would move its marks.
    const edited = workspace.textDocuments.filter(
      ({ isDirty, languageId }) => isDirty && languageId === "python",
    );
    await Promise.all(
      edited.filter(({ uri }) => dirname(uri.fsPath) === folder).map((document) => document.save()),
    );
    const items = (request.include ?? [...controller.items].map(([, item]) => item)).filter(
      (item) => !request.exclude?.includes(item),
    );
    const run = controller.createTestRun(request);
    for (const item of items) run.enqueued(item);
    for (const item of items) {
      if (token.isCancellationRequested) break;
      run.started(item);
      const outcome = await this.server
        .request(
          "rubricate/runOwn",
          { folder, scenario: item.id, pythonPath: pythonPath() },
          { token, onProgress: () => undefined },
        )
        .catch((error: unknown) => ({ refused: messageOf(error) }));
      if ("refused" in outcome) run.errored(item, new TestMessage(outcome.refused));
      else report(run, item, outcome, folder);
    }
    run.end();
  }
}

function report(run: TestRun, item: TestItem, played: Run & { protection: string }, folder: string): void {
  const { outcome, title, reason, transcript, crash, protection } = played;
  const shown = transcript.split("\n").map(visible);
  run.appendOutput(
    [visible(title), protection, "", ...shown, visible(reason), "", ""].join("\r\n"),
    undefined,
    item,
  );
  if (outcome === "passed") {
    run.passed(item);
  } else if (outcome === "needs-keys") {
    // Not being able to read a menu is our shortcoming, and no failure of the student's.
    run.skipped(item);
  } else {
    const message = new TestMessage([reason, "", ...shown].join("\n"));
    if (crash?.path && crash.line)
      message.location = new Location(Uri.file(join(folder, crash.path)), new Position(crash.line - 1, 0));
    run.failed(item, message);
  }
}
