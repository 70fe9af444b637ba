import JSZip from 'jszip';
import { formatOf } from './formats.ts';
import { type ReadFile, readFile } from './read-file.ts';

/** For tests, which make their own files. */
export function read(path: string, body: string | Uint8Array): Promise<ReadFile> {
  return readFile({ path, format: formatOf(path) ?? 'text', body });
}

export function sectionOf({ passages }: ReadFile, words: string): string | undefined {
  return passages.find(({ text }) => text.includes(words))?.section;
}

export function zipOf(files: Record<string, string | Uint8Array>): Promise<Uint8Array> {
  const zip = new JSZip();
  for (const [path, content] of Object.entries(files)) zip.file(path, content);
  return zip.generateAsync({
    type: 'uint8array',
    compression: 'DEFLATE',
    compressionOptions: { level: 1 },
  });
}

/** A `.rels` part, from the type and the target of each id. */
export function relations(byId: Record<string, [type: string, target: string]>): string {
  const entries = Object.entries(byId).map(([id, [type, target]]) => {
    const mode = type === 'hyperlink' ? ' TargetMode="External"' : '';
    return `<Relationship Id="${id}" Type="http://example.com/${type}" Target="${target}"${mode}/>`;
  });
  return `<Relationships>${entries.join('')}</Relationships>`;
}
