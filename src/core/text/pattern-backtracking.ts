import type { AST } from "@eslint-community/regexpp";
import type { PatternBudget } from "./pattern-budget";

/** The rest of the pattern: whether it matches from a place. */
type Rest = (at: number) => boolean;

interface Mode {
  readonly flags: string;
  /** Inside a look-behind, the text is read leftwards. */
  readonly backwards: boolean;
}

/** What each group that has matched holds. */
type Captures = ReadonlyMap<AST.CapturingGroup, string>;

/** Matches as JavaScript's own engine does, one way after another, but can be stopped. */
export class Backtracking {
  private captures: Captures = new Map();
  private readonly fitting = new Map<AST.Element, boolean[]>();

  constructor(
    private readonly text: string,
    private readonly expressionFor: (element: AST.Element, flags: string) => RegExp,
    private readonly budget: PatternBudget,
  ) {}

  finds({ alternatives }: AST.Pattern): boolean {
    for (let at = 0; at <= this.text.length; at++)
      if (this.either(alternatives, at, { flags: "i", backwards: false }, () => true)) return true;
    return false;
  }

  private either(options: readonly AST.Alternative[], at: number, mode: Mode, rest: Rest): boolean {
    return options.some(({ elements }) => this.sequence(elements, 0, at, mode, rest));
  }

  private sequence(elements: AST.Element[], done: number, at: number, mode: Mode, rest: Rest): boolean {
    this.budget.spend(1);
    const element = elements[mode.backwards ? elements.length - 1 - done : done];
    if (!element) return rest(at);
    return this.one(element, at, mode, (next) => this.sequence(elements, done + 1, next, mode, rest));
  }

  private one(element: AST.Element, at: number, mode: Mode, rest: Rest): boolean {
    switch (element.type) {
      case "Quantifier":
        return this.repeated(element, 0, at, mode, rest);
      case "Group":
        return this.either(element.alternatives, at, modified(mode, element.modifiers), rest);
      case "CapturingGroup":
        return this.either(element.alternatives, at, mode, (end) => {
          const held = this.text.slice(Math.min(at, end), Math.max(at, end));
          return this.holding(this.copy().set(element, held), () => rest(end));
        });
      case "Backreference":
        return this.again(element, at, mode, rest);
      case "Assertion":
        if ("alternatives" in element) return this.look(element, at, mode, rest);
        return this.fits(element, at, mode) && rest(at);
      default:
        return mode.backwards
          ? at > 0 && this.fits(element, at - 1, mode) && rest(at - 1)
          : this.fits(element, at, mode) && rest(at + 1);
    }
  }

  private repeated(node: AST.Quantifier, turns: number, at: number, mode: Mode, rest: Rest): boolean {
    this.budget.spend(1);
    const { element, min, max, greedy } = node;
    const further: Rest = (next) =>
      (next !== at || turns < min) && this.repeated(node, turns + 1, next, mode, rest);
    const turn = () =>
      turns < max && this.holding(this.outside(element), () => this.one(element, at, mode, further));
    if (turns < min) return turn();
    return greedy ? turn() || rest(at) : rest(at) || turn();
  }

  private look(node: AST.LookaroundAssertion, at: number, { flags }: Mode, rest: Rest): boolean {
    return this.holding(this.captures, () => {
      const mode = { flags, backwards: node.kind === "lookbehind" };
      return this.either(node.alternatives, at, mode, () => true) !== node.negate && rest(at);
    });
  }

  private again({ resolved }: AST.Backreference, at: number, mode: Mode, rest: Rest): boolean {
    const group = Array.isArray(resolved) ? resolved.find((one) => this.captures.has(one)) : resolved;
    const held = (group && this.captures.get(group)) ?? "";
    const start = mode.backwards ? at - held.length : at;
    if (start < 0 || start + held.length > this.text.length) return false;
    for (let index = 0; index < held.length; index++) {
      this.budget.spend(0.25);
      const [a, b] = [held.charAt(index), this.text.charAt(start + index)];
      if (a !== b && !(mode.flags.includes("i") && caseless(a) === caseless(b))) return false;
    }
    return rest(mode.backwards ? start : start + held.length);
  }

  private fits(element: AST.Element, at: number, { flags }: Mode): boolean {
    const known = this.fitting.get(element) ?? [];
    if (known[at] !== undefined) return known[at];
    this.budget.spend(5);
    this.fitting.set(element, known);
    const expression = this.expressionFor(element, `${flags}y`);
    expression.lastIndex = at;
    return (known[at] = expression.test(this.text));
  }

  /** A way that fails leaves the captures as it found them. */
  private holding(captures: Captures, way: () => boolean): boolean {
    const before = this.captures;
    this.captures = captures;
    if (way()) return true;
    this.captures = before;
    return false;
  }

  /** Each turn of a repetition forgets what the groups inside it held. */
  private outside(element: AST.Element): Captures {
    if (!("alternatives" in element)) return this.captures;
    const kept = this.copy();
    for (const group of kept.keys())
      if (group.start >= element.start && group.end <= element.end) kept.delete(group);
    return kept;
  }

  private copy(): Map<AST.CapturingGroup, string> {
    this.budget.spend(2 + this.captures.size);
    return new Map(this.captures);
  }
}

/** The mode inside a group such as `(?-i:…)`. */
function modified(mode: Mode, modifiers: AST.Modifiers | null): Mode {
  if (!modifiers) return mode;
  const flags = ["i", "m", "s"].filter(
    (flag) => (mode.flags + modifiers.add.raw).includes(flag) && !modifiers.remove?.raw.includes(flag),
  );
  return { ...mode, flags: flags.join("") };
}

/** The form in which the `i` flag compares a character. */
function caseless(character: string): string {
  const upper = character.toUpperCase();
  return upper.length > 1 || (character > "\x7f" && upper <= "\x7f") ? character : upper;
}
