import rehypeRaw from 'rehype-raw';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import type { Extracted } from './blocks.ts';
import { readTree } from './html.ts';
import { protectPlaceholders } from './html/placeholders.ts';
import { withoutComments } from './markdown/comments.ts';
import { withComponents, withoutModuleCode } from './markdown/mdx.ts';
import { withPanels } from './markdown/panels.ts';
import { withoutTemplateTags } from './markdown/template-tags.ts';

const processor = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeRaw);
/** Between components, text is indented to be tidy, and not to make it code. */
const mdxProcessor = processor().data('micromarkExtensions', [
  { disable: { null: ['codeIndented'] } },
]);

/** Encloses the number of a line of code while the rest is rewritten. No text has it. */
const SET_ASIDE = '\0';
const ASIDE = new RegExp(`${SET_ASIDE}(\\d+)${SET_ASIDE}`, 'g');
/** By Pandoc's rule, which "$5 or $10" does not meet: no space inside the signs, and no digit after. */
const EQUATION =
  /\$\$[^$]{1,2000}\$\$|(?<![\\\w])\$(?=[^\s\d])[^$\n<>|]{1,300}(?<=[^\s*_(])\$(?!\d)/g;

export function readMarkdown(markdown: string): Extracted {
  const code: string[] = [];
  // Line by line, so that a block of code can be moved to the left with the panel that it is in.
  const setAside = (text: string): string =>
    withoutTemplateTags(text, true).replace(
      /[^\s>].*/g,
      (line) => `${SET_ASIDE}${code.push(line) - 1}${SET_ASIDE}`,
    );

  const uncommented = withoutComments(markdown.replaceAll(SET_ASIDE, ''), setAside);
  const prose = withoutModuleCode(uncommented.text).replace(EQUATION, (equation) =>
    setAside(literal(equation)),
  );
  const components = withComponents(withPanels(prose));
  const plain = withoutInlineExtensions(withoutTemplateTags(components.text));
  const restored = protectPlaceholders(plain, 'markdown').replace(
    ASIDE,
    (_mark, at: string) => code[Number(at)] ?? '',
  );

  const parser = components.hasAny ? mdxProcessor : processor;
  const { blocks, unread = [] } = readTree(parser.runSync(parser.parse(restored)));
  return {
    blocks,
    unread: [...uncommented.unread, ...components.unread, ...unread],
  };
}

/** Escapes what Markdown would take for markup, such as the stars in a*b*c. */
function literal(text: string): string {
  return text.replace(
    /[\\*_`~<[\]{}]|^[ \t]*[-+=#]/gm,
    (mark) => `${mark.slice(0, -1)}&#${mark.charCodeAt(mark.length - 1)};`,
  );
}

/** Leaves what a reader sees of Obsidian's links and callouts, CriticMarkup and headings' ids. */
function withoutInlineExtensions(markdown: string): string {
  return (
    markdown
      .replace(/(?<!!)\[\[(?:[^[\]|\n]{1,200}\|)?([^[\]|\n]{1,200})\]\](?!\()/g, '$1')
      .replace(
        /^([ >]*> ?)\[!(\w+)\][+-]? *(.*)$/gm,
        (_line, quote: string, kind: string, title: string) => `${quote}${title || kind}\n${quote}`,
      )
      .replace(/\{(?:\+\+|==)|(?:\+\+|==|~~)\}/g, '')
      .replace(/(?<=^#{1,6} .{1,200}) \{#[\w:-]+\} *$/gm, '')
      // As emphasis, 5*3*2 would be read as 532.
      .replace(/(?<=\d)\*(?=\d)/g, String.raw`\*`)
  );
}
