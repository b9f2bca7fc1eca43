import { Refusal } from "../../core/refusal";
import type { Account } from "../../protocol/class";
import type { OpenClass } from "../class";
import type { Task } from "../task";

export function importClass(
  group: OpenClass,
  sources: { download?: string; gradebook?: string },
  task: Task,
): Promise<Account> {
  throw new Refusal(`Cannot import yet: ${JSON.stringify([group.root, sources, task])}`);
}
