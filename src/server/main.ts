import { TextDocument } from "vscode-languageserver-textdocument";
import {
  CodeActionKind,
  createConnection,
  DidChangeWatchedFilesNotification,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import type { InitializationOptions } from "../protocol/requests";
import { loadParser, VERSION } from "../storage/installation";
import { tuneV8 } from "../storage/tune-v8";
import { serveAuthoring } from "./authoring";
import { serveChecklist } from "./checklist";
import { serveClasses } from "./classes";
import { serveDiagnostics } from "./diagnostics";
import { serveFixes } from "./fixes";
import { serveHover } from "./hover";
import { serveLms } from "./lms";
import { serveReference } from "./reference";
import { RUBRIC_CAPABILITIES, serveRubricEditing } from "./rubric-editing";
import { serveRunning } from "./running";
import { Workspace } from "./workspace";

const WATCHED = ["**/*.{py,yaml,yml,md}", "**/{marks,lms,lms/students}/*.json", "**/submissions/**"];

tuneV8();

const connection = createConnection();
const documents = new TextDocuments(TextDocument);

connection.onInitialize(async ({ capabilities, initializationOptions }) => {
  const workspace = new Workspace(documents, await loadParser());
  serveDiagnostics(connection, workspace);
  serveHover(connection, workspace);
  serveFixes(connection, workspace, (initializationOptions ?? {}) as InitializationOptions);
  serveRubricEditing(connection, workspace);
  serveChecklist(connection, workspace);
  serveClasses(connection, workspace);
  serveLms(connection, workspace);
  serveAuthoring(connection, workspace);
  serveRunning(connection, workspace);
  serveReference(connection);

  connection.onInitialized(() => {
    if (!capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = WATCHED.map((globPattern) => ({ globPattern }));
    // Without watchers, a change on disk still shows at the next edit.
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => undefined);
  });
  connection.onDidChangeWatchedFiles(() => workspace.changed());

  return {
    serverInfo: { name: "Rubricate", version: VERSION },
    capabilities: {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
      ...RUBRIC_CAPABILITIES,
      hoverProvider: true,
      codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
    },
  };
});

documents.listen(connection);
connection.listen();
