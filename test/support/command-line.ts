import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const UNSET = { NO_COLOR: undefined, FORCE_COLOR: undefined, RUBRICATE_MARKER: undefined };

/** Runs the built program in `cwd`. `args` is a list, or words between spaces. */
export function rubricate(cwd, args, env = {}, program = PROGRAM) {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const options = { cwd, env: { ...process.env, ...UNSET, ...env }, maxBuffer: Infinity };
  return new Promise((resolve) => {
    execFile(process.execPath, [program, ...words], options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

export async function jsonFrom(cwd, args) {
  return JSON.parse((await rubricate(cwd, `${args} --format json`)).stdout);
}

export const CLEAN = 'print("hello")\n';
export const BREAKS = "while True:\n    break\n";
export const VAGUE = "q = input()\nprint(q)\n";

export const LAB = `format: 1
title: Lab
rules: { syntax-error: true, no-break: true }
conditions:
  - { id: runs, title: It runs, gates: work, rules: syntax-error }
sections:
  - id: work
    title: Work
    items:
      - { id: output, title: Output, points: 8, levels: [{ id: half, title: Half right, points: 4 }] }
  - id: style
    title: Style
    items:
      - { id: loops, title: Loops, points: 2, each: 0.5, rules: no-break }
late: { due: 2031-03-01T12:00, penalty: 10% }
grades: [{ from: 0, grade: fail }, { from: 50%, grade: pass }]
`;

/** The files of a class of two. */
export const CLASS = {
  "rubric.yaml": LAB,
  "submissions/ilse/lab.py": CLEAN,
  "submissions/tomo/lab.py": BREAKS,
};
