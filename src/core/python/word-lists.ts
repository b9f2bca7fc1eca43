/** The entries of a list that is written with spaces and line ends between them. */
export function spaced(list: string): string[] {
  return list.trim().split(/\s+/);
}
