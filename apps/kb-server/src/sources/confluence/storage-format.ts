import { DOMParser, Element, type Node, onErrorStopParsing, Text } from '@xmldom/xmldom';
import type { Content } from '../source.ts';

/** A page's XML uses these prefixes without declaring them. */
const PREFIXES = { ac: 'urn:ac', ri: 'urn:ri', at: 'urn:at' };
const KEPT_ATTRIBUTES = ['href', 'colspan', 'rowspan', 'start', 'style'];
/** Settings, hints for authors, and the second copy of an element for older editors. */
const NOT_SHOWN = /^ac:(parameter|placeholder|task-(id|uuid|status)|adf-(attribute|fallback))$/;
const EMOTICONS: Record<string, string> = { tick: '✓', cross: '✗' };

const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Confluence's own macros that show their content to everyone who may see the page. An app's macro
 * may show it to chosen readers only, as Show If and Hide If do, so any other is left out.
 */
const SHOWN_TO_ALL =
  'info note tip warning panel expand code noformat section column details excerpt toc-zone chart'.split(
    ' ',
  );

/** Confluence's storage format as plain HTML. It throws if the XML is not well formed. */
export function storageToHtml(
  storage: string,
  trustedMacros: string[] = [],
): Pick<Content, 'warning'> & { body: string } {
  const parser = new DOMParser({ xmlns: PREFIXES, onError: onErrorStopParsing });
  const page = parser.parseFromString(`<div>${storage}</div>`, 'application/xhtml+xml');
  const leftOut = new Set<string>();
  for (const element of Array.from(page.getElementsByTagName('*'))) {
    const name = macroWithBody(element);
    if (name === undefined || [...SHOWN_TO_ALL, ...trustedMacros].includes(name)) continue;
    element.parentNode?.removeChild(element);
    leftOut.add(name.slice(0, 80));
  }
  const warning = `The content of these macros is left out, as it may be for chosen readers: ${[...leftOut].slice(0, 10).join(', ')}. If everyone sees it, add them to CONFLUENCE_MACROS.`;
  return { body: inside(page), warning: leftOut.size > 0 ? warning : undefined };
}

/** The name of a macro that has content of its own, in the old editor's markup or the new one's. */
function macroWithBody(element: Element): string | undefined {
  if (child(element, 'ac:rich-text-body') ?? child(element, 'ac:plain-text-body'))
    return element.getAttribute('ac:name') ?? '';
  if (element.tagName !== 'ac:adf-node' || !/extension/i.test(element.getAttribute('type') ?? ''))
    return undefined;
  const attributes = Array.from(element.children);
  return attributes.find((each) => each.getAttribute('key') === 'extension-key')?.textContent ?? '';
}

function inside(node: Node | undefined): string {
  return Array.from(node?.childNodes ?? [], toHtml).join('');
}

function child(parent: Element, name: string): Element | undefined {
  return Array.from(parent.children).find(({ tagName }) => tagName === name);
}

function toHtml(node: Node): string {
  if (node instanceof Text) return escape(node.data);
  if (!(node instanceof Element) || NOT_SHOWN.test(node.tagName)) return '';
  const attribute = (name: string): string => escape(node.getAttribute(name) ?? '');

  switch (node.tagName) {
    case 'ac:structured-macro':
      return macro(node);
    case 'ac:link': {
      const label = inside(child(node, 'ac:link-body') ?? child(node, 'ac:plain-text-link-body'));
      return label || inside(node) || attribute('ac:anchor');
    }
    case 'ri:page':
    case 'ri:blog-post':
      return attribute('ri:content-title');
    case 'ri:attachment':
      return attribute('ri:filename');
    case 'ac:image':
      return '<img>';
    case 'ri:user':
      return '[a person]';
    case 'time':
      return attribute('datetime');
    case 'ac:emoticon':
      return EMOTICONS[attribute('ac:name')] ?? attribute('ac:emoji-fallback');
    case 'ac:task-list':
      return `<ul>${inside(node)}</ul>`;
    case 'ac:task': {
      const isDone = child(node, 'ac:task-status')?.textContent === 'complete';
      return `<li>[${isDone ? 'x' : ' '}] ${inside(child(node, 'ac:task-body'))}</li>`;
    }
    case 'ac:layout-cell':
    case 'ac:adf-content':
      return `<div>${inside(node)}</div>`;
    case 'br':
    case 'hr':
      return `<${node.tagName}>`;
    default: {
      if (node.prefix) return inside(node);
      const kept = KEPT_ATTRIBUTES.filter(attribute).map((name) => ` ${name}="${attribute(name)}"`);
      // White text is taken for hidden, unless the colour behind it is known.
      const fill = attribute('data-highlight-colour');
      if (fill) kept.push(` bgcolor="${fill}"`);
      return `<${node.tagName}${kept.join('')}>${inside(node)}</${node.tagName}>`;
    }
  }
}

/** A macro that pulls in other pages has no body here, so text with other readers stays out. */
function macro(node: Element): string {
  const parameter = (name: string): string =>
    inside(Array.from(node.children).find((each) => each.getAttribute('ac:name') === name));
  const name = node.getAttribute('ac:name');
  if (name === 'status') return parameter('title');
  if (name === 'jira') return parameter('key');
  if (parameter('hidden') === 'true') return '';

  const [rich, plain] = [child(node, 'ac:rich-text-body'), child(node, 'ac:plain-text-body')];
  if (!rich && !plain) return '';
  const title = parameter('title');
  const body = plain ? `<pre>${inside(plain)}</pre>` : inside(rich);
  // A panel's title says what all of its text is about, as the label of a tab does.
  return `<details bgcolor="${parameter('bgColor')}">${title && `<summary>${title}</summary>`}${body}</details>`;
}
