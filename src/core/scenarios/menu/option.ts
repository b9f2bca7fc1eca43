export interface MenuOption {
  /** What to type, in the case in which it was shown. */
  readonly key: string;
  readonly text: string;
}

export function sameKey(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
