import { EventEmitter, type ExtensionContext } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";
import {
  CHANGED,
  type InitializationOptions,
  type ParamsOf,
  type Requests,
  type ResultOf,
} from "../protocol/requests";

/** The language server. It starts at the first request, so a project with no rubric never pays for it. */
export class Server {
  private readonly changes = new EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private client: Promise<LanguageClient> | undefined;

  constructor(private readonly context: ExtensionContext) {}

  async request<Method extends keyof Requests>(
    method: Method,
    params: ParamsOf<Method>,
  ): Promise<ResultOf<Method>> {
    this.client ??= this.start();
    return (await this.client).sendRequest(method, params);
  }

  async stop(): Promise<void> {
    await (await this.client)?.stop();
  }

  private async start(): Promise<LanguageClient> {
    const client = new LanguageClient(
      "rubricate",
      "Rubricate",
      { module: this.context.asAbsolutePath("dist/server.js"), transport: TransportKind.ipc },
      {
        documentSelector: [
          { scheme: "file", language: "python" },
          { scheme: "file", pattern: "**/*.{yaml,yml}" },
        ],
        initializationOptions: { selectsNames: true } satisfies InitializationOptions,
      },
    );
    client.onNotification(CHANGED, () => this.changes.fire());
    await client.start();
    return client;
  }
}
