/** About a second's work. It is counted, not timed, so that every machine gives the same answer. */
const STEPS = 30_000_000;

/** Neither a match nor a mismatch: whoever asked must leave the question to a marker. */
export class PatternTooSlow extends Error {
  constructor() {
    super("a pattern in the rubric takes too long to match");
  }
}

/** The work that some patterns may do between them. */
export class PatternBudget {
  private left = STEPS;

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new PatternTooSlow();
  }
}
