import { DOMParser, type Element, type Node, onErrorStopParsing } from '@xmldom/xmldom';
import JSZip from 'jszip';
import { UnreadableError } from '../blocks.ts';
import { HAS_PASSWORD } from '../formats.ts';

const MAX_XML_BYTES = 200 * 1024 * 1024;
/** Office keeps an encrypted file in this container instead of a zip. */
const COMPOUND_FILE = 'd0cf11e0';

/** Opens the zip that an Office or OpenDocument file is. One that unpacks past the limit is refused. */
export async function openPackage(bytes: Uint8Array): Promise<JSZip> {
  if (Buffer.from(bytes.subarray(0, 4)).toString('hex') === COMPOUND_FILE) {
    throw new UnreadableError(HAS_PASSWORD);
  }
  const zip = await JSZip.loadAsync(bytes);
  let total = 0;
  for (const part of Object.values(zip.files)) {
    // The sizes that a zip declares can be false, so the bytes are counted.
    await new Promise((resolve, reject) => {
      const stream = part.nodeStream().on('end', resolve).on('error', reject);
      stream.on('data', (chunk: Buffer) => {
        if ((total += chunk.length) <= MAX_XML_BYTES) return;
        stream.pause();
        reject(new UnreadableError('It unpacks to more than 200 MB. Split it into smaller files.'));
      });
    });
  }
  return zip;
}

export async function readPart(zip: JSZip, path: string): Promise<Element | undefined> {
  const xml = await zip.file(path)?.async('string');
  if (xml === undefined) return undefined;
  const parser = new DOMParser({ onError: onErrorStopParsing });
  return parser.parseFromString(xml.trimStart(), 'text/xml').documentElement ?? undefined;
}

/** Every element below `parent` that has this name, in any namespace. */
export function all(parent: Element | undefined, name: string): Element[] {
  return Array.from(parent?.getElementsByTagNameNS('*', name) ?? []);
}

export function children(parent: Element | undefined, name?: string): Element[] {
  // The parser's own `children` builds a live list at each use, which is many times slower.
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (isElement(node) && (!name || node.localName === name)) found.push(node);
  }
  return found;
}

export function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

/** An attribute by its name without the prefix, which each program is free to choose. */
export function attribute(element: Element | undefined, name: string): string | undefined {
  for (const one of element?.attributes ?? []) if (one.localName === name) return one.value;
  return undefined;
}

export function numberOf(element: Element | undefined, name: string): number | undefined {
  const number = Number.parseFloat(attribute(element, name) ?? '');
  return Number.isFinite(number) ? number : undefined;
}

/** Whether an attribute says yes or no, in any of the ways that XML allows. */
export function flagOf(element: Element | undefined, name: string): boolean | undefined {
  const value = attribute(element, name);
  return value === undefined ? undefined : !/^(0|false|off|f)$/.test(value);
}

/** Word keeps most of its settings as `<w:name w:val="…"/>`. */
export function valueOf(parent: Element | undefined, ...names: string[]): string | undefined {
  return attribute(child(parent, ...names), 'val');
}

/** The first child with the first name, then its first with the next, and so on. */
export function child(parent: Element | undefined, ...names: string[]): Element | undefined {
  return names.reduce((node, name) => children(node, name)[0], parent);
}

/** The branches of an `AlternateContent` show one thing to newer and older programs. The first is read. */
export function chosenOf(alternatives: Element): Element[] {
  return children(children(alternatives)[0]);
}

export async function authorOf(zip: JSZip): Promise<string | undefined> {
  return child(await readPart(zip, 'docProps/core.xml'), 'creator')?.textContent ?? undefined;
}
