// Preloaded into the built program. Under BLIND_ROOT, names are found whatever their case or Unicode form, as on a Mac.
const fs = require("node:fs");
const { join, sep } = require("node:path");

const root = process.env.BLIND_ROOT;
const { readdirSync } = fs;
const fold = (name) => name.toLowerCase().normalize();

function nameIn(folder, name) {
  try {
    return readdirSync(folder).find((one) => fold(one) === fold(name)) ?? name;
  } catch {
    return name;
  }
}

function found(path) {
  if (typeof path !== "string" || !path.startsWith(root + sep)) return path;
  const names = path.slice(root.length + 1).split(sep);
  return names.reduce((folder, name) => join(folder, nameIn(folder, name)), root);
}

for (const [name, original] of Object.entries(fs).filter(([name]) => name.endsWith("Sync")))
  fs[name] = Object.assign((...args) => original(...args.map(found)), original);
