import type { StoredFile } from "../storage/submission-files";
import { inherited } from "./interpreter";
import { type Launch, launchOf } from "./launch";
import type { Python } from "./python";
import { Scratch } from "./scratch";

interface HandPlayOptions {
  readonly python: Python;
  readonly files: readonly StoredFile[];
  readonly program: string;
}

/** What a terminal should run, with `env` as its whole environment. Call `dispose` once the terminal has closed. */
export function handPlay({ python, files, program }: HandPlayOptions): Promise<Launch & { dispose(): void }> {
  return Promise.resolve().then(() => {
    const scratch = new Scratch(files, program);
    const launch = launchOf(python, scratch, []);
    // A sandbox gets no display, through which a program could read and type into every other window.
    const display = python.bubblewrap ? {} : inherited("DISPLAY", "XAUTHORITY");
    const env = { ...launch.env, ...inherited("TERM"), ...display };
    return { ...launch, env, dispose: () => scratch.remove() };
  });
}
