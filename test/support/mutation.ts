import fc from "fast-check";

const { RUBRICATE_TRIALS = 1, RUBRICATE_SEED = 7 } = process.env;

/** fast-check's settings. RUBRICATE_TRIALS multiplies the runs, for a longer search by hand. */
export const trials = (usually) => ({
  seed: Number(RUBRICATE_SEED),
  numRuns: usually * Number(RUBRICATE_TRIALS),
});

const place = fc.noBias(fc.nat());

function edited(whole, [where, length, inserted], joined) {
  const at = where % (whole.length + 1);
  const copied = (from) => whole.slice(from % (whole.length + 1)).slice(0, 60);
  const middle = typeof inserted === "number" ? copied(inserted) : inserted;
  return joined([whole.slice(0, at), middle, whole.slice(at + length)]);
}

/** One of the texts, with stretches cut, copied from elsewhere in it, or replaced by `pieces` and stray characters. */
export function mutatedText(texts, pieces, mostEdits = 6) {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom("", ...pieces), weight: 4 },
    fc.string({ unit: "binary", maxLength: 5 }),
    place,
  );
  const edits = fc.array(fc.tuple(place, fc.oneof(fc.nat(2), fc.nat(30)), piece), {
    minLength: 1,
    maxLength: mostEdits,
  });
  return fc
    .tuple(fc.constantFrom(...texts), edits)
    .map(([text, all]) => all.reduce((whole, edit) => edited(whole, edit, (parts) => parts.join("")), text));
}

/** One of the files, with bytes overwritten in place, so that its offsets still hold, and perhaps cut short. */
export function mutatedBytes(files) {
  const byte = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0x80, 0xff), fc.nat(255));
  const edits = fc.array(fc.tuple(place, byte, fc.constantFrom(1, 1, 2, 4)), { minLength: 1, maxLength: 4 });
  const end = fc.oneof({ arbitrary: fc.constant(undefined), weight: 9 }, place);
  return fc.tuple(fc.constantFrom(...files), edits, end).map(([file, all, cut]) => {
    const bytes = Uint8Array.from(file);
    for (const [at, value, length] of all) bytes.fill(value, at % bytes.length, (at % bytes.length) + length);
    return Buffer.from(bytes.subarray(0, cut && cut % bytes.length));
  });
}
