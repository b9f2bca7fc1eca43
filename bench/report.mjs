import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";

export const atMost = (limit) => ({ atMost: limit });
export const atLeast = (limit) => ({ atLeast: limit });

/** A value that is missing or NaN rests on a tool that is missing, and counts as skipped. */
export function row(name, value, unit, { target, note } = {}) {
  if (!Number.isFinite(value)) return { name, value: null, unit, target, verdict: "skipped" };
  const met = value <= (target?.atMost ?? Infinity) && value >= (target?.atLeast ?? -Infinity);
  return { name, value, unit, target, verdict: target && (met ? "met" : "missed"), note };
}

export const megabytes = (name, bytes, details) => row(name, bytes / 1e6, "MB", details);

export function describeMachine(versions) {
  return {
    cpu: cpus()[0]?.model.trim(),
    cores: availableParallelism(),
    memory: `${Math.round(totalmem() / 2 ** 30)} GiB`,
    system: `${type()} ${process.arch}`,
    "load at start": Number(loadavg()[0].toFixed(1)),
    node: process.versions.node,
    ...versions,
  };
}

const amount = (value, unit) =>
  `${value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 })} ${unit}`;

function cellsOf({ name, value, unit, target, verdict = "", note = "" }) {
  const bound = target?.atMost === undefined ? "at least" : "at most";
  const wanted = target ? `${bound} ${amount(target.atMost ?? target.atLeast, unit)}` : "";
  return [name, value === null ? "" : amount(value, unit), wanted, verdict, note];
}

export function reportText({ machine, input, rows }) {
  const cells = [["Work", "Figure", "Target", "", ""], ...rows.map(cellsOf)];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  const padded = (cell, column) => cell[column === 1 ? "padStart" : "padEnd"](widths[column]);
  return [
    ...Object.entries({ ...machine, ...input }).map(([name, value]) => `${name}: ${value ?? "not found"}`),
    "",
    ...cells.map((line) => line.map(padded).join("  ").trimEnd()),
  ].join("\n");
}
