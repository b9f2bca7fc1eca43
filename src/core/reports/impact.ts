import { impactSummary, type Impact } from "../marking/impact";
import { withSign } from "../points";
import { markup } from "./html";
import { page } from "./page";

export function impactPage(impacts: readonly Impact[]): string {
  const rows = impacts.map(({ name, finished, from, to, difference, opened }) => {
    const notes = [!finished && "Marked in part.", opened.length > 0 && `To mark: ${opened.join("; ")}.`]
      .filter(Boolean)
      .join(" ");
    return markup`<tr><th scope="row">${name}<br><span class="quiet">${notes}</span></th><td class="figure">${from}</td><td class="figure">${to}</td><td class="figure">${withSign(difference)}</td></tr>`;
  });
  const heading = markup`<tr><th>Student</th><th class="figure">Now</th><th class="figure">After</th><th class="figure">Change</th></tr>`;
  return page(
    "Effect of this edit",
    markup`<h1>${impactSummary(impacts)}</h1>
<p>Nothing moves until the rubric is saved, and a finished grade then waits for approval.</p>
${rows.length > 0 && markup`<table><thead>${heading}</thead><tbody>${rows}</tbody></table>`}`,
  );
}
