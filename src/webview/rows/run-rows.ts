import { OUTCOME_LABELS, type Played } from "../../protocol/running";
import type { RunEvidence } from "../../protocol/view";
import { send } from "../host";
import type { Command, Controls, Row } from "./row";

const LOOKS = {
  passed: { icon: "pass", tone: "good" },
  failed: { icon: "error", tone: "bad" },
  crashed: { icon: "bug", tone: "bad" },
  "timed-out": { icon: "clock", tone: "bad" },
  "needs-keys": { icon: "key", tone: "waiting" },
} as const;

/** A scenario under its item, and under that its transcript. */
export function runRow(
  parentKey: string,
  { id, title, hidden, played }: RunEvidence,
  controls: Controls,
): Row {
  const key = `run/${parentKey}/${id}`;
  const run: Command = {
    keys: ["t"],
    label: played ? "Run again" : "Run",
    icon: "play",
    run: controls.runScenarios,
  };
  const row = { key, kind: "group" as const, title, badge: hidden ? "hidden" : undefined };
  if (!played) return { ...row, icon: "play-circle", tone: "quiet", value: "not run", commands: [run] };

  const { outcome, reason, transcript, crash, wanted } = played;
  const { path, line } = crash ?? {};
  return {
    ...row,
    ...LOOKS[outcome],
    value: OUTCOME_LABELS[outcome],
    note: outcome === "passed" ? undefined : reason,
    collapsed: true,
    children:
      transcript === "" ? [] : [{ key: `${key}/transcript`, kind: "fact", title: "Transcript", transcript }],
    onVisit:
      path && line
        ? () =>
            send({
              type: "open",
              path,
              range: { line, column: 1, endLine: line, endColumn: 1 },
              focus: false,
            })
        : undefined,
    commands: [...(wanted ? [pickKey(wanted, controls)] : []), run],
  };
}

function pickKey({ choice, options }: NonNullable<Played["wanted"]>, controls: Controls): Command {
  const offered = options.map(({ key, text }) => `${key}: ${text}`);
  const label = [`What does this program want typed for "${choice}"?`, ...offered].join("\n");
  const submit = ([key = ""]: readonly string[]) => {
    controls.act({ type: "key", choice, key });
    controls.runScenarios();
  };
  return {
    keys: ["Enter"],
    label: "Give the key",
    icon: "key",
    run: () => controls.ask({ fields: [{ label, value: "" }], submit }),
  };
}
