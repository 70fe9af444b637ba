/** Text that Markdown shows as it is, on one line. Its `code spans` stay code. */
export function prose(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/`[^`]*`|[<*[\\]/g, (match) => (match.length > 1 ? match : `\\${match}`));
}

export function code(text: string): string {
  return `\`${text}\``;
}

export function codeList(items: string[]): string {
  return items.map(code).join(', ');
}

/** A table, or nothing when it has no rows. */
export function table(header: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

export function page(blocks: string[]): string {
  const notice = '<!-- Written by `npm run generate`. Change the source, not this page. -->';
  return `${[notice, ...blocks].filter(Boolean).join('\n\n')}\n`;
}
