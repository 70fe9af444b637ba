import { html } from './html.ts';
import type { Page } from './layout.ts';

export function problemPage(code: string, detail: string, switchUrl?: string): Page {
  return (t) => {
    const [title, advice] = t.problems[code] ?? t.otherProblem;
    const body = html`<p class="lead">${advice}</p>
      <section class="detail">
        <h2>${t.problemDetail}</h2>
        <p lang="en"><code>${code}</code> ${detail}</p>
      </section>
      ${switchUrl && html`<p class="actions"><a class="button" href="${switchUrl}">${t.switchAccount}</a></p>`}`;
    return { title, body };
  };
}
