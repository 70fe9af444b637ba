import rehypeRaw from 'rehype-raw';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import type { Extracted } from './blocks.ts';
import { readTree } from './html.ts';

const processor = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeRaw);

export function readMarkdown(markdown: string): Extracted {
  return readTree(processor.runSync(processor.parse(withoutTemplateTags(markdown))));
}

const RAW = /\{%-?\s*raw\s*-?%\}([^]*?)\{%-?\s*endraw\s*-?%\}/;
const COMMENT = /\{%-?\s*comment\s*-?%\}[^]*?\{%-?\s*endcomment\s*-?%\}/g;
const TAG = /\{%[^]{0,1000}?%\}|\{\{[^]{0,1000}?\}\}|^:::.*$|\{:[^}\n]{0,200}\}/gm;
const NAMES_A_FILE = /^\W*(include|image|img|figure|link|page|ref|relref|\w*icon)|\/|\.\w+["']/;

/**
 * Liquid, Nunjucks and Hugo tags are for a site generator. A tag's quoted words are usually shown
 * on the page, as in {% channel "help-it" %}, so they stay unless they name a file.
 */
function withoutTemplateTags(markdown: string): string {
  const shown = (tag: string): string => {
    if (NAMES_A_FILE.test(tag) || /^\W*(if|elsif|unless|for|assign|set)\b/.test(tag)) return '';
    return /["']([^"'\n]+)["']/.exec(tag)?.[1] ?? '';
  };
  return markdown
    .replace(COMMENT, '')
    .split(RAW)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(TAG, shown)))
    .join('');
}
