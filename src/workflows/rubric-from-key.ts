import { Refusal } from "../core/refusal";
import type { Account } from "../protocol/class";

export function rubricFromKey(folder: string, key: { path: string } | { text: string }): Promise<Account> {
  return Promise.reject(new Refusal(`Cannot yet read ${"path" in key ? key.path : "a key"} into ${folder}.`));
}
