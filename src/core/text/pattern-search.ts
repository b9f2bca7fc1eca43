import type { AST } from "@eslint-community/regexpp";
import type { PatternBudget } from "./pattern-budget";

/** Places in the text, a bit for each. */
type Places = bigint;
/** For each repetition, the places at which it has already ended. */
type Reached = Map<AST.Quantifier, Places>;

/** Follows every way of matching at once, so that nothing is ever tried twice. */
export class Search {
  private readonly everywhere: Places;
  private readonly known = new Map<string | number, Places>();

  constructor(
    private readonly text: string,
    private readonly expressionFor: (element: AST.Element, flags: string) => RegExp,
    private readonly budget: PatternBudget,
  ) {
    this.everywhere = (1n << BigInt(text.length + 1)) - 1n;
  }

  /** Where matches end, wherever they start. Read `backwards`, that is where they start. */
  ends({ alternatives }: AST.BranchNode & { alternatives: AST.Alternative[] }, backwards = false): Places {
    return this.either(alternatives, this.everywhere, backwards, new Map());
  }

  private either(
    options: readonly AST.Alternative[],
    from: Places,
    backwards: boolean,
    reached: Reached,
  ): Places {
    let ends = 0n;
    for (const { elements } of options) {
      let places = from;
      this.budget.spend(1);
      for (const element of backwards ? elements.toReversed() : elements) {
        places = this.after(element, places, backwards, reached);
        if (places === 0n) break;
      }
      ends |= places;
    }
    return ends;
  }

  private after(element: AST.Element, from: Places, backwards: boolean, reached: Reached): Places {
    this.budget.spend(3);
    if (from === 0n) return from;
    if (element.type === "Quantifier") return this.repeated(element, from, backwards, reached);
    if (element.type === "Assertion") return from & this.holds(element);
    if ("alternatives" in element) return this.either(element.alternatives, from, backwards, reached);
    const fits = this.holds(element);
    return backwards ? (from >> 1n) & fits : (from & fits) << 1n;
  }

  private repeated(node: AST.Quantifier, from: Places, backwards: boolean, reached: Reached): Places {
    const { element, min, max } = node;
    if (min === 0 && max === 1) return from | this.after(element, from, backwards, reached);
    const isOpen = max > this.text.length + min;
    let [places, ends] = [from, min === 0 ? from : 0n];
    // A counted turn is followed by something else each time, so it cannot skip what an earlier turn reached.
    for (let turn = 1; turn <= (isOpen ? min - 1 : max); turn++) {
      const next = this.after(element, places, backwards, new Map());
      const isSettled = next === places;
      places = next;
      if (isSettled || turn >= min) ends |= places;
      if (isSettled) break;
    }
    while (isOpen && places !== 0n) {
      const next = this.after(element, places, backwards, reached);
      const earlier = reached.get(node) ?? 0n;
      places = next & ~earlier;
      reached.set(node, earlier | places);
      ends |= places;
    }
    return ends;
  }

  /** Where an assertion is true, or where a character that fits starts. */
  private holds(element: AST.Element): Places {
    const key = element.type === "Character" ? element.value : element.raw;
    const places = this.known.get(key) ?? this.find(element);
    this.known.set(key, places);
    return places;
  }

  private find(element: AST.Element): Places {
    if (element.type === "Assertion" && "alternatives" in element) {
      const places = this.ends(element, element.kind === "lookahead");
      return element.negate ? this.everywhere & ~places : places;
    }
    const expression = this.expressionFor(element, "gi");
    const width = element.type === "Assertion" ? 0 : 1;
    let places = 0n;
    this.budget.spend(10);
    for (expression.lastIndex = 0; expression.test(this.text); expression.lastIndex += 1 - width) {
      this.budget.spend(3);
      places |= 1n << BigInt(expression.lastIndex - width);
    }
    return places;
  }
}
