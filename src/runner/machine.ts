import { Refusal } from "../core/refusal";
import type { Machine, Pause } from "../core/scenarios/machine";
import type { StoredFile } from "../storage/submission-files";
import { launchOf } from "./launch";
import type { Python } from "./python";
import { Run } from "./run";
import { Scratch } from "./scratch";

interface MachineOptions {
  readonly python: Python;
  readonly files: readonly StoredFile[];
  /** The path of one of the files. */
  readonly program: string;
  readonly seed: number;
  /** For each start, not counting Python's own start-up or the time spent waiting for an answer. */
  readonly seconds: number;
  readonly signal?: AbortSignal;
}

/** Lends a machine. Its processes and its scratch copy are gone when this settles. */
export async function withMachine<T>(
  options: MachineOptions,
  use: (machine: Machine) => Promise<T>,
): Promise<T> {
  const { files, program, signal } = options;
  refuseIfCancelled(signal);
  const scratch = new Scratch(files, program);
  const machine = new ScratchMachine(scratch, options);
  const cancel = () => void machine.end();
  signal?.addEventListener("abort", cancel);
  try {
    return await use(machine);
  } finally {
    signal?.removeEventListener("abort", cancel);
    await machine.end();
    scratch.remove();
  }
}

function refuseIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new Refusal("Cancelled.");
}

class ScratchMachine implements Machine {
  private run: Run | undefined;

  constructor(
    private readonly scratch: Scratch,
    private readonly options: MachineOptions,
  ) {}

  async start(): Promise<Pause> {
    await this.end();
    const { python, seed, seconds, signal } = this.options;
    refuseIfCancelled(signal);
    this.run = new Run(launchOf(python, this.scratch, [String(seed), String(seconds)]), seconds * 1000);
    return this.unlessCancelled(this.run.nextPause());
  }

  async answer(line: string): Promise<Pause> {
    if (!this.run) throw new Error("The program has not been started.");
    return this.unlessCancelled(this.run.answer(line));
  }

  provide(name: string, text: string): Promise<void> {
    return Promise.resolve().then(() => this.scratch.provide(name, text));
  }

  writtenFiles(): Promise<ReadonlyMap<string, string>> {
    return Promise.resolve(this.scratch.writtenFiles());
  }

  async end(): Promise<void> {
    await this.run?.end();
  }

  /** A run that was ended by cancelling must not be taken for the program's own doing. */
  private unlessCancelled(pause: Promise<Pause>): Promise<Pause> {
    return pause.finally(() => refuseIfCancelled(this.options.signal));
  }
}
