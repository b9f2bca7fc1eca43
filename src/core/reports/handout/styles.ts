import { markup } from "../html";

export const HANDOUT_STYLES = markup`
main > p, .prose p { margin: 0.5rem 0; }
p code, li code { padding: 0.05rem 0.25rem; border-radius: 0.25rem; background: var(--wash); }
pre { margin: 0.5rem 0; padding: 0.5rem 0.75rem; border-radius: 0.3rem; background: var(--wash); }
.prose h3, .prose h4 { margin-top: 1.25rem; }
.prose :is(th, td), .grades :is(th, td) { padding-right: 2rem; }
.prose table, .grades { width: auto; margin: 0.5rem 0; }
.points { margin: 0.5rem 0; padding-left: 1.4rem; }
.points li + li { margin-top: 0.2rem; }

.item h4 { flex: 1; }
.card .item .figure { min-width: 4.5rem; padding-left: 0.75rem; font-weight: 600; }
.group { break-after: avoid; }
.group h4 { font-weight: 700; }
.card .group .figure { color: var(--quiet); font-weight: 400; }
.card .depth-1 { padding-left: 2.25rem; }
.card .depth-2 { padding-left: 3.5rem; }
.card .depth-3 { padding-left: 4.75rem; }
.by { margin-left: 0.75rem; padding: 0.05rem 0.55rem; border-radius: 1rem; background: var(--wash); color: var(--quiet);
  font-size: 0.75rem; white-space: nowrap; }
.by.automatic { background: var(--accent-wash); color: var(--accent); }

.rule { break-inside: avoid; scroll-margin-top: 1rem; }
.rule:target { border-color: var(--accent); }
.costs { margin: 0.4rem 0; padding: 0; color: var(--cost); font-size: 0.9rem; list-style: none; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0.6rem; margin: 0.6rem 0 0.4rem; }
.pair.stacked { grid-template-columns: minmax(0, 1fr); }
figure { margin: 0; padding: 0.4rem 0.75rem; border-left: 3px solid var(--cost); border-radius: 0 0.3rem 0.3rem 0; background: var(--wash); }
figure.after { border-color: var(--good); }
figure pre { margin: 0.15rem 0 0; padding: 0; overflow-x: auto; font-size: 0.78rem; }
@media screen { figure pre { white-space: pre; } }
@media (max-width: 36rem) {
  .card .item .figure { min-width: 2.5rem; }
}
`;
