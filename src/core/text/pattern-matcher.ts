import { RegExpParser, type AST } from "@eslint-community/regexpp";

/** Places in the text, a bit for each. */
type Places = bigint;
/** For each repetition, the places at which it has already ended. */
type Reached = Map<AST.Quantifier, Places>;

export function parsePattern(source: string): AST.Pattern {
  return new RegExpParser({ ecmaVersion: 2024 }).parsePattern(source);
}

/**
 * Tests what `new RegExp(source, "i")` does, but follows every way of matching at once, so that nothing is ever tried
 * twice. A back-reference cannot be followed so, and leaves the work to JavaScript's own engine.
 */
export function patternMatcher(source: string): (text: string) => boolean {
  const pattern = parsePattern(source);
  if (refersBack(pattern)) return (text) => new RegExp(source, "i").test(text);
  const expressions = new Map<string, RegExp>();
  const expressionFor = (raw: string) => {
    const expression = expressions.get(raw) ?? new RegExp(raw, "gi");
    expressions.set(raw, expression);
    return expression;
  };
  return (text) => new Search(text, expressionFor).ends(pattern) !== 0n;
}

export function refersBack(node: AST.Node): boolean {
  if ("alternatives" in node) return node.alternatives.some(refersBack);
  if (node.type === "Alternative") return node.elements.some(refersBack);
  return node.type === "Quantifier" ? refersBack(node.element) : node.type === "Backreference";
}

class Search {
  private readonly everywhere: Places;
  private readonly known = new Map<string, Places>();

  constructor(
    private readonly text: string,
    private readonly expressionFor: (raw: string) => RegExp,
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
      for (const element of backwards ? elements.toReversed() : elements)
        places = this.after(element, places, backwards, reached);
      ends |= places;
    }
    return ends;
  }

  private after(element: AST.Element, from: Places, backwards: boolean, reached: Reached): Places {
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
    const source =
      element.type === "Character" ? `\\u${element.value.toString(16).padStart(4, "0")}` : element.raw;
    const places = this.known.get(source) ?? this.find(element, source);
    this.known.set(source, places);
    return places;
  }

  private find(element: AST.Element, source: string): Places {
    if (element.type === "Assertion" && "alternatives" in element) {
      const places = this.ends(element, element.kind === "lookahead");
      return element.negate ? this.everywhere & ~places : places;
    }
    const expression = this.expressionFor(source);
    const width = element.type === "Assertion" ? 0 : 1;
    let places = 0n;
    for (expression.lastIndex = 0; expression.test(this.text); expression.lastIndex += 1 - width)
      places |= 1n << BigInt(expression.lastIndex - width);
    return places;
  }
}
