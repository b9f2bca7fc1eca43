import { markup } from "../html";

export const FEEDBACK_STYLES = markup`
.grade { margin-left: 0.5rem; padding: 0.2rem 0.7rem; border-radius: 1rem; background: var(--accent-wash); color: var(--accent); font-weight: 600; }
.draft { padding: 0.5rem 0.75rem; border: 1px dashed var(--cost); border-radius: 0.4rem; color: var(--cost); }
.steps .figure { width: 5rem; }
.steps tbody tr:last-child td:last-child { font-weight: 700; }

.item:has(.question) h4 { font-weight: 600; }
.within { color: var(--quiet); font-weight: 400; }
.effect, .effect a { color: var(--quiet); }
.remark, .answer, .note { margin: 0.5rem 0; padding: 0.4rem 0.75rem; border-left: 3px solid var(--rule);
  border-radius: 0 0.3rem 0.3rem 0; background: var(--wash); break-inside: avoid; }
.remark { border-color: var(--accent); background: var(--accent-wash); }
.remark .label { color: var(--accent); }
.remark .written, .answer .written { margin: 0; }
.note.counted { border-color: var(--cost); background: var(--cost-wash); }

.listing { --gutter: 3.5rem; padding-bottom: 0.5rem; }
.listing .top { margin-bottom: 0.5rem; }
.line { display: grid; grid-template-columns: var(--gutter) minmax(0, 1fr); align-items: baseline;
  min-height: 1.3rem; padding-right: 0.5rem; line-height: 1.3rem; scroll-margin-top: 30vh; break-inside: avoid; }
.line:has(+ .note, + .remark) { break-after: avoid; }
.number { padding-right: 0.75rem; color: var(--quiet); font: 0.7rem/1.3rem var(--mono); text-align: right; white-space: nowrap; user-select: none; }
.listing .note, .listing .remark { margin: 0.25rem 0.75rem 0.4rem var(--gutter); font-size: 0.875rem; }
.tag { display: inline-block; margin-left: 0.75rem; padding: 0 0.5rem; border-radius: 1rem; background: var(--wash);
  color: var(--quiet); font-size: 0.75rem; user-select: none; }
mark { border-bottom: 2px solid var(--cost); background: var(--cost-wash); color: inherit; }
mark.faint { border-bottom: 2px dotted var(--quiet); background: none; }
:target { background: var(--accent-wash); }
@media (max-width: 36rem) {
  .listing { --gutter: 2.25rem; }
  .number { padding-right: 0.5rem; }
  .steps .figure { width: auto; }
}
`;
