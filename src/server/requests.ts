import type { CancellationToken, Connection } from "vscode-languageserver/node";
import { Refusal } from "../core/refusal";
import {
  PROGRESS,
  type Outcome,
  type ParamsOf,
  type Progress,
  type Requests,
  type ResultOf,
} from "../protocol/requests";
import type { Task } from "../workflows/task";

export function answer<Method extends keyof Requests>(
  connection: Connection,
  method: Method,
  handler: (params: ParamsOf<Method>, task: Task) => ResultOf<Method> | Promise<ResultOf<Method>>,
): void {
  connection.onRequest(method, (params: ParamsOf<Method> & { ticket?: number }, token: CancellationToken) => {
    const { ticket } = params;
    const cancelling = new AbortController();
    token.onCancellationRequested(() => cancelling.abort());
    const progress = (what: string, done: number, total: number) => {
      if (ticket !== undefined)
        void connection.sendNotification(PROGRESS, { ticket, what, done, total } satisfies Progress);
    };
    return handler(params, { signal: cancelling.signal, progress, inBackground: true });
  });
}

/** A refusal is an answer, not a failure of the server. */
export async function refusable<Result>(work: () => Result | Promise<Result>): Promise<Outcome<Result>> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
}
