import { extname } from 'node:path';

const BY_EXTENSION = {
  md: 'markdown',
  markdown: 'markdown',
  mdx: 'markdown',
  txt: 'text',
  text: 'text',
  html: 'html',
  htm: 'html',
  xhtml: 'html',
  csv: 'csv',
  tsv: 'csv',
  png: 'picture',
  jpg: 'picture',
  jpeg: 'picture',
  pdf: 'pdf',
  docx: 'docx',
  docm: 'docx',
  dotx: 'docx',
  dotm: 'docx',
  doc: 'doc',
  wps: 'doc',
  rtf: 'rtf',
  odt: 'odt',
  ott: 'odt',
  xlsx: 'xlsx',
  xlsm: 'xlsx',
  xls: 'xlsx',
  ods: 'xlsx',
  et: 'xlsx',
  pptx: 'pptx',
  pptm: 'pptx',
  ppsx: 'pptx',
  ppsm: 'pptx',
  potx: 'pptx',
  ppt: 'ppt',
  pps: 'ppt',
  dps: 'ppt',
  odp: 'odp',
} as const;

export type Format = (typeof BY_EXTENSION)[keyof typeof BY_EXTENSION];

const formats = new Map<string, Format>(Object.entries(BY_EXTENSION));

export function formatOf(fileName: string): Format | undefined {
  return formats.get(extname(fileName).slice(1).toLowerCase());
}

/** Whether files of this format are plain text, and so may start with front matter. */
export function hasFrontMatter(format: Format): boolean {
  return ['markdown', 'text', 'html', 'csv'].includes(format);
}

/** Why a file with this name is not read. */
export function unsupported(fileName: string): string {
  const extension = extname(fileName).toLowerCase();
  return `${extension ? `A ${extension} file` : 'A file with no extension'} is not read. Save it as PDF, Word, Excel, PowerPoint, OpenDocument, RTF, HTML, Markdown, CSV, text, PNG or JPEG.`;
}

export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const TOO_LARGE = 'It is larger than 50 MB. Split it into smaller files.';
export const HAS_PASSWORD = 'It has a password. Save a copy that has none.';
