import { join } from "node:path";
import { Refusal } from "../core/refusal";
import { isClutter } from "./class-folder";

const LIMITS = { bytes: 2 * 1024 ** 3, entries: 100_000 };

/** A file of a zip or folder, copied to where it can be looked at. */
export interface Unpacked {
  /** As the archive has it, with `/` between folders. It is never used as a path. */
  readonly name: string;
  readonly location: string;
}

export interface Archive {
  readonly files: readonly Unpacked[];
  /** The names of clutter, which is not unpacked. */
  readonly ignored: readonly string[];
}

/** Goes through items in order, giving the caller a chance to show progress and to stop. */
export type Pace = <Item, Result>(
  items: readonly Item[],
  step: (item: Item) => Result | Promise<Result>,
) => Promise<Result[]>;

/** What is wrong with one archive, as a phrase that follows its name. */
export class BadArchive extends Error {}

/** A folder to unpack into, with one allowance for a download and all the zips inside it. */
export class Scratch {
  #bytes = 0;
  #entries = 0;
  #names = 0;

  constructor(private readonly folder: string) {}

  /** A path that nothing has yet. */
  fresh(): string {
    return join(this.folder, String(this.#names++));
  }

  /** Call before unpacking. `what` is blamed if the allowance runs out. */
  spend(what: string, { bytes = 0, entries = 0 }): void {
    this.#bytes += bytes;
    this.#entries += entries;
    const over = (limit: string) =>
      new Refusal(`${what} takes the download past the limit of ${limit}. Nothing was imported.`);
    if (this.#bytes > LIMITS.bytes) throw over("2 GB unpacked");
    if (this.#entries > LIMITS.entries) throw over("100,000 entries");
  }
}

export function holdsClutter(path: string): boolean {
  return path.split("/").some(isClutter);
}
