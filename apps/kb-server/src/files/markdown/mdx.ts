import { closePanel, labelIn, openPanel } from './panels.ts';

// MDX is not parsed as JavaScript: one stray "<" or "{" would then cost the whole file, and many
// sites write their components in files that are called .md.

/** A block that opens with an import or an export is code, as far as the next empty line. */
const MODULE_CODE =
  /^(?:import (?:[\w*{][^'"]{0,500}?\bfrom ?)?['"][^'"\n]+['"];? *$|export (?:(?:const|let|var) [\w${[][^\n]{0,200}?=|(?:async )?function\b|default |\{|\* from))/gm;
const BRACES = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;
/** A component's name has a capital, which no HTML tag needs. */
const COMPONENT = new RegExp(
  String.raw`<(/?)([A-Z][a-z][\w.]*|[A-Z]{2,}[a-z][\w.]*)((?:\s+[\w-]+(?:=(?:"[^"]*"|'[^']*'|${BRACES}))?)*)\s*(/?)>`,
  'g',
);
const STYLE_OBJECT = /\bstyle=\{\{([^{}]{0,1000})\}\}/g;
/** Code that the page's author has switched off. */
const NEVER = /\{ ?false && ?\(?\s*<([\w.]+)[^]{0,5000}?<\/\1>\s*\)?\s*\}/g;

export function withoutModuleCode(markdown: string): string {
  let [text, done] = ['', 0];
  for (const { index } of markdown.matchAll(MODULE_CODE)) {
    if (index < done) continue;
    text += markdown.slice(done, index);
    done = endOfCode(markdown, index);
  }
  return text + markdown.slice(done);
}

/** A statement ends with the first line that leaves no bracket open, and is not carried on. */
function endOfCode(text: string, start: number): number {
  let depth = 0;
  let firstGap: number | undefined;
  for (let at = start; at < text.length; at++) {
    const character = text[at] ?? '';
    if ('({['.includes(character)) depth++;
    if (')}]'.includes(character)) depth--;
    if (character !== '\n') continue;
    if (depth <= 0 && !/[ \t]/.test(text[at + 1] ?? '')) return at;
    if (text[at + 1] === '\n') firstGap ??= at;
    // Code goes on after an empty line only if it is indented or closes a bracket.
    if (firstGap && text[at - 1] === '\n' && /[^\s)}\]]/.test(text[at + 1] ?? '')) return at;
  }
  return text.length;
}

/** Turns components into HTML. Those with a label become panels, and the rest only hold their text. */
export function withComponents(markdown: string): {
  text: string;
  unread: string[];
  hasAny: boolean;
} {
  const closed = new Set(markdown.match(/(?<=<\/)[A-Z][\w.]*/g));
  const open: { name: string; end: string; labels: string[]; byValue: Map<string, string> }[] = [];
  const drawn = new Set<string>();

  function convert(
    tag: string,
    slash: string,
    name: string,
    attributes: string,
    empty: string,
    at: number,
    source: string,
  ): string {
    const label = labelIn(attributes);
    if (empty) {
      drawn.add(name);
      return label ?? '';
    }
    if (!closed.has(name)) return tag;
    if (slash) return open.at(-1)?.name === name ? (open.pop()?.end ?? '') : '';

    const value = /\bvalue=["'](.*?)["']/.exec(attributes)?.[1];
    const outer = open.at(-1);
    // The tabs' labels may be listed on the component that holds them.
    const listed = outer?.byValue.get(value ?? '') ?? outer?.labels.shift();
    const shown = label ?? listed ?? (/tab/i.test(name) ? value : undefined);
    const isInSentence =
      /[^\s>]/.test(source[at - 1] ?? '') || /[^\s>] $/.test(source.slice(Math.max(at - 2, 0), at));
    const isHidden =
      /\shidden(=\{true\})?(\s|$)/.test(attributes.replace(/"[^"]*"/g, '')) ||
      /^(Comment|Hidden)$/.test(name);
    const style = /\sstyle="[^"]*"/.exec(attributes)?.[0] ?? '';
    const wrapper = isInSentence && !shown ? 'span' : 'div';
    const start = `<${wrapper}${isHidden ? ' hidden' : style}>`;
    const isBlock = wrapper === 'div';
    open.push({
      name,
      end: isBlock ? `${closePanel()}</div>\n\n` : '</span>',
      ...labelsListedIn(attributes),
    });
    return isBlock ? `\n\n${start}${openPanel(shown ?? '')}` : start;
  }

  const text = markdown
    .replace(NEVER, '')
    .replace(STYLE_OBJECT, (_whole, object: string) => `style="${cssOf(object)}"`)
    .replace(/(?<=<[a-z]+ [^<>]{0,200})\bclassName=/g, 'class=')
    .replace(COMPONENT, convert);
  const unread = Array.from(
    drawn,
    (name) => `The component <${name}> is drawn by the site's code, so what it shows is not read.`,
  );
  return { text, unread, hasAny: closed.size > 0 && text !== markdown };
}

/** Nextra's `items={['A', 'B']}`, and Docusaurus's `values={[{label: 'A', value: 'a'}]}`. */
function labelsListedIn(attributes: string): { labels: string[]; byValue: Map<string, string> } {
  const list = /\b(?:items|values)=\{\s*\[([^]*)\]/.exec(attributes)?.[1] ?? '';
  const field = (object: string, name: string): string =>
    new RegExp(String.raw`${name}["']?: ?(["'])(.*?)\1`).exec(object)?.[2] ?? '';
  const objects = list.match(/\{[^{}]*\}/g) ?? [];
  const byValue = new Map(
    objects.map((object) => [field(object, 'value'), field(object, 'label')]),
  );
  const plain = Array.from(list.matchAll(/(["'])(.*?)\1/g), ([, , label = '']) => label);
  return { labels: objects.length > 0 ? [] : plain, byValue };
}

/** `textDecoration: 'line-through'` as CSS. */
function cssOf(object: string): string {
  return object
    .replace(/[A-Z](?=\w*\s*:)/g, (capital) => `-${capital.toLowerCase()}`)
    .replace(/,(?=\s*["']?[\w-]+["']?\s*:)|,\s*$/g, ';')
    .replace(/["']/g, '')
    .replace(/\s+/g, ' ');
}
