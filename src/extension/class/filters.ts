import { commands, QuickPickItemKind, window, type Disposable, type QuickPickItem } from "vscode";
import { isInSection, sectionNames } from "../../core/lms/sections";
import { STATES } from "../../protocol/phrases";
import type { MarkingState } from "../../protocol/view";
import { inNaturalOrder } from "../../storage/class-folder";
import { inert } from "../long-work";
import type { CurrentClass } from "./current-class";

type Choice = QuickPickItem & { section?: string; state?: MarkingState };

export function registerFilters(group: CurrentClass): Disposable[] {
  return [
    commands.registerCommand("rubricate.filterClass", () => filterClass(group)),
    commands.registerCommand("rubricate.searchClass", () => searchClass(group)),
  ];
}

async function filterClass(group: CurrentClass): Promise<void> {
  const { filter } = group;
  const students = group.view?.students ?? [];
  const sections = [
    ...new Set([...students.flatMap(({ section }) => sectionNames(section)), ...(filter.sections ?? [])]),
  ];
  const count = (passes: (student: (typeof students)[number]) => boolean) =>
    String(students.filter(passes).length);
  const choices: Choice[] = [
    { label: "Section", kind: QuickPickItemKind.Separator },
    ...sections.sort(inNaturalOrder).map((section) => ({
      section,
      label: inert(section),
      description: count((student) => isInSection(student.section, [section])),
      picked: filter.sections?.includes(section),
    })),
    { label: "State", kind: QuickPickItemKind.Separator },
    ...(Object.keys(STATES) as MarkingState[]).map((state) => ({
      state,
      label: `$(${STATES[state].icon}) ${STATES[state].label}`,
      description: count((student) => student.state === state),
      picked: filter.states?.includes(state),
    })),
  ];
  const picked = await window.showQuickPick(choices, {
    title: "Show only",
    placeHolder: "Tick nothing to show everyone",
    canPickMany: true,
  });
  if (!picked) return;
  await group.changeFilter({
    sections: picked.flatMap(({ section }) => section ?? []),
    states: picked.flatMap(({ state }) => state ?? []),
  });
}

/** The list narrows with each letter. Escape clears the search. */
function searchClass(group: CurrentClass): void {
  const box = window.createInputBox();
  let accepted = false;
  box.title = "Search the class";
  box.placeholder = "Part of a name or id";
  box.value = group.filter.search ?? "";
  box.onDidChangeValue((search) => group.changeFilter({ search }));
  box.onDidAccept(() => {
    accepted = true;
    box.hide();
  });
  box.onDidHide(() => {
    if (!accepted) void group.changeFilter({ search: "" });
    box.dispose();
  });
  box.show();
}
