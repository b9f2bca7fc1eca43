import type { Action, MarkingState, MarkTarget, View } from "./view";

export interface MarkRequest {
  readonly target: MarkTarget;
  readonly edit: readonly Action[] | "undo" | "redo";
}

/** A request that the server turned down says why, in the user's words. */
export type Outcome<Result = unknown> = Result | { readonly refused: string };

export interface StudentSummary {
  readonly id: string;
  readonly name: string;
  readonly state: MarkingState;
  readonly total: string | null;
  readonly max: string;
  readonly folder: string;
  /** The file to show first. */
  readonly mainFile: string | null;
}

/** The server's own requests, beyond the Language Server Protocol. */
export interface Requests {
  "rubricate/view": (params: { folder: string }) => View;
  "rubricate/mark": (params: MarkRequest & { marker?: string }) => Outcome<{ saved: true }>;
  "rubricate/students": (params: { folder: string }) => Outcome<{ students: StudentSummary[] }>;
  "rubricate/rules": (params: object) => { id: string; title: string; explanation: string }[];
  "rubricate/presets": (params: object) => { name: string; title: string; description: string }[];
  "rubricate/init": (params: { folder: string; preset: string }) => Outcome<{ path: string }>;
}

export type ParamsOf<Method extends keyof Requests> = Parameters<Requests[Method]>[0];
export type ResultOf<Method extends keyof Requests> = ReturnType<Requests[Method]>;

/** Sent by the server when a view may have changed. */
export const CHANGED = "rubricate/changed";

/** A command of our own client, which the server names in a fix: it selects a name that the fix invented. */
export const SELECT_NAME = "rubricate.selectName";

export interface InitializationOptions {
  readonly selectsNames?: boolean;
}
