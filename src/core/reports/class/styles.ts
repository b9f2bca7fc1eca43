import { markup } from "../html";

export const CLASS_STYLES = markup`
.facts { display: grid; grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr)); gap: 0.5rem; margin: 0.5rem 0; }
.facts div { padding: 0.4rem 0.75rem; border-radius: 0.4rem; background: var(--wash); }
dt { color: var(--quiet); font-size: 0.8rem; }
dd { margin: 0; font-size: 1.3rem; font-weight: 700; font-variant-numeric: tabular-nums; }
figure { margin: 0; break-inside: avoid; }
svg { display: block; }
.bar { fill: var(--accent); }
.track { fill: var(--rule); }
.histogram line { stroke: var(--quiet); }
.histogram text { fill: var(--ink); font-size: 0.85rem; text-anchor: middle; }
.histogram .tick { fill: var(--quiet); font-size: 0.72rem; }
.plot { width: 30%; padding-left: 1rem; vertical-align: middle; }
.shares td.figure { width: 6rem; }
.wide { overflow-x: auto; }
.markers { overflow-wrap: normal; }
.markers thead .figure { white-space: normal; }
.markers td { width: 7rem; }
.markers .meter { height: 4px; }
.range { white-space: nowrap; }
@media (max-width: 36rem) {
  table { font-size: 0.85rem; }
  .figure, .plot { padding-left: 0.5rem; }
  .plot { width: 18%; }
  .shares td.figure, .markers td { width: 1%; }
  .markers .quiet { font-size: 0.75rem; }
}
`;
