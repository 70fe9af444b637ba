import textile from 'textile-js';

const CODE = /(<pre[^]*?<\/pre>|^```[^]*?^```|^~~~[^]*?^~~~|`[^`\n]+`)/m;
const COLLAPSE = /\{\{collapse(?:\(([^,)\n]*)[^)\n]*\))?\n([^]*?)\n\}\}/g;
const MACRO = /\{\{[<>]?\w+(?:\([^\n]*?\))?\}\}/g;
const WIKI_LINK = /\[\[([^\]|\n]+)(?:\|([^\]\n]+))?\]\]/g;

/**
 * A page as HTML or Markdown. Redmine's own macros go, `include` among them: the page that it
 * names may have other readers, and is indexed by itself.
 */
export function readMarkup(text: string, markup: 'textile' | 'markdown'): string {
  const plain = text
    .replace(/\r\n?/g, '\n')
    .replace(COLLAPSE, '\n$1\n\n$2\n')
    .split(CODE)
    .map((part, index) =>
      index % 2 === 1
        ? part
        : part
            .replace(MACRO, '')
            .replace(WIKI_LINK, (_link, page: string, label?: string) => label ?? page),
    )
    .join('');
  return markup === 'textile' ? textile(plain) : plain;
}
