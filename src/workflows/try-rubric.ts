import { basename, dirname, relative, sep } from "node:path";
import { forecastOf } from "../core/marking/forecast";
import { Refusal } from "../core/refusal";
import { trialPage } from "../core/reports/trial/page";
import { certainEffect, doubtsAbout, marksWithFindings, type Trial } from "../core/reports/trial/trial";
import { decimal } from "../core/points";
import type { Rubric } from "../core/rubric/rubric";
import { counted } from "../core/text/wording";
import type { Account } from "../protocol/class";
import { foldersUpFrom } from "../storage/disk";
import { selectPaths } from "./check-paths";
import { checkEach } from "./checking/check-each";
import type { Check } from "./checking/job";
import { answersIn, type Submission } from "./submission";
import type { Task } from "./task";

interface Sample {
  /** The folder or file that it is named after. */
  readonly place: string;
  readonly submission: Submission;
  readonly only: ReadonlySet<string>;
}

/** Scores each folder as one program, or with `eachFile` each file. It reads no marks and changes no file. */
export async function tryRubric(
  rubric: Rubric,
  paths: readonly string[],
  task: Task,
  { eachFile = false }: { readonly eachFile?: boolean } = {},
): Promise<{ page: string; account: Account }> {
  const samples = withoutStarter(samplesIn(paths, eachFile), rubric);
  if (samples.length === 0) throw new Refusal(`There are no Python files in ${paths.join(", ")}.`);
  const nameOf = namer(samples);
  const trials = await checkEach(samples, "Trying the rubric", task, (sample, check) =>
    trialOf(nameOf(sample), sample, rubric, check),
  );
  const [first] = samples;
  const mayBeSeveral =
    samples.length === 1 && first !== undefined && first.only.size > 1 && !first.submission.seat;
  return { page: trialPage(rubric, trials), account: accountOf(rubric, trials, mayBeSeveral) };
}

function samplesIn(paths: readonly string[], eachFile: boolean): Sample[] {
  return selectPaths(paths).flatMap(({ submission, wanted }): Sample[] => {
    if (!eachFile) return [{ place: submission.folder, submission, only: new Set(wanted.keys()) }];
    return [...wanted.keys()].map((location) => ({
      place: location,
      submission: { folder: dirname(location), files: [{ path: basename(location), location }] },
      only: new Set([location]),
    }));
  });
}

/** The rubric's own starter code is no sample, unless it is all that was asked for. */
function withoutStarter(samples: Sample[], { starter }: Rubric): Sample[] {
  const given = new Set(starter.map(({ path }) => path));
  const others = samples.filter(({ only }) => [...only].some((location) => !given.has(location)));
  return others.length > 0 ? others : samples;
}

/** Names samples from the lowest folder above them all. */
function namer(samples: readonly Sample[]): (sample: Sample) => string {
  const above = samples.map(({ place }) => foldersUpFrom(dirname(place)));
  const top = above[0]?.find((folder) => above.every((own) => own.includes(folder))) ?? "";
  return ({ place }) => relative(top, place).split(sep).join("/");
}

async function trialOf(
  name: string,
  { submission, only }: Sample,
  rubric: Rubric,
  check: Check,
): Promise<Trial> {
  const checked = await check(submission, rubric, [...only]);
  const results = checked.filter(({ marked }) => marked);
  const files = checked.map(({ path, marked, error }) => ({ path, marked, error }));
  return { name, files, ...forecastOf(rubric, results, answersIn(submission, rubric)) };
}

function accountOf(rubric: Rubric, trials: readonly Trial[], mayBeSeveral: boolean): Account {
  const losing = trials.filter(({ atRisk }) => atRisk !== "0").length;
  const hint = "These files were scored as one program. If each is a program of its own, use --each-file.";
  return {
    summary: `Tried "${rubric.title}" on ${counted(trials.length, "program")}: ${losing || "none"} would lose marks to certain findings.`,
    parts: [
      ...trials.map((trial) => ({ title: headline(trial, rubric), lines: itemLines(trial) })),
      { title: "Note", lines: mayBeSeveral ? [hint] : [] },
      {
        title: "Not checked",
        lines: trials.flatMap((trial) => doubtsAbout(trial).map((doubt) => `${trial.name}: ${doubt}`)),
        needsAttention: true,
      },
    ],
  };
}

function headline({ name, atRisk, alsoPossible }: Trial, { max }: Rubric): string {
  const more = alsoPossible === "0" ? "" : `, and ${alsoPossible} more if suggestions are accepted`;
  return `${name} would lose ${atRisk} of ${decimal(max)}${more}`;
}

function itemLines(trial: Trial): string[] {
  const lines = marksWithFindings(trial).map((mark) => {
    const certain = mark.evidence.filter(({ confidence }) => confidence === "certain").length;
    const suggested = mark.evidence.length - certain;
    const found = [
      certain > 0 && counted(certain, "certain finding"),
      suggested > 0 && counted(suggested, "suggestion"),
    ];
    return `${mark.title}: ${certainEffect(mark) ?? "no certain loss"} (${found.filter(Boolean).join(", ")})`;
  });
  return lines.length > 0 ? lines : ["No finding could cost marks."];
}
