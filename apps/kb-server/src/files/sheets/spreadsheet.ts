import { type Extracted, UnreadableError } from '../blocks.ts';
import { readCsv } from '../csv.ts';
import { decode } from '../decode.ts';
import { readHtml } from '../html.ts';
import { openPackage } from '../office/package.ts';
import { readOds } from './ods.ts';
import { readXlsx } from './xlsx.ts';
import { readXml2003 } from './xml-2003.ts';

/** The first bytes of a zip, and of the container that holds old and encrypted Office files. */
const ZIP = '504b0304';
const COMPOUND_FILE = 'd0cf11e0';

/** Chooses the reader by what the file is. Many systems export a web page or CSV as ".xls". */
export async function readSpreadsheet(bytes: Uint8Array): Promise<Extracted> {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  // SheetJS is large, and most folders never need it.
  if (start === COMPOUND_FILE) return (await import('./xls.ts')).readXls(bytes);
  if (start === ZIP) {
    const zip = await openPackage(bytes);
    return zip.file('META-INF/manifest.xml') || zip.file('content.xml')
      ? readOds(zip)
      : readXlsx(zip);
  }
  const text = decode(bytes);
  const opening = text.slice(0, 2000).trimStart();
  if (/<(\w+:)?Workbook\s/.test(opening)) return readXml2003(text);
  if (opening.startsWith('<') && /<table\b/i.test(text)) return readHtml(text);
  const isRows = !/^(<|%PDF|\{\\rtf|MIME-Version)/.test(opening) && /[\t,;]/.test(opening);
  if (isRows && !text.includes('\0')) return readCsv(text);
  throw new UnreadableError('It is not a spreadsheet, whatever its name says, or it is damaged.');
}
