import { window, type QuickPickItem } from "vscode";
import { counted } from "../../core/text/wording";
import type { BankedComment } from "../../protocol/class";
import { searchBank } from "../../protocol/search";
import type { Score } from "../../protocol/view";
import { inert } from "../long-work";

type Choice = QuickPickItem & { comment: BankedComment };

/** A comment from the bank, or a new one as typed. */
export function pickComment(
  title: string,
  bank: readonly BankedComment[],
  typed = "",
): Promise<BankedComment | undefined> {
  const list = window.createQuickPick<Choice>();
  const fill = (query: string) => {
    const text = query.trim();
    const found = searchBank(bank, text).map((comment) => ({
      comment,
      label: inert(comment.text),
      description: comment.uses > 0 ? counted(comment.uses, "student") : undefined,
      alwaysShow: true,
    }));
    const isNew = text !== "" && !bank.some((comment) => comment.text === text);
    const own = {
      comment: { text, uses: 0, items: [] },
      label: inert(text),
      description: "new comment",
      alwaysShow: true,
    };
    list.items = isNew ? [own, ...found] : found;
  };
  list.title = title;
  list.placeholder = "Type a comment, or search the class's comments";
  list.ignoreFocusOut = true;
  list.value = typed;
  fill(typed);
  list.onDidChangeValue(fill);
  list.show();
  return new Promise((resolve) => {
    list.onDidAccept(() => {
      resolve(list.selectedItems[0]?.comment);
      list.hide();
    });
    list.onDidHide(() => {
      resolve(undefined);
      list.dispose();
    });
  });
}

/** Null for no item, and undefined if the marker backed out. */
export async function pickItem({ conditions, sections }: Score): Promise<string | null | undefined> {
  const choices = [
    { id: null, label: "No item" },
    ...conditions.map(({ id, title }) => ({ id, label: inert(title) })),
    ...sections.flatMap((section) =>
      section.items.map(({ id, title }) => ({ id, label: inert(title), description: inert(section.title) })),
    ),
  ];
  return (
    await window.showQuickPick(choices, {
      title: "Tie the comment to a rubric item",
      matchOnDescription: true,
    })
  )?.id;
}
