import { Worker } from "node:worker_threads";
import type { Checks } from "../../core/rubric/rubric";
import { builtFile } from "../../storage/installation";
import type { Job } from "./job";
import { plainChecks, type Order } from "./orders";

/** One worker thread that checks submissions. */
export class CheckingThread {
  hasEnded = false;
  private readonly worker = new Worker(builtFile("worker.js"), { execArgv: [] });
  private readonly waiting: ((packed: string | undefined) => void)[] = [];
  private checks: Checks | undefined;

  constructor() {
    this.worker.on("message", (packed: string) => this.waiting.shift()?.(packed));
    this.worker.on("error", () => undefined);
    this.worker.on("exit", () => {
      this.hasEnded = true;
      for (const answer of this.waiting.splice(0)) answer(undefined);
    });
  }

  get load(): number {
    return this.waiting.length;
  }

  /** Undefined if the thread ended first. */
  carryOut(job: Job, checks: Checks): Promise<string | undefined> {
    this.worker.postMessage({
      job,
      checks: checks === this.checks ? undefined : plainChecks(checks),
    } satisfies Order);
    this.checks = checks;
    return new Promise((answer) => this.waiting.push(answer));
  }

  stop(): void {
    if (this.load > 0) void this.worker.terminate();
    else this.worker.postMessage("stop");
  }
}
