import type { Machine, Pause } from "./machine";
import { introduction, isPause, isReprompt } from "./screens";

const MAX_TRANSCRIPT = 4000;
/** A story may be told a page at a time, but a program that pauses for ever must not hold the scenario. */
const MAX_COURTESIES = 30;

/** A running program as its player sees it: what it last printed, and the menus that it has shown. */
export class Session {
  /** What was printed since the scenario's last input, through any pauses, and what was before that input. */
  output = "";
  earlierOutput = "";
  /** The screen of the menu now in force, of the one at the scenario's last input, and of that at its first. */
  menu = "";
  earlierMenu = "";
  firstMenu?: string;
  started = false;
  pause: Pause = { kind: "ended", output: "" };
  private shown = "";

  constructor(readonly machine: Machine) {}

  async start(): Promise<void> {
    if (this.shown !== "") this.shown += "\n[The program is started again.]\n";
    this.output = this.earlierOutput = this.menu = this.earlierMenu = "";
    this.firstMenu = undefined;
    this.take(await this.machine.start());
  }

  /** An input that the scenario asks for. */
  async type(line: string): Promise<void> {
    this.firstMenu ??= this.menu;
    this.earlierMenu = this.menu;
    this.earlierOutput = this.output;
    await this.retype(line);
  }

  /** An input in place of one that was refused. */
  async retype(line: string): Promise<void> {
    this.output = "";
    await this.reply(line);
  }

  /** An input that the scenario did not foresee. The output goes on as if there had been none. */
  async reply(line: string): Promise<void> {
    this.shown += `«${line}»\n`;
    if (this.output !== "") this.output += "\n";
    this.take(await this.machine.answer(line));
  }

  async passPauses(): Promise<void> {
    await this.replyWhile((screen) => (isPause(screen) ? "" : undefined));
  }

  /** Passes pauses and, before the game has begun, questions such as the player's name. */
  async reachMenu(): Promise<void> {
    await this.replyWhile((screen) => {
      if (isPause(screen)) return "";
      return this.firstMenu === undefined ? introduction(screen) : undefined;
    });
  }

  get asks(): boolean {
    return this.pause.kind === "asks";
  }

  get transcript(): string {
    if (this.shown.length <= MAX_TRANSCRIPT) return this.shown;
    const kept = MAX_TRANSCRIPT / 4;
    const start = this.shown.slice(0, kept).replace(/[\uD800-\uDBFF]$/, "");
    const end = this.shown.slice(kept - MAX_TRANSCRIPT).replace(/^[\uDC00-\uDFFF]/, "");
    return `${start}\n[…]\n${end}`;
  }

  private async replyWhile(answerTo: (screen: string) => string | undefined): Promise<void> {
    for (let count = 0; count < MAX_COURTESIES && this.asks; count++) {
      const answer = answerTo(this.pause.output);
      if (answer === undefined) return;
      await this.reply(answer);
    }
  }

  private take(pause: Pause): void {
    this.pause = pause;
    this.shown += pause.output;
    this.output += pause.output;
    this.started ||= pause.kind === "asks" || pause.kind === "ended";
    if (pause.kind !== "asks") return;
    const keepsMenu = isPause(pause.output) ? this.menu !== "" : isReprompt(pause.output, this.menu);
    if (!keepsMenu) this.menu = pause.output;
  }
}
