// A tour for someone who has just cloned the project.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

const DEMO = "demo";
const STUDENT = "dov-okonkwo";
const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
const vsix = `${name}-${version}.vsix`;

function node(args, { cwd, stdio = "inherit", highestStatus = 0 } = {}) {
  const { status } = spawnSync(process.execPath, args, { cwd, stdio });
  if (status === null || status > highestStatus) process.exit(status ?? 1);
}

function rubricate(...args) {
  console.log(`\n$ rubricate ${args.join(" ")}\n`);
  // `check` exits with 1 when it finds something, as it does here.
  node([resolve("dist/cli.js"), ...args], { cwd: DEMO, highestStatus: 1 });
}

// The shell finds `code.cmd` on Windows.
const code = (args) => spawnSync(`code ${args}`, { shell: true, stdio: "ignore" }).status === 0;

node(["scripts/build.mjs"]);
// Marks go in a copy, which is kept from one run to the next.
const firstRun = !existsSync(DEMO);
if (firstRun) cpSync("examples/guessing-game", DEMO, { recursive: true });

rubricate("check", "my-work");
if (firstRun) rubricate("mark", STUDENT, "--set", "ending=half", "--accept-suggestions", "--rest", "--done");
rubricate("status", STUDENT);
rubricate("status");

node(["scripts/package.mjs"], { stdio: ["ignore", "ignore", "inherit"] });
const steps = [`--install-extension ${vsix} --force`, `${DEMO} ${DEMO}/my-work/guess.py`];
if (steps.every(code)) {
  console.log(`\nInstalled ${vsix} and opened ${DEMO}/ in VS Code.`);
} else {
  console.log(`\nPackaged ${vsix}. To see the example in VS Code, run:\n`);
  for (const step of steps) console.log(`  code ${step}`);
  console.log(`\nOr choose "Extensions: Install from VSIX…" in VS Code, then open the ${DEMO} folder.`);
}
