const SIGNATURE = 'd0cf11e0a1b11ae1';
const HEADER_BYTES = 512;
/** Places in the header, from [MS-CFB] 2.2. */
const [SECTOR_SIZE_AT, DIRECTORY_AT, MORE_TABLES_AT, TABLES_AT] = [30, 48, 68, 76];
/** A directory entry has a type, and links to its left, its right and its first child. */
const [ENTRY_BYTES, TYPE_AT, LINKS_AT] = [128, 66, 68];

/**
 * A compound file is chains of sectors and a tree of entries. The library follows a damaged link round
 * and round until memory runs out, so both are checked first.
 */
export function refuseLoops(file: Buffer): void {
  if (file.length < HEADER_BYTES || file.toString('hex', 0, 8) !== SIGNATURE) {
    throw new Error('It does not start as a file of Office 97 to 2003 does');
  }
  const size = 2 ** file.readUInt16LE(SECTOR_SIZE_AT);
  if (size < HEADER_BYTES) throw new Error('Its sectors are too small');
  const count = Math.ceil(file.length / size) - 1;
  const exists = (index: number): boolean => index >= 0 && index < count;
  const sector = (index: number): Buffer => file.subarray((index + 1) * size, (index + 2) * size);

  // The header lists the first sectors of the table of links. Further lists are chained by their last number.
  const tables = numbersIn(file.subarray(TABLES_AT, HEADER_BYTES));
  for (let at = file.readInt32LE(MORE_TABLES_AT); exists(at) && tables.length < count;) {
    const more = numbersIn(sector(at));
    at = more.pop() ?? -1;
    tables.push(...more);
  }
  const needed = tables.filter(exists).slice(0, Math.ceil((count * 4) / size));
  const next = needed.flatMap((index) => numbersIn(sector(index))).slice(0, count);
  refuseIfCyclic(next.map((link) => [link]));

  const entries: number[][] = [];
  for (let at = file.readInt32LE(DIRECTORY_AT); exists(at); at = next[at] ?? -1) {
    const bytes = sector(at);
    for (let entry = 0; entry < bytes.length; entry += ENTRY_BYTES) {
      const links = bytes.subarray(entry + LINKS_AT, entry + LINKS_AT + 12);
      entries.push(bytes[entry + TYPE_AT] ? numbersIn(links) : []);
    }
  }
  refuseIfCyclic(entries);
}

function numbersIn(bytes: Buffer): number[] {
  return Array.from({ length: bytes.length >> 2 }, (_, at) => bytes.readInt32LE(at * 4));
}

/** Takes away, again and again, whatever nothing points to. Only a loop can be left (Kahn's algorithm). */
function refuseIfCyclic(links: number[][]): void {
  const pointers = links.map(() => 0);
  const change = (target: number, by: number): number | undefined =>
    target in pointers ? (pointers[target] = (pointers[target] ?? 0) + by) : undefined;
  for (const target of links.flat()) change(target, 1);
  const removed = [...pointers.keys()].filter((node) => pointers[node] === 0);
  for (const node of removed) {
    for (const target of links[node] ?? []) if (change(target, -1) === 0) removed.push(target);
  }
  if (removed.length < links.length) throw new Error('Its parts form a loop');
}
