import type { Connection } from "vscode-languageserver/node";
import { Refusal } from "../core/refusal";
import type { Outcome, ParamsOf, Requests, ResultOf } from "../protocol/requests";

export function answer<Method extends keyof Requests>(
  connection: Connection,
  method: Method,
  handler: (params: ParamsOf<Method>) => ResultOf<Method> | Promise<ResultOf<Method>>,
): void {
  connection.onRequest(method, (params: ParamsOf<Method>) => handler(params));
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
