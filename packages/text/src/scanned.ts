/** The end of a section's name when OCR read its text, as in "Leave, page 3 (scanned)". */
const MARK = ' (scanned)';

/** What stands for a page's number when the whole document is one picture. */
export const PICTURE = 'picture';

export function markScanned(place: string): string {
  return place + MARK;
}

/** Whether the text of this section was read from a scan, and so may have wrong characters. */
export function isScanned(section = ''): boolean {
  return section.endsWith(MARK);
}

/** A section's name for a page that says in the reader's own language that it is a scan. */
export function withoutScanMark(section = ''): string {
  if (!isScanned(section)) return section;
  return section.slice(0, -MARK.length).replace(new RegExp(`(^|, )${PICTURE}$`), '');
}
