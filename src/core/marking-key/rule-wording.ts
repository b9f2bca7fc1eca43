import {
  forbidden,
  FORBIDS,
  leastDefinitions,
  limit,
  listOf,
  namesAfter,
  type RuleOptions,
} from "./worded-options";

export interface RuleWording {
  readonly rule: string;
  /** Can only be about the code. */
  readonly plain?: RegExp;
  /** Could also describe what a program does, so it counts only in a section about the code. */
  readonly loose?: RegExp;
  readonly unless?: RegExp;
  /** Having no finding does not show that the item is met. */
  readonly isPartial?: boolean;
  /** Undefined if the wording lacks something that the rule needs. */
  readonly options?: (text: string, isPenalty: boolean) => RuleOptions | undefined;
  /** The option whose values, or the options whose names, are the item's subjects. */
  readonly subjects?: (options: RuleOptions) => readonly string[];
}

export const HEADER_FIELDS = {
  name: /\b(?<!(?:file|program|course|function|assignment) )name\b|\bauthor/i,
  "student-id": /\b(?:id|ucid|student (?:number|no))\b/i,
  tutorial: /\b(?:tutorial|lab section)\b/i,
  version: /\b(?:version|date)\b/i,
  description: /\b(?:descri\w+|purpose|summary|what the program does)/i,
  features: /\bfeatures\b/i,
  limitations: /\b(?:limitations|known (?:bugs|problems|issues))\b/i,
};

const BANNED = {
  continue: /\bcontinue\b(?! (?:to|the|after|until|playing))/i,
  "while-true": /\bwhile true\b/i,
  comprehension: /\bcomprehensions?\b/i,
  lambda: /\blambdas?\b/i,
  recursion: /\brecursion\b/i,
};

const REQUIRED = {
  for: /\buses? (?:an? )?for[ -]loops?$/i,
  while: /\buses? (?:an? )?while[ -]loops?$/i,
  loop: /\buses? (?:an? )?loops?$/i,
  recursion: /\buses? recursion$/i,
};

const valuesOf = (options: RuleOptions) => Object.values(options).flat().map(String);

