import type { RuleLink } from "../rubric/rubric";
import { HEADER_FIELDS, RULE_WORDINGS, type RuleWording } from "./rule-wording";
import { ABOUT_BEHAVIOUR, ABOUT_CODE, headOf, kindOfHeading } from "./vocabulary";
import type { RuleOptions } from "./worded-options";

/** The rules that a key turns on, with their options. */
export type RuleSettings = Map<string, RuleOptions>;

export interface Links {
  readonly rules: readonly RuleLink[];
  readonly review: boolean;
}

/** Lists whose values are subjects, so that several items can each add their own. */
const SHARED_LISTS = ["fields", "names", "constructs"];
const DESCRIBES_A_RUN =
  /^(?:the )?(?:program |game )?(?:can|prints?|displays?|shows?|asks?|reads?|counts?|finds?|detects?|reports?|outputs?|lists?|removes?|converts?|rejects?|accepts?|checks?|validates?|handles?|parses?|evaluates?|generates?)\b/i;
/** The second half of a phrase, which asks for nothing more. */
const SAYS_NO_MORE =
  /^(?:easy to (?:read|follow)|readable|loops?\b.*|branches|not (?:in )?(?:an? )?functions?)\.?$/i;

/** The rules that an item's wording names, which this turns on. `headings` are those above it, outermost first. */
export function linkRules(
  text: string,
  headings: readonly string[],
  isPenalty: boolean,
  settings: RuleSettings,
): Links {
  const topic = headings.map(topicOf).findLast(Boolean);
  const isCode = topic === "code" || (isPenalty && topic === undefined);
  if (topic === "behaviour" || DESCRIBES_A_RUN.test(text)) return { rules: [], review: false };
  const names = ({ plain, loose }: RuleWording, words: string) =>
    plain?.test(words) === true || (isCode && loose?.test(words) === true);

  const linked = RULE_WORDINGS.flatMap((wording) => {
    if (!names(wording, text) || wording.unless?.test(text)) return [];
    const options = wording.options ? wording.options(text, isPenalty) : {};
    if (!options || !turnOn(settings, wording.rule, options)) return [];
    return { wording, link: { rule: wording.rule, subjects: wording.subjects?.(options) } };
  });
  const isCovered = (clause: string) =>
    SAYS_NO_MORE.test(clause) ||
    linked.some(({ wording }) =>
      wording.rule === "header"
        ? Object.values(HEADER_FIELDS).some((field) => field.test(clause))
        : names(wording, clause),
    );
  const clauses = text.replace(/ ?\([^()]*\)/g, "").split(/[,;.] (?:and |or )?| (?:and|or|&) /);
  const isWhole = clauses.length === 1 || clauses.every(isCovered);
  return {
    rules: linked.map(({ link }) => link),
    review: linked.length > 0 && (!isWhole || linked.some(({ wording }) => wording.isPartial)),
  };
}

function topicOf(heading: string): "code" | "behaviour" | undefined {
  const head = /^(?:part|section) /i.test(heading) ? heading : headOf(heading);
  const [isCode, isBehaviour] = [ABOUT_CODE.test(head), ABOUT_BEHAVIOUR.test(head)];
  if (kindOfHeading(heading) === "bonus") return "behaviour";
  return isCode === isBehaviour ? undefined : isCode ? "code" : "behaviour";
}

/** False if the rule is already on with another value, since it can have only one. */
export function turnOn(settings: RuleSettings, rule: string, options: RuleOptions = {}): boolean {
  const merged = { ...settings.get(rule) };
  for (const [name, value] of Object.entries(options)) {
    const earlier = merged[name];
    if (SHARED_LISTS.includes(name)) merged[name] = [...new Set([earlier ?? [], value].flat().map(String))];
    else if (earlier === undefined || String(earlier) === String(value)) merged[name] = value;
    else return false;
  }
  settings.set(rule, merged);
  return true;
}
