import { isAbsolute, relative, sep } from "node:path";

/** Whether `location` is the folder or lies under it, going by their names alone. */
export function isWithin(folder: string, location: string): boolean {
  const way = relative(folder, location);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