/** How instructors word what each rule checks. A wrong link costs students marks, so these are narrow. */
export const RULE_WORDINGS: readonly RuleWording[] = [
  {
    rule: "syntax-error",
    plain: /\bsyntax errors?\b/i,
    unless: /\b(?:reports?|handles?|detects?|input)\b/i,
    options: forbidden,
  },
  { rule: "python-2", plain: /\bpython 2\b/i, options: forbidden },
  {
    rule: "magic-number",
    plain: /\b(?:no|avoids?|uses?|of|per) magic numbers?|^magic numbers|\bnamed constants?\b/i,
    loose:
      /\bmagic (?:numbers?|values?)|\bhard-?coded (?:numbers|values)|\buses? (?:of )?constants\b|\bconstants (?:are )?used/i,
    unless: /\b(?:square|guess\w*)\b/i,
  },
  {
    rule: "no-break",
    plain: /\bbreak(?: statements?|`)|\b(?:no|uses?|using|use of) break\b/i,
    options: forbidden,
  },
  { rule: "no-exit", plain: /\b(?:exit|quit) ?\(\)|\bsys\.exit\b/i, options: forbidden },
  {
    rule: "nesting-depth",
    plain: /\b(?:deep|excessive)(?:ly)? nest|\bnesting (?:depth|levels?)|\blevels? of nesting/i,
    loose: /\bnesting\b|\bnested (?:more|at most|no|deeper)/i,
    options: limit("(?:levels?|deep)", 1),
  },
  {
    rule: "unclear-name",
    plain: /\b(?:variable|identifier) nam(?:es|ing)|\bself-documenting\b/i,
    loose:
      /\b(?:meaningful|descriptive|good|clear|poor|unclear|sensible|informative|cryptic)\b[\w ,/]{0,35}\b(?:names|identifiers|naming)\b|^(?:names|naming)\b(?! conv)/i,
    unless: /\bfile names|^(?!.*(?:meaningful|descriptive|clear|self-doc)).*(?:case\b|convention)/i,
    isPartial: true,
  },
  {
    rule: "naming-convention",
    plain: /\bnaming conventions?|\bsnake[_ ]case|\bcamel ?case/i,
    loose: /\bconsistent naming/i,
    unless: /\b(?:converts?|files?)\b/i,
    options(text) {
      const [isSnake, isCamel] = [/snake/i.test(text), /camel/i.test(text)];
      return isSnake === isCamel || FORBIDS.test(text)
        ? { style: "consistent" }
        : { style: isSnake ? "snake_case" : "camelCase" };
    },
  },
  {
    rule: "header",
    plain: /\bheader (?:comment|documentation)|\b(?:program|comment) header/i,
    loose: /\bheader\b|\btop of (?:the|each) file/i,
    unless: /\b(?:function|method|class|table|csv|column)s?\b|\bprints?\b|\bheader row/i,
    options: (text) => listOf("fields", HEADER_FIELDS, text),
    subjects: valuesOf,
  },
  {
    rule: "whitespace",
    plain: /\buse of white ?space|\bconsistent indent/i,
    loose: /\bwhite ?space|\bindentation|\bspacing\b|\bblank lines/i,
    unless: /\b(?:output|input|strips?|prints?|printed)\b/i,
    isPartial: true,
  },
  {
    rule: "block-comments",
    plain: /\bin[ -]?line (?:comments?|documentation)|\bdocstrings?\b|\bwell[ -]commented/i,
    loose: /\bcomment(?:s|ed|ing)\b/i,
    unless: /commented[ -]out|\b(?:header|top of|excessive|too many|module)\b/i,
    isPartial: true,
  },
  {
    rule: "convenience-attribute",
    plain: /\bconvenience (?:variables?|attributes?)|\blogical attributes/i,
    isPartial: true,
  },
  {
    rule: "long-task",
    plain:
      /\b(?:method|function)s?\b.{0,25}\b(?:single|one)\b[\w ,-]{0,20}\b(?:task|job|purpose|thing|responsibility)/i,
    loose: /\bsingle responsibility/i,
    isPartial: true,
  },
  {
    rule: "numbered-menu",
    loose: /\b(?:intuitive|mnemonic) menu|\bmenu \w+ are intuitive/i,
    isPartial: true,
  },
  {
    rule: "unhelpful-error",
    loose: /\b(?:(?:un)?helpful|informative|clear|meaningful) error messages/i,
    isPartial: true,
  },
  { rule: "undefined-name", plain: /\bundefined (?:names?|variables?)/i, options: forbidden },
  { rule: "unused-name", plain: /\bunused (?:names?|variables?)/i, options: forbidden },
  { rule: "unreachable-code", plain: /\b(?:unreachable|dead) code/i, options: forbidden, isPartial: true },
  { rule: "no-effect", plain: /\bstatements? (?:with|that ha(?:s|ve)) no effect/i },
  {
    rule: "always-true-condition",
    plain: /\balways[ -]true conditions?|\bconditions? that (?:is|are) always true/i,
  },
  {
    rule: "shadowed-builtin",
    plain: /\bshadow\w* (?:of )?built-?ins?|\bbuilt-?in names/i,
    options: forbidden,
  },
  {
    rule: "boolean-comparison",
    plain: /== ?(?:True|False)|\bcompar\w+ (?:to|with) True/,
    options: forbidden,
  },
  {
    rule: "redundant-if",
    plain: /\b(?:redundant|needless|unnecessary) if(?:s|[ /-](?:statement|else))/i,
    isPartial: true,
  },
  {
    rule: "complex-boolean",
    plain:
      /\b(?:boolean|logical) expressions? (?:are |is )?(?:kept )?(?:simple|easy|clear|readable)|\b(?:simple|complex) (?:boolean|logical) expr/i,
    options: limit("(?:operands|conditions|tests)", 2),
  },
  {
    rule: "complex-arithmetic",
    plain: /\b(?:arithmetic|math\w*) expressions? (?:are |is )?(?:kept )?(?:simple|easy|clear|readable)/i,
    loose: /\b(?:simple|complex) arithmetic/i,
    options: limit("operators", 1),
  },
  {
    rule: "file-name",
    plain: /\b(?:named|called|file ?name|(?:submitted|saved) as)\b.{0,30}\.py\b/i,
    unless: /\be\.g\.|\bexample|[<[{]|\b(?:your|last|first|user|student)_?(?:name|id)|\bor\b/i,
    options: (text) => ({ names: text.match(/\b[\w-]+\.py\b/g) ?? [] }),
    subjects: valuesOf,
  },
  {
    rule: "allowed-functions",
    plain: /\b(?:calls only|only calls|allowed functions)\b/i,
    options: (text) => namesAfter(/\b(?:calls only|only calls|allowed functions:) (.+)/i, text),
    isPartial: true,
  },
  {
    rule: "allowed-imports",
    plain: /\b(?:imports only|only imports|no imports$)/i,
    options: (text) =>
      /no imports$/i.test(text) ? { allow: [] } : namesAfter(/\b(?:imports only|only imports) (.+)/i, text),
  },
  {
    rule: "required-definitions",
    plain: /\b(?:at least|in|into|defines?|has|uses) \w+ (?:classes|methods|functions)\b/i,
    options: leastDefinitions,
    subjects: Object.keys,
    isPartial: true,
  },
  {
    rule: "banned-syntax",
    plain:
      /\b(?:no|not use|uses?|using|use of|or|avoids?) (?:list )?(?:continue|while true|comprehensions?|lambdas?|recursion)\b/i,
    unless: /\b(?:infinite|unnecessary|instead|where)\b/i,
    options: (text, isPenalty) => forbidden(text, isPenalty) && listOf("constructs", BANNED, text),
    subjects: valuesOf,
  },
  {
    rule: "required-syntax",
    plain: /^uses? /i,
    unless: FORBIDS,
    options: (text, isPenalty) => (isPenalty ? undefined : listOf("constructs", REQUIRED, text)),
    subjects: valuesOf,
    isPartial: true,
  },
  {
    rule: "methods-only",
    plain:
      /\bmethods?\b.{0,30}\bnot (?:in )?(?:an? )?(?:\w+ )?functions?\b|\bno (?:code|functions?|logic) outside (?:of )?(?:an? |the |any )?class/i,
  },
  {
    rule: "function-length",
    plain: /\b(?:method|function)s?\b.{0,50}\blines\b/i,
    unless: /\b(?:reads?|prints?|draws?|returns?|counts?|writes?|blank|comments?|docstrings?|main)\b/i,
    options: limit("lines", 1, true),
  },
  {
    rule: "global-variable",
    plain: /\bglobal variables?\b|\bglobals\b/i,
    unless: /\b(?:unnecessary|excessive|except|other than|more than)\b/i,
    options: forbidden,
  },
];
