import { Refusal } from "../core/refusal";
import type { Account } from "../protocol/class";
import type { OpenClass } from "./class";
import type { Task } from "./task";

export interface FeedbackOptions {
  readonly out: string;
  readonly sections?: readonly string[];
}

export function exportFeedback(group: OpenClass, { out }: FeedbackOptions, task: Task): Promise<Account> {
  task.progress?.("Writing feedback", 0, group.students.length);
  return Promise.reject(new Refusal(`Cannot write ${out} yet.`));
}

export function feedbackPageOf(group: OpenClass, student: string): string {
  throw new Refusal(`${group.rubric.title} has no feedback for ${student} yet.`);
}
