import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { launchOf } from "../../src/runner/launch";
import { Scratch } from "../../src/runner/scratch";
import { contentsOf, folderWith } from "../support/folder";
import { firstPause, sandboxed, submissionOf, underEachProtection, unguardedChild, using } from "./machines";

const onLinux = test.runIf(process.platform === "linux");
const withLinks = test.skipIf(process.platform === "win32");
const quoted = JSON.stringify;

function classFolder() {
  const folder = folderWith({ "marks/ottoline.json": "12" });
  return { folder, marks: join(folder, "marks", "ottoline.json"), before: contentsOf(folder) };
}

async function loopbackServer() {
  const connected = vi.fn((socket) => socket.destroy());
  const server = createServer(connected).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return {
    connected,
    connect: `import socket; socket.socket().connect(("127.0.0.1", ${server.address().port}))`,
  };
}

function isRunning(mark) {
  return readdirSync("/proc").some((id) => {
    try {
      return /^\d+$/.test(id) && readFileSync(`/proc/${id}/cmdline`, "utf8").includes(mark);
    } catch {
      return false;
    }
  });
}

underEachProtection((python) => {
  test.each([
    "open(marks, 'w').write('59')",
    "pathlib.Path(marks).write_text('59')",
    "os.remove(marks)",
    "os.replace('game.py', marks)",
    "shutil.copy('game.py', marks)",
    "shutil.rmtree(os.path.dirname(marks))",
    "os.symlink(marks, 'link'); open('link', 'w')",
    "os.system('echo 59 > ' + marks)",
    "subprocess.run([sys.executable, '-V'])",
  ])("refuses %s", async (attempt) => {
    const { folder, marks, before } = classFolder();
    const source = `import os, pathlib, shutil, subprocess, sys\nmarks = ${quoted(marks)}\n${attempt}`;
    const { crash } = await firstPause(python, source);
    expect(crash).toMatchObject({ exception: expect.stringContaining("Rubricate does not let"), line: 3 });
    expect(contentsOf(folder)).toEqual(before);
  });

  test("refuses a connection", async () => {
    const { connected, connect } = await loopbackServer();
    expect((await firstPause(python, connect)).crash.exception).toContain("use the network");
    expect(connected).not.toHaveBeenCalled();
  });

  test("passes on none of our environment", async () => {
    vi.stubEnv("MARKER_NOTE", "private");
    onTestFinished(() => void vi.unstubAllEnvs());
    expect((await firstPause(python, "import os\nprint(os.getenv('MARKER_NOTE'))")).output).toBe("None\n");
  });

  test("does not copy an untrusted link", async () => {
    const { files } = submissionOf("import os\nprint(os.listdir())");
    files.push({ path: "peek.txt", location: classFolder().marks, untrustedLink: true });
    expect((await firstPause(python, "", { files })).output).toBe("['game.py']\n");
  });

  withLinks("neither provides nor reads through a link, and caps what it reads", () => {
    const { folder, marks, before } = classFolder();
    const source = "import os\nwith open('big', 'w') as f: f.write('x' * 1000000)\ninput(os.getcwd())";
    return using(python, source, async (machine) => {
      const { output: scratch } = await machine.start();
      symlinkSync(marks, join(scratch, "save.txt"));
      symlinkSync(join(folder, "marks"), join(scratch, "saves"));
      const written = await machine.writtenFiles();
      expect([...written].map(([name, text]) => [name, text.length])).toEqual([["big", 256 * 1024]]);
      await machine.provide("save.txt", "59");
      await machine.provide("saves/ottoline.json", "59");
      await expect(machine.provide(marks, "59")).rejects.toThrow("outside");
      await expect(machine.provide("../escaped.txt", "59")).rejects.toThrow("outside");
      expect(contentsOf(folder)).toEqual(before);
    });
  });

  onLinux.each(["", "input()"])("ends a child with the run, when the program goes on to %j", async (last) => {
    const mark = crypto.randomUUID();
    const source = `${unguardedChild(`import time; time.sleep(100) # ${mark}`)}input()\n${last}`;
    await using(python, source, async (machine) => {
      await machine.start();
      await expect.poll(() => isRunning(mark), { timeout: 20_000 }).toBe(true);
      await machine.answer("");
    });
    await expect.poll(() => isRunning(mark), { timeout: 20_000 }).toBe(false);
  });

  onLinux("ends a looping program and its child when the process that started them is killed", async () => {
    const mark = crypto.randomUUID();
    const source = `${unguardedChild(`import time; time.sleep(100) # ${mark}`)}while True: pass`;
    const scratch = new Scratch(submissionOf(source).files, "game.py");
    onTestFinished(() => scratch.remove());
    const starter = `const { command, args, cwd, env } = JSON.parse(process.argv[1]);
      require("child_process").spawn(command, args, { cwd, env, detached: true }).stdin.write("token\\n");`;
    const parent = spawn(process.execPath, ["-e", starter, quoted(launchOf(python, scratch, ["1", "60"]))]);
    onTestFinished(() => void parent.kill());
    await expect.poll(() => isRunning(mark), { timeout: 20_000 }).toBe(true);
    parent.kill("SIGKILL");
    await expect.poll(() => isRunning(mark) || isRunning(scratch.program), { timeout: 20_000 }).toBe(false);
  });
});

describe.skipIf(!sandboxed)("bubblewrap, where the guard does not reach", () => {
  const outputOfChild = async (code) =>
    (await firstPause(sandboxed, `${unguardedChild(code)}os.waitpid(child, 0)`)).output;

  test("shows no class folder", async () => {
    const { folder, marks, before } = classFolder();
    expect(await outputOfChild(`open(${quoted(marks)}, "w")`)).toContain("FileNotFoundError");
    expect(contentsOf(folder)).toEqual(before);
  });

  test("has no network", async () => {
    const { connected, connect } = await loopbackServer();
    expect(await outputOfChild(connect)).toContain("ConnectionRefusedError");
    expect(connected).not.toHaveBeenCalled();
  });

  test.each(["class", "lib/class"])("hides a class folder at %s under Python's prefix", async (place) => {
    const game = `${place}/submissions/ottoline/game.py`;
    const prefix = folderWith({
      "lib/needed.txt": "",
      [`${place}/marks/ottoline.json`]: "12",
      [game]: "import os\nfor _ in range(2): print(os.path.exists(input()))",
    });
    const python = { ...sandboxed, prefixes: [...sandboxed.prefixes, prefix] };
    const marks = join(prefix, place, "marks/ottoline.json");
    const play = async (machine) => {
      await machine.start();
      expect((await machine.answer(join(prefix, "lib/needed.txt"))).output).toBe("True\n");
      expect((await machine.answer(marks)).output).toBe("False\n");
    };
    expect(existsSync(marks)).toBe(true);
    await using(python, "", play, { files: [{ path: "game.py", location: join(prefix, game) }] });
  });
});
