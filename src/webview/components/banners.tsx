import type { PanelCommand } from "../../protocol/panel";
import type { MarkingView, Score } from "../../protocol/view";
import { send } from "../host";
import { Icon } from "./icon";

const MOST_NAMED = 3;

interface Notice {
  readonly text: string;
  readonly kind?: "error";
  readonly action?: { readonly label: string; readonly name: PanelCommand };
}

/** What the marker must know about this submission before trusting the checklist. */
export function Banners({ view, showsLeft }: { view: MarkingView; showsLeft: boolean }) {
  return noticesOf(view, showsLeft).map(({ text, kind = "warning", action }) => (
    <div key={text} class={`banner ${kind}`} role="status">
      <Icon name={kind} />
      <p>
        {text}{" "}
        {action && (
          <button type="button" class="link" onClick={() => send({ type: "command", name: action.name })}>
            {action.label}
          </button>
        )}
      </p>
    </div>
  ));
}

function noticesOf(view: MarkingView, showsLeft: boolean): Notice[] {
  const { state, note, score, files, guide, matched, hasRoster, flaggedLate, hasLateRule } = view;
  const [guideProblem] = guide.problems;
  const notices: (Notice | false | null | undefined)[] = [
    note !== undefined && {
      text: note,
      kind: state === "unreadable" ? "error" : undefined,
      action: remedyFor(view),
    },
    hasRoster &&
      !matched && { text: "Not matched to the gradebook.", action: { label: "Match", name: "matchStudent" } },
    ...files.map(({ path, error }) => error !== null && { text: `${path} could not be checked. ${error}` }),
    files.length > 0 && !files.some(({ marked }) => marked) && { text: "There is no Python file here." },
    flaggedLate &&
      hasLateRule &&
      score?.submittedAt === null && {
        text: "The LMS calls this late, and gives no time. Enter it under Whole submission.",
      },
    guideProblem && { text: `rubric.marker.yaml, line ${guideProblem.line}: ${guideProblem.message}` },
    showsLeft && score && { text: leftText(score) },
  ];
  return notices.filter((notice): notice is Notice => Boolean(notice));
}

function remedyFor({ combinable, markedFolder }: MarkingView): Notice["action"] {
  if (combinable) return { label: "Combine them", name: "combineMarks" };
  return markedFolder === null ? undefined : { label: "See what changed", name: "compareWithMarked" };
}

function leftText({ open }: Score): string {
  const titles = open.slice(0, MOST_NAMED).map(({ title }) => title);
  const more = open.length > MOST_NAMED ? `; and ${open.length - MOST_NAMED} more` : "";
  return `Left before Done: ${titles.join("; ")}${more}.`;
}
