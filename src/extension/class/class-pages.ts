import { commands, window, type Disposable } from "vscode";
import type { Pages } from "../author/pages";
import type { CurrentView } from "../current-view";
import type { LongWork } from "../long-work";
import type { Server } from "../server";
import type { CurrentClass } from "./current-class";

export function registerClassPages(
  server: Server,
  current: CurrentView,
  group: CurrentClass,
  work: LongWork,
  pages: Pages,
): Disposable[] {
  return [
    commands.registerCommand("rubricate.showReport", async () => {
      const { root, filter } = group;
      const sections = filter.sections?.length ? filter.sections : undefined;
      const report =
        root === undefined
          ? undefined
          : await work.run("Making the report", "rubricate/report", { root, sections });
      if (report) pages.show("Class report", report.html);
    }),
    commands.registerCommand("rubricate.previewFeedback", async () => {
      const { view } = current;
      if (view.kind !== "marking") void window.showInformationMessage("Choose a student first.");
      else await pages.follow("Feedback", () => server.request("rubricate/feedback", view.target));
    }),
  ];
}
