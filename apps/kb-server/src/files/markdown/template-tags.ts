const RAW = /\{%-?\s*raw\s*-?%\}([^]*?)(?:\{%-?\s*endraw\s*-?%\}|$)/;
const TAG = /\{%[^]{0,1000}?%\}|\{\{[^]{0,1000}?\}\}|\{:[^}\n]{0,200}\}/g;
const NAMES_A_FILE = /^\W*(include|image|img|figure|link|page|ref|relref|\w*icon)|\/|\.\w+["']/;
/** In code, {{ name }} is nearly always an example, and seldom meant for the site's generator. */
const VARIABLE = /^\{\{ ?[\w.-]+ ?\}\}$/;

/**
 * Liquid, Nunjucks and Hugo tags are for a site generator. A tag's quoted words are usually shown
 * on the page, as in {% channel "help-it" %}, so they stay unless they name a file.
 */
export function withoutTemplateTags(markdown: string, isCode = false): string {
  const shown = (tag: string): string => {
    if (isCode && VARIABLE.test(tag)) return tag;
    if (NAMES_A_FILE.test(tag) || /^\W*(if|elsif|unless|for|assign|set)\b/.test(tag)) return '';
    return /["']([^"'\n]+)["']/.exec(tag)?.[1] ?? '';
  };
  return markdown
    .split(RAW)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(TAG, shown)))
    .join('');
}
