// Lets `npm start`, `npm test` and an install from a git URL work on a fresh clone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled(name, locked) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === locked[`node_modules/${name}`]?.version;
}

const locked = readJson("package-lock.json").packages;
if (!Object.keys(readJson("package.json").devDependencies).every((name) => isInstalled(name, locked))) {
  console.error("Installing dependencies…");
  // An enclosing `npm install --global` or `npm pack --dry-run` passes its flags down through the environment.
  const flags =
    "--include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --global=false --location=project --prefix=.";
  const { status } = spawnSync(`npm ci ${flags}`, {
    shell: true,
    stdio: ["ignore", process.stderr, "inherit"],
  });
  process.exitCode = status ?? 1;
}
