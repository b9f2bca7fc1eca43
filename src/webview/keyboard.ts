import type { Cursor, Line } from "./cursor";
import type { Command } from "./rows/row";

const PAGE = 10;

/** The key with its modifiers, as commands name it: "f", "R", "Ctrl+Enter". */
export function keyOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // Caps Lock must not turn "r", for one section, into "R", for all.
  const cased = key.length === 1 ? (shiftKey ? key.toUpperCase() : key.toLowerCase()) : key;
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${cased}`;
}

export function runCommand(command: Command, key: string, cursor: Cursor): void {
  command.run(key);
  if (command.advances) cursor.nextMark();
}

/** The commands of the cursor's row, then those of the rows that it is under which make sense from below. */
export function commandFor(key: string, line: Line | undefined): Command | undefined {
  const own = line?.row.commands?.find(({ keys }) => keys.includes(key));
  const inherits = key.length === 1 && !["a", "d"].includes(key);
  return own ?? (inherits && line?.parent ? commandFor(key, line.parent) : undefined);
}

/** The keys of any tree, and j and k. False if the key is none of them. */
export function navigate(key: string, cursor: Cursor): boolean {
  const { line } = cursor;
  if (!line) return false;
  const toggle = () => cursor.expand(line, !line.expanded);
  const moves: Partial<Record<string, () => void>> = {
    ArrowDown: () => cursor.move(1),
    j: () => cursor.move(1),
    ArrowUp: () => cursor.move(-1),
    k: () => cursor.move(-1),
    PageDown: () => cursor.move(PAGE),
    PageUp: () => cursor.move(-PAGE),
    End: () => cursor.move(Infinity),
    Home: () => cursor.move(-Infinity),
    ArrowRight: () => (line.expanded === false ? toggle() : cursor.move(line.expanded ? 1 : 0)),
    ArrowLeft: () => (line.expanded ? toggle() : cursor.moveTo(line.parent)),
    " ": toggle,
    Enter: toggle,
  };
  const move = moves[key];
  move?.();
  return move !== undefined;
}
