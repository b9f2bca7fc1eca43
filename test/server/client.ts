import { spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { expect, onTestFinished } from "vitest";

/** `rubricate lsp` over stdio, as another editor would use it. */
export async function startServer(folder, program = "dist/cli.js", env = {}) {
  const server = spawn(process.execPath, [program, "lsp"], {
    stdio: ["pipe", "pipe", "inherit"],
    env: { ...process.env, ...env },
  });
  const connection = createProtocolConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const published = new Map();
  const uriOf = (path) => pathToFileURL(join(folder, path)).href;
  let version = 0;
  connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) =>
    published.set(uri, diagnostics),
  );
  connection.listen();
  onTestFinished(() => {
    connection.dispose();
    server.kill();
  });
  await connection.sendRequest("initialize", {
    processId: process.pid,
    rootUri: uriOf("."),
    capabilities: {},
  });
  await connection.sendNotification("initialized", {});

  return {
    uriOf,
    request: (method, params) => connection.sendRequest(method, params),
    open: (path, text) =>
      connection.sendNotification("textDocument/didOpen", {
        textDocument: {
          uri: uriOf(path),
          languageId: path.endsWith(".py") ? "python" : "yaml",
          version: ++version,
          text,
        },
      }),
    change: (path, text) =>
      connection.sendNotification("textDocument/didChange", {
        textDocument: { uri: uriOf(path), version: ++version },
        contentChanges: [{ text }],
      }),
    close: (path) =>
      connection.sendNotification("textDocument/didClose", { textDocument: { uri: uriOf(path) } }),
    /** Waits for a file's diagnostics, as `summarise` sees each, to be as expected. */
    expectDiagnostics: (path, summarise = (diagnostic) => diagnostic) =>
      expect.poll(() => published.get(uriOf(path))?.map(summarise), { timeout: 20_000 }),
  };
}
