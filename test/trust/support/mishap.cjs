// Preloaded into the built program, where it brings about the MISHAP of the environment.
const fs = require("node:fs");
const { beforeEachWrite, failAsFull } = require("./writes.cjs");

const { kind, root, at = 0, call, gate } = JSON.parse(process.env.MISHAP);

const MISHAPS = {
  kill({ writeHalf }) {
    writeHalf();
    process.kill(process.pid, "SIGKILL");
  },
  fail: failAsFull,
  /** Says that it has come this far, and stands still until the gate opens. */
  stall() {
    fs.writeFileSync(`${gate}/${process.pid}`, "");
    while (!fs.existsSync(`${gate}/open`)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  },
};

let count = 0;
beforeEachWrite(root, (write) => {
  if ((call ?? write.name) === write.name && count++ === at) MISHAPS[kind](write);
});
