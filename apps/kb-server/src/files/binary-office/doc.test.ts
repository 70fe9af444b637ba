import { expect, it } from 'vitest';
import { read } from '../sample-files.ts';
import { type Bytes, compoundFile, join, u8, u16, u32, wide } from './sample-bytes.ts';

/** Text, its character properties, and the style and properties of the paragraph that it ends. */
type Stretch = [text: string, character?: Bytes, paragraph?: Bytes];

const on = (code: number, value = 1) => join(u16(code), u8(value));
const [VANISH, STRIKE, DELETED, IN_TABLE, ENDS_ROW] = [0x083c, 0x0837, 0x0800, 0x2416, 0x2417];
const characterStyle = (index: number) => u16(0x4a30, index);
const counted = (bytes: Buffer) => join(u16(bytes.length), bytes, Buffer.alloc(bytes.length % 2));
const style = (builtIn: number, kind: number, basedOn: number, ...lists: Buffer[]) =>
  counted(join(u16(builtIn, kind | (basedOn << 4), 0, 0, 0), u16(0, 0), lists.map(counted)));
const STYLES = [
  style(0, 1, 0xfff),
  style(1, 1, 0),
  style(0xffe, 1, 0, u16(2), on(VANISH)),
  style(0xffe, 1, 2),
  style(0xffe, 2, 0xfff, on(STRIKE)),
  style(0xffe, 3, 0xfff, u8(), u16(5), on(VANISH)),
];

/** A Word 97 file of the body, footnotes, headers and comments given. `tables` go by their number in its index. */
function doc(
  stories: Stretch[][],
  {
    tables = {},
    flags = 0,
    data = u8(),
  }: { tables?: Record<number, Buffer>; flags?: number; data?: Buffer } = {},
) {
  const TEXT_AT = 1024;
  const main = Buffer.alloc(4096);
  main.set(u16(0xa5ec, 0xc1, 0, 0, 0, flags));
  const lengths = stories.map((story) => story.reduce((sum, [text]) => sum + text.length, 0));
  main.set(u32(...lengths.toSpliced(3, 0, 0)), 0x4c);
  const stretches = stories.flat();
  const text = stretches.map(([piece]) => piece).join('');
  main.set(wide(text), TEXT_AT);

  // Each stretch gets a page of character formatting and a page of paragraph formatting.
  const edges = [TEXT_AT];
  const pages = stretches.flatMap(([piece, character = [], paragraph = u16(0)]) => {
    const range = u32(edges.at(-1)!, edges.at(-1)! + 2 * piece.length);
    edges.push(range.readUInt32LE(4));
    const [one, other] = [join(character), join(paragraph)];
    return [join(u8(one.length), one), join(u8(0, Math.ceil(other.length / 2)), other)].map(
      (list) => {
        const page = Buffer.alloc(512);
        page.set(join(range, u8(16)));
        page.set(list, 32);
        page[511] = 1;
        return page;
      },
    );
  });
  const pageTable = (first: number) => u32(...edges, ...stretches.map((_, at) => first + 2 * at));
  const all = {
    1: join(counted(u16(STYLES.length, 10)), STYLES),
    12: pageTable(8),
    13: pageTable(9),
    33: join(u8(2), u32(16, 0, text.length), u16(0), u32(TEXT_AT), u16(0)),
    ...tables,
  };
  let offset = 0;
  for (const [index, table] of Object.entries(all)) {
    main.set(u32(offset, table.length), 0x9a + 8 * Number(index));
    offset += table.length;
  }
  return compoundFile({
    WordDocument: join(main, pages),
    '0Table': join(Object.values(all)),
    Data: data,
  });
}

it.each<[string, Stretch]>([
  ['hidden text', ['secret\r', on(VANISH)]],
  ['text that is the opposite of its visible style', ['secret\r', on(VANISH, 0x81)]],
  ['struck text', ['secret\r', on(STRIKE)]],
  ['a deletion', ['secret\r', on(DELETED)]],
  ['an inherited paragraph style', ['secret\r', [], u16(3)]],
  ['a character style', ['secret\r', characterStyle(4)]],
  ['white on white', ['secret\r', on(0x2a42, 8)]],
  ["a field's code", ['\u0013SET secret\u0014\u0015\r']],
])('leaves out %s, and comments', async (_, unseen) => {
  const file = await read(
    'a.doc',
    doc([[['Before.\u0005\r'], unseen, ['After.\r']], [], [], [['secret\r']]]),
  );
  expect(file.text).toBe('Before.\n\nAfter.');
});

it('leaves out a table that its style hides', async () => {
  const rowEnd: Stretch = ['\u0007', [], [u16(0), on(IN_TABLE), on(ENDS_ROW), u16(0x563a, 5)]];
  const bytes = doc([[['secret\u0007', [], [u16(0), on(IN_TABLE)]], rowEnd, ['After.\r']]]);
  expect((await read('a.doc', bytes)).text).toBe('After.');
});

it('reads headings, fields, tick boxes, footnotes and the headers in use', async () => {
  const form = (result: number) =>
    join(u32(0), u16(6), u32(0xffff_ffff), u16(1 | (result << 2), 0, 0, 0, 0, 0));
  const box = (offset: number): Stretch[] => [
    ['\u0013FORMCHECKBOX'],
    ['\u0001', [on(0x0806), u16(0x6a03), u32(offset)]],
    ['\u0015'],
  ];
  const body: Stretch[] = [
    ['休假\r', [], u16(1)],
    ['10\u0002 from \u0013DATE\u00141 July\u0015 '],
    ...box(0),
    ...box(form(1).length),
    ['\r'],
  ];
  const bytes = doc([body, [['\u0002Each year.\r']], [['Even\rFIN-207\r']]], {
    data: join(form(1), form(0)),
    tables: {
      2: join(u32(5, 99), u16(1)),
      3: u32(0, 12),
      6: join(u32(0, 999), u16(0), u32(0xffff_ffff), u16(0), u32(0)),
      11: u32(0, 0, 0, 0, 0, 0, 0, 5, 13),
    },
  });
  expect((await read('a.wps', bytes)).text).toBe(
    '# 休假\n\n10[1] from 1 July ☒☐\n\n[1] Each year.\n\nFIN-207',
  );
});

it('keeps the rows of a table with merged cells', async () => {
  const row = (merge: number, ...cells: string[]): Stretch[] => {
    const layout = join(u8(3), u16(0, 1000, 2000, 3000), u16(merge << 5), Buffer.alloc(58));
    return [
      ...cells.map((text): Stretch => [`${text}\u0007`, [], [u16(0), on(IN_TABLE)]]),
      ['\u0007', [], [u16(0), on(IN_TABLE), on(ENDS_ROW), u16(0xd608, layout.length + 1), layout]],
    ];
  };
  const rows = [
    row(0, 'Region', 'Grade', 'Hotel'),
    row(3, 'Asia', 'Staff', '120'),
    row(1, '', 'Director', '190'),
  ];
  expect((await read('a.doc', doc([rows.flat()]))).text).toContain(
    '- Region: Asia; Grade: Director; Hotel: 190',
  );
});

it('refuses a file with a password, and one that has lost the formatting which hides text', async () => {
  const body: Stretch[][] = [[['secret\r', on(VANISH)]]];
  await expect(read('a.doc', doc(body, { flags: 0x100 }))).rejects.toThrow('has a password');
  await expect(read('a.doc', doc(body, { tables: { 12: u8() } }))).rejects.toThrow('formatting');
});
