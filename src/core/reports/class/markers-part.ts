import { points } from "../../points";
import { figure } from "../feedback/phrases";
import { markup, type Content } from "../html";
import { meter } from "./charts";
import type { MarkerMeans, Sample } from "./statistics";

const SMALL_SAMPLE = 5;

export function markersPart(items: readonly MarkerMeans[]): Content {
  const markers = [...new Set(items.flatMap(({ byMarker }) => [...byMarker.keys()]))].sort();
  const compared = markers.length > 1;
  const rows = items.map(
    (item) => markup`<tr><th scope="row">${item.title} <span class="quiet range">${rangeOf(item)}</span></th>
${markers.map((marker) => cell(item.byMarker.get(marker), item))}${compared && cell(item.everyone, item)}</tr>`,
  );
  const heads = [...markers, ...(compared ? ["Everyone"] : [])];
  return markup`<p class="quiet">The mean, with the number of students in brackets. A mean of fewer than ${SMALL_SAMPLE} is in italics and has no bar.
Markers mark different students, so a gap is a reason to compare a few submissions, and no proof that someone is harsh.</p>
<div class="wide" role="region" aria-label="Means by marker" tabindex="0"><table class="markers">
<thead><tr><th scope="col">Item</th>${heads.map((name) => markup`<th scope="col" class="figure"><bdi>${name}</bdi></th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

function rangeOf({ min, max }: MarkerMeans): string {
  return min === "0" ? `out of ${max}` : `${figure(min)} to ${max}`;
}

function cell(sample: Sample | undefined, { min, max }: MarkerMeans): Content {
  if (!sample) return markup`<td class="figure quiet">none</td>`;
  const { mean, count } = sample;
  const size = markup`<span class="quiet">(${count})</span>`;
  if (count < SMALL_SAMPLE) return markup`<td class="figure"><i>${figure(mean)}</i> ${size}</td>`;
  const range = points(max).minus(min);
  const bar = range.gt(0) && meter(points(mean).minus(min).div(range).toNumber());
  return markup`<td class="figure">${figure(mean)} ${size}${bar}</td>`;
}
