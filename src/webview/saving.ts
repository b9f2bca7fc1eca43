import { useRef, useState } from "preact/hooks";
import type { MarkRequest } from "../protocol/requests";
import { send, useHostMessages } from "./host";

interface Attempt {
  readonly ticket: number;
  readonly request: MarkRequest;
  /** Whose mark it is, since the panel may have moved on by the time that it fails. */
  readonly name: string;
  /** Called on a refusal. True if it has explained it, and nothing was lost. */
  readonly explains?: () => boolean;
}

export interface Failure extends Attempt {
  readonly reason: string;
}

export interface Saving {
  readonly pending: boolean;
  readonly failures: readonly Failure[];
  readonly save: (request: MarkRequest, name: string, explains?: () => boolean) => void;
  /** Waits for the edits that are on their way. False if one was refused. */
  readonly settled: () => Promise<boolean>;
  readonly forget: (failure: Failure) => void;
}

/** An edit that failed stays in sight, with what was typed, until it is tried again or put away. */
export function useSaving(): Saving {
  const tickets = useRef(0);
  const attempts = useRef(new Map<number, Attempt>());
  const waiting = useRef<((saved: boolean) => void)[]>([]);
  const [pending, setPending] = useState(false);
  const [failures, setFailures] = useState<readonly Failure[]>([]);

  useHostMessages((message) => {
    if (message.type !== "marked") return;
    const { ticket, refused } = message;
    const attempt = attempts.current.get(ticket);
    attempts.current.delete(ticket);
    setPending(attempts.current.size > 0);
    if (refused !== undefined || attempts.current.size === 0) {
      for (const resolve of waiting.current.splice(0)) resolve(refused === undefined);
    }
    if (!attempt || (refused !== undefined && attempt.explains?.())) return;
    setFailures((earlier) => [
      ...earlier.filter((failure) => subjectOf(failure) !== subjectOf(attempt)),
      ...(refused === undefined ? [] : [{ ...attempt, reason: refused }]),
    ]);
  });

  return {
    pending,
    failures,
    save(request, name, explains) {
      const ticket = ++tickets.current;
      attempts.current.set(ticket, { ticket, request, name, explains });
      setPending(true);
      send({ type: "mark", ticket, request });
    },
    settled: () =>
      new Promise((resolve) => (attempts.current.size === 0 ? resolve(true) : waiting.current.push(resolve))),
    forget: (failure) => setFailures((earlier) => earlier.filter((other) => other !== failure)),
  };
}

/** A later edit of the same thing takes the place of one that failed. */
function subjectOf({ request: { target, edit } }: Attempt): string {
  const things =
    typeof edit === "string"
      ? "history"
      : edit.map((action) => [
          action.type,
          "id" in action && action.id,
          "findings" in action && action.findings,
        ]);
  return JSON.stringify([target.root, target.student, things]);
}
