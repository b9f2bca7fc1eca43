// `npm install --global git+…` first links the package to its temporary clone, then unpacks the real thing through that
// link and deletes the clone. Putting a folder in the link's place lets the install survive.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const {
  npm_config_global_prefix: prefix,
  npm_package_name: name,
  _PACOTE_NO_PREPARE_: stillLinking,
} = process.env;
const clone = realpathSync(".");

if (prefix && name && !stillLinking && basename(clone).startsWith("git-clone")) {
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && realpathSync(installed) === clone) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
