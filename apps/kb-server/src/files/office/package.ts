import { DOMParser, type Element, onErrorStopParsing } from '@xmldom/xmldom';
import JSZip from 'jszip';
import { UnreadableError } from '../blocks.ts';

const MAX_XML_BYTES = 200 * 1024 * 1024;
/** Office keeps old formats and encrypted files in this container instead of a zip. */
const COMPOUND_FILE = 'd0cf11e0';

/** Opens the zip that a docx, xlsx or pptx file is. One that unpacks past the limit is refused. */
export async function openPackage(bytes: Uint8Array): Promise<JSZip> {
  if (Buffer.from(bytes.subarray(0, 4)).toString('hex') === COMPOUND_FILE) {
    throw new UnreadableError(
      'It has a password, or is in an old Office format. Save it in the current format, with no password.',
    );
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
  return Array.from(parent?.children ?? []).filter((node) => !name || node.localName === name);
}

/** The first child with the first name, then its first with the next, and so on. */
export function child(parent: Element | undefined, ...names: string[]): Element | undefined {
  return names.reduce((node, name) => children(node, name)[0], parent);
}

export async function authorOf(zip: JSZip): Promise<string | undefined> {
  return child(await readPart(zip, 'docProps/core.xml'), 'creator')?.textContent ?? undefined;
}
