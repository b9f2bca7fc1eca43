/** Seeded choices (mulberry32), so that a class is the same on every machine. */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  function fraction() {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }
  const between = (least, most) => least + Math.floor(fraction() * (most - least + 1));
  return {
    fraction,
    between,
    chance: (probability) => fraction() < probability,
    pick: (choices) => choices[between(0, choices.length - 1)],
    shuffled: (items) =>
      items
        .map((item) => [fraction(), item])
        .sort(([first], [second]) => first - second)
        .map(([, item]) => item),
  };
}
