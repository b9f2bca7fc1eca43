const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");

const CHANGING = ["mkdir", "mkdtemp", "open", "write", "writeFile", "fsync", "rename", "copyFile", "cp"];
const REMOVING = ["rm", "rmdir", "unlink"];

/**
 * Calls `before({ name, path, writeHalf })` ahead of each call that changes anything under `root`. What it throws, the
 * call throws. Returns a function that ends this.
 */
exports.beforeEachWrite = (root, before) => {
  const opened = new Map();
  const restorers = [];
  let isInside = false;
  const watch = (owner, method, name) => {
    const original = owner[method];
    restorers.push(() => (owner[method] = original));
    owner[method] = (...args) => {
      if (isInside) return original(...args);
      const [first, second] = args;
      const place = ["rename", "copyFile", "cp"].includes(name) ? second : first;
      const path = typeof place === "number" ? opened.get(place) : String(place);
      const writeHalf = () =>
        name.startsWith("write") && original(first, second.slice(0, Math.floor(second.length / 2)));
      isInside = true;
      try {
        if (path?.startsWith(root) && !(name === "open" && (second ?? "r") === "r"))
          before({ name, path, writeHalf });
        const result = original(...args);
        if (name === "open") opened.set(result, path);
        return result;
      } finally {
        isInside = false;
      }
    };
  };
  for (const name of [...CHANGING, ...REMOVING]) watch(fs, `${name}Sync`, name);
  watch(fs.promises, "copyFile", "copyFile");
  syncBuiltinESMExports();
  return () => {
    for (const restore of restorers) restore();
    syncBuiltinESMExports();
  };
};

/** Fails a call as a full disk does: after taking what fits. */
exports.failAsFull = ({ name, path, writeHalf }) => {
  writeHalf();
  throw Object.assign(new Error("ENOSPC: no space left on device"), { code: "ENOSPC", syscall: name, path });
};
