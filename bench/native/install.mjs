import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL(".", import.meta.url));
const loads = () => spawnSync(process.execPath, ["-e", "require('tree-sitter')"], { cwd }).status === 0;

/** False if the binding has no build for this machine and cannot be compiled on it. */
export function installNativeParser() {
  if (loads()) return true;
  console.error("Installing the native parser, which may have to be compiled…");
  // With Node's own headers, the compiler needs no download.
  const prefix = join(realpathSync(process.execPath), "../..");
  const headers = existsSync(join(prefix, "include/node/node_api.h")) && { npm_config_nodedir: prefix };
  spawnSync("npm ci --include=dev --no-audit --no-fund --loglevel=error --prefix=.", {
    cwd,
    env: { ...process.env, ...headers },
    shell: true,
    stdio: ["ignore", "ignore", "inherit"],
  });
  return loads();
}
