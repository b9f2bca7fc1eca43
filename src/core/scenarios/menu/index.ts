import { bestFits, type Choice } from "./choice";
import type { MenuOption } from "./option";
import { readOptions } from "./read-options";

export type { Choice };
export { readOptions };

/**
 * The key of the one option on the screen that fits the choice. A wrong key would fail a correct program,
 * so if none fits, or two fit equally, the answer is the options that were seen.
 */
export function findKey(screen: string, choice: Choice): { key: string } | { options: MenuOption[] } {
  const options = readOptions(screen);
  const [best, rival] = bestFits(options, choice);
  return best && !rival ? { key: best.key } : { options };
}
