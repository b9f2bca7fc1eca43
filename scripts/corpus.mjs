// Shows which findings have changed on a folder of programs since a saved run.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Command } from "commander";

const SHOWN_A_RULE = 10;
// npm runs scripts in the project's root, and says here where the user was.
const typedPath = (path) => resolve(process.env.INIT_CWD ?? ".", path);

const command = new Command("npm run corpus --")
  .argument("<folder>", "a folder of Python programs", typedPath)
  .option("--save", "make this run the one to compare with; the first run always is")
  .option("--rubric <path>", "the rules to run", typedPath, resolve("scripts/every-rule.rubric.yaml"))
  .option("--saved-run <path>", "where the saved run is kept (default: under .corpus/)", typedPath)
  .option("--all", "list every change")
  .parse();
const [folder] = command.processedArgs;
const { save, rubric, savedRun = defaultPath(), all } = command.opts();

function defaultPath() {
  const name = createHash("sha256").update(`${folder}\n${command.opts().rubric}`).digest("hex").slice(0, 12);
  return join(".corpus", `${name}.json`);
}

function run() {
  if (!existsSync(folder)) command.error(`There is no folder ${folder}.`, { exitCode: 2 });
  const args = [resolve("dist/cli.js"), "check", "--rubric", rubric, "--format", "json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0 && status !== 1)
    command.error(stderr?.trim() || `Cannot check ${folder}.`, { exitCode: 2 });
  return JSON.parse(stdout).files.flatMap(({ path, error, findings }) => [
    ...(error === null
      ? []
      : [
          {
            path,
            line: 1,
            column: 1,
            rule: "(not checked)",
            confidence: "certain",
            subject: "",
            message: error,
          },
        ]),
    ...findings.map((finding) => ({ path, ...finding })),
  ]);
}

/** New (+), gone (-), or at the same place with another confidence or message (~). */
function changesBetween(before, after) {
  const byPlace = (findings) =>
    new Map(
      findings.map((one) => [JSON.stringify([one.rule, one.path, one.line, one.column, one.subject]), one]),
    );
  const [old, now] = [byPlace(before), byPlace(after)];
  const differs = (a, b) => a.confidence !== b.confidence || a.message !== b.message;
  return [
    ...[...old].filter(([place]) => !now.has(place)).map(([, one]) => ({ sign: "-", ...one })),
    ...[...now].flatMap(([place, one]) => {
      if (!old.has(place)) return [{ sign: "+", ...one }];
      return differs(old.get(place), one) ? [{ sign: "~", ...one }] : [];
    }),
  ];
}

function printChanges(changes) {
  for (const rule of [...new Set(changes.map((change) => change.rule))].sort()) {
    const own = changes.filter((change) => change.rule === rule);
    const count = (sign) => own.filter((change) => change.sign === sign).length;
    console.log(`${rule}: ${count("+")} new, ${count("-")} gone, ${count("~")} changed`);
    for (const { sign, path, line, column, confidence, message } of all ? own : own.slice(0, SHOWN_A_RULE)) {
      console.log(`  ${sign} ${path}:${line}:${column} ${confidence}: ${message}`);
    }
    if (!all && own.length > SHOWN_A_RULE)
      console.log(`  and ${own.length - SHOWN_A_RULE} more (--all lists them)`);
  }
  if (changes.length === 0) console.log("No finding has changed since the saved run.");
}

const findings = run();
const firstRun = !existsSync(savedRun);
if (!firstRun) printChanges(changesBetween(JSON.parse(readFileSync(savedRun, "utf8")), findings));
if (firstRun || save) {
  mkdirSync(dirname(savedRun), { recursive: true });
  writeFileSync(savedRun, JSON.stringify(findings));
  console.log(`Saved ${findings.length} findings in ${savedRun}, to compare later runs with.`);
}
