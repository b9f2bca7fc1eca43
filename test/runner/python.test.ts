import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, symlinkSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { Refusal } from "../../src/core/refusal";
import { findPython } from "../../src/runner/python";
import { folderWith, writeFiles } from "../support/folder";
import { firstPause, guarded, sandboxed } from "./machines";

const onUnix = test.skipIf(process.platform === "win32");

afterEach(() => vi.unstubAllEnvs());

function folderWithCommand(name, script) {
  const folder = folderWith({ [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, name), 0o755);
  return folder;
}

test("refuses a named interpreter that does not work, though another would", async () => {
  const missing = join(folderWith(), "python3");
  await expect(findPython(missing)).rejects.toThrow(`"${missing}" is not a working Python`);
  vi.stubEnv("RUBRICATE_PYTHON", missing);
  await expect(findPython()).rejects.toThrow(Refusal);
  expect((await findPython(guarded.executable)).executable).toBe(guarded.executable);
});

onUnix("says how to get Python, and never looks through the current folder", async () => {
  const folder = folderWithCommand("python3", ': > "$0.ran"');
  vi.stubEnv("RUBRICATE_PYTHON", "");
  vi.stubEnv("PATH", ["", ".", relative(".", folder)].join(delimiter));
  await expect(findPython()).rejects.toThrow("python.org/downloads");
  expect(existsSync(join(folder, "python3.ran"))).toBe(false);
});

onUnix("passes over a stand-in and an old version", async () => {
  const old = JSON.stringify({ ...guarded, version: [3, 7, 9] });
  const folders = [folderWithCommand("python3", "exit 49"), folderWithCommand("python3", `echo '${old}'`)];
  const real = folderWithCommand("python", `exec "${guarded.executable}" "$@"`);
  vi.stubEnv("RUBRICATE_PYTHON", "");
  vi.stubEnv("PATH", [...folders, real].join(delimiter));
  expect(await findPython()).toMatchObject({ executable: guarded.executable, version: guarded.version });
});

onUnix("falls back on the guard where bubblewrap cannot work", async () => {
  const folder = folderWithCommand("bwrap", "exit 1");
  symlinkSync(guarded.executable, join(folder, "python3"));
  vi.stubEnv("PATH", folder);
  expect((await findPython("python3")).protection.kind).toBe("guard");
});

onUnix("runs in a virtual environment, with its packages", async () => {
  const folder = folderWith();
  execFileSync(guarded.executable, ["-m", "venv", "--without-pip", folder]);
  const python = await findPython(join(folder, "bin", "python"));
  writeFiles(
    python.libraries.find((path) => path.startsWith(folder)),
    { "course.py": "CODE = 217" },
  );
  expect(python.protection).toEqual((sandboxed ?? guarded).protection);
  expect((await firstPause(python, "import course\nprint(course.CODE)")).output).toBe("217\n");
});

test("refuses, rather than blame the program, when Python does not start", async () => {
  const python = { ...guarded, executable: join(folderWith(), "python3") };
  await expect(firstPause(python, "print(1)")).rejects.toThrow("Python did not start");
});
