import {
  CancellationTokenSource,
  languages,
  ProgressLocation,
  Uri,
  window,
  workspace,
  type Disposable,
  type ViewColumn,
} from "vscode";
import { messageOf } from "../core/refusal";
import type { Account } from "../protocol/class";
import type { ParamsOf, Progress, Requests, ResultOf } from "../protocol/requests";
import { Cancelled } from "../workflows/task";
import type { Server } from "./server";

const SCHEME = "rubricate-account";
/** Unlike plain text, it wraps, and draws no warning box round the accents in a name. */
const LANGUAGE = "rubricate-account";
/** Work that ends sooner shows no progress, which would only flash. */
export const QUICK_MS = 500;
/** A longer list goes after the short ones, which it would hide. */
const SCREENFUL = 30;

export type Done<Method extends keyof Requests> = Exclude<ResultOf<Method>, { refused: string }>;

/** Runs requests that take a while, with progress and a way to cancel, and shows what they did. */
export class LongWork implements Disposable {
  private readonly accounts: string[] = [];
  private readonly provider = workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ query }) =>
      this.accounts[Number(query)] ?? "This account is no longer kept.",
  });

  constructor(private readonly server: Server) {}

  /** Undefined if it was refused, which the user has been told. */
  async run<Method extends keyof Requests>(
    title: string,
    method: Method,
    params: ParamsOf<Method>,
  ): Promise<Done<Method> | undefined> {
    const cancelling = new CancellationTokenSource();
    let report: ((message: string) => void) | undefined;
    const onProgress = ({ what, done, total }: Progress) =>
      report?.(`${what === title ? "" : `${what}, `}${done} of ${total}`);
    const request = this.server
      .request(method, params, { token: cancelling.token, onProgress })
      .catch((error: unknown) => ({ refused: messageOf(error) }));
    const showing = setTimeout(() => {
      void window.withProgress(
        { title, location: ProgressLocation.Notification, cancellable: true },
        (progress, token) => {
          report = (message) => progress.report({ message });
          token.onCancellationRequested(() => cancelling.cancel());
          return request;
        },
      );
    }, QUICK_MS);

    const outcome = await request;
    clearTimeout(showing);
    if (!("refused" in outcome)) return outcome as Done<Method>;
    if (cancelling.token.isCancellationRequested && outcome.refused === new Cancelled().message)
      void window.showInformationMessage(`${title} was cancelled.`);
    else void window.showErrorMessage(inert(outcome.refused));
    return undefined;
  }

  /** The details open by themselves when something in them needs a person. */
  async show(title: string, account: Account | undefined, viewColumn?: ViewColumn): Promise<void> {
    if (!account) return;
    const parts = account.parts.filter(({ lines }) => lines.length > 0).sort((a, b) => rankOf(a) - rankOf(b));
    const texts = parts.map(({ title, lines }) =>
      [`${title} (${lines.length})`, ...lines.map((line) => `  ${line}`)].join("\n"),
    );
    const query = String(this.accounts.push(`${[account.summary, ...texts].join("\n\n")}\n`) - 1);
    const open = async () => {
      const document = await workspace.openTextDocument(
        Uri.from({ scheme: SCHEME, path: `/${title}`, query }),
      );
      // Not a preview, which the next file to open would replace.
      await window.showTextDocument(await languages.setTextDocumentLanguage(document, LANGUAGE), {
        preview: false,
        viewColumn,
      });
    };

    const urgent = parts.some(({ needsAttention }) => needsAttention);
    if (urgent) await open();
    const buttons = urgent || parts.length === 0 ? [] : ["Details"];
    void window
      .showInformationMessage(inert(account.summary), ...buttons)
      .then((choice) => (choice ? open() : undefined));
  }

  dispose(): void {
    this.provider.dispose();
  }
}

function rankOf({ needsAttention, lines }: Account["parts"][number]): number {
  return (needsAttention ? 0 : 2) + (lines.length > SCREENFUL ? 1 : 0);
}

/** Labels draw `$(name)` as an icon and notifications run `[text](command:…)`, and a student's name is neither. */
export function inert(text: string): string {
  return text.replace(/([$\]])\(/g, "$1\u200B(");
}
