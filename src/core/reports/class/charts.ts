import { counted } from "../../text/wording";
import { markup, type Content } from "../html";
import type { Band, Share } from "./statistics";

// Widths are percentages and heights are pixels, so that a narrow page squeezes the bars and not the text.
const BASELINE = 170;
const TALLEST = 145;
const MARGIN = 4;
const GAP = 0.4;

const percent = (value: number) => `${Number(value.toFixed(2))}%`;

export function histogram(bands: readonly Band[]): Content {
  const most = Math.max(1, ...bands.map(({ count }) => count));
  const across = (share: number) => MARGIN + (share * (100 - 2 * MARGIN)) / 100;
  const bars = bands.map(({ from, to, count }) => {
    const height = Math.ceil((count / most) * TALLEST);
    const width = across(to) - across(from) - 2 * GAP;
    return (
      count > 0 &&
      markup`<rect class="bar" x="${percent(across(from) + GAP)}" y="${BASELINE - height}" width="${percent(width)}" height="${height}" rx="2"/>
<text x="${percent(across((from + to) / 2))}" y="${BASELINE - height}" dy="-6">${count}</text>`
    );
  });
  const ticks = [0, ...bands.map(({ to }) => to)].map(
    (share) =>
      markup`<text class="tick" x="${percent(across(share))}" y="${BASELINE}" dy="18">${share}%</text>`,
  );
  const inWords = bands
    .filter(({ count }) => count > 0)
    .map(({ from, to, count }) => `${from}–${to}%: ${counted(count, "student")}`);
  return markup`<figure><svg class="histogram" width="100%" height="196" role="img" aria-label="Students in each tenth of the full mark">
${bars}<line x1="${MARGIN}%" x2="${100 - MARGIN}%" y1="${BASELINE}" y2="${BASELINE}"/>${ticks}</svg>
<figcaption class="quiet">${inWords.join("; ")}. A mark on a boundary is in the higher band.</figcaption></figure>`;
}

/** A bar that repeats the figures beside it, so it is hidden from screen readers. */
export function meter(share: number): Content {
  return markup`<svg class="meter" width="100%" height="8" aria-hidden="true"><rect class="track" width="100%" height="100%" rx="2"/><rect class="bar" width="${percent(share * 100)}" height="100%" rx="2"/></svg>`;
}

interface Columns<One> {
  readonly title: string;
  readonly count: string;
  readonly extra?: { readonly title: string; readonly cell: (share: One) => Content };
}

export function shareTable<One extends Share>(
  shares: readonly One[],
  { title, count, extra }: Columns<One>,
): Content {
  const rows = shares.map(
    (
      share,
    ) => markup`<tr><th scope="row">${share.title}</th><td class="plot">${meter(share.count / share.of)}</td>
<td class="figure">${share.count} of ${share.of}</td>${extra && markup`<td class="figure">${extra.cell(share)}</td>`}</tr>`,
  );
  return markup`<table class="shares"><thead><tr><th scope="col">${title}</th><th scope="colgroup" colspan="2" class="figure">${count}</th>
${extra && markup`<th scope="col" class="figure">${extra.title}</th>`}</tr></thead><tbody>${rows}</tbody></table>`;
}
