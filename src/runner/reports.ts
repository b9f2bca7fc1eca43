import * as z from "zod";

/** What harness/rubricate_channel.py says, in among the program's output. */
const report = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["ready", "asks"]) }),
  z.object({ kind: z.literal("stopped"), limit: z.enum(["memory", "output"]) }),
  z.object({
    kind: z.literal("crashed"),
    crash: z.object({ exception: z.string(), path: z.string().nullable(), line: z.int().nullable() }),
  }),
]);

export type Report = z.output<typeof report>;

/** Separates reports from output, wherever the pipe happens to cut the text. */
export class ReportReader {
  private unread = "";

  constructor(private readonly token: string) {}

  /** The length of the output that has not been taken. */
  get waiting(): number {
    return this.unread.length;
  }

  add(text: string): void {
    this.unread += text;
  }

  /** Takes the next whole report, with the output before it. */
  next(): { output: string; report: Report | undefined } | undefined {
    const start = this.unread.indexOf(this.token);
    const end = start < 0 ? -1 : this.unread.indexOf("\n", start);
    if (end < 0) return undefined;
    const output = this.unread.slice(0, start);
    const json = this.unread.slice(start + this.token.length, end);
    this.unread = this.unread.slice(end + 1);
    return { output, report: parsed(json) };
  }

  rest(): string {
    return this.unread.split(this.token, 1).join("");
  }
}

function parsed(json: string): Report | undefined {
  try {
    return report.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
