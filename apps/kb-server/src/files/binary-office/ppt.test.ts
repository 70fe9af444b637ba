import { describe, expect, it } from 'vitest';
import { read, sectionOf, zipOf } from '../sample-files.ts';
import { type Bytes, compoundFile, join, u8, u16, u32, wide } from './sample-bytes.ts';

const record = (type: number, content: Bytes, instance = 0) =>
  join(u16(instance << 4, type), u32(join(content).length), content);
/** Places are in inches, on a slide of 10 by 7. */
const INCH = 576;
const shape = (
  text: string,
  x: number,
  y: number,
  { property = u8(), style = u8(), height = 1, more = u8() } = {},
) =>
  record(0xf004, [
    record(0xf00a, u32(1, 0)),
    record(0xf00b, property, property.length / 6),
    more,
    record(0xf010, u16(...[y, x, x + 2, y + height].map((side) => side * INCH))),
    record(0xf00d, [record(3999, u32(4)), record(4000, wide(text)), style]),
  ]);
const group = (first: Buffer, ...shapes: Buffer[]) => record(0xf003, [first, shapes]);
const slide = (shapes: Buffer[], isHidden = false) =>
  record(1006, [
    record(1007, Buffer.alloc(24)),
    record(1017, u16(0, 0, 0, 0, 0, isHidden ? 4 : 0, 0, 0)),
    record(1036, record(0xf002, group(shape('', 0, 0), ...shapes))),
  ]);

/** Each save adds its slides to the end of the file, in place of the earlier ones. */
function ppt(saves: Buffer[][], token = 0xe391_c05f) {
  let main = join(u32(0));
  let lastEdit = 0;
  const append = (bytes: Buffer) => (main = join(main, bytes)).length - bytes.length;
  for (const slides of saves) {
    const list = slides.map((_, at) => record(1011, u32(at + 2, 0, 0, 256 + at, 0)));
    const offsets = [
      record(1000, [record(1001, u32(10 * INCH, 7 * INCH)), record(4080, list)]),
      ...slides,
    ].map(append);
    const directory = append(record(6002, u32(1 | (offsets.length << 20), ...offsets)));
    lastEdit = append(record(4085, u32(0, 0, lastEdit, directory, 1, 0, 0)));
  }
  return compoundFile({
    'Current User': record(4086, u32(20, token, lastEdit)),
    'PowerPoint Document': main,
  });
}

it('reads the last save in order, without hidden slides or shapes', async () => {
  const hidden = shape('secret', 1, 5, { property: join(u16(0x3bf), u32(0x2_0002)) });
  const raised = record(4001, [u32(4), u16(0), u32(0), u32(2, 0), u32(2, 0x8_0000), u16(30)]);
  const white = record(4001, [u32(7), u16(0), u32(0), u32(7, 0x4_0000, 0xfeff_ffff)]);
  const unfilled = join(u16(0x1bf), u32(0x10_0000));
  const shapes = [
    shape('2 days', 5, 3),
    shape('Volunteering', 1, 1),
    shape('婚假', 1, 3),
    shape('101', 5, 1, { style: raised }),
  ];
  const unseen = [
    hidden,
    shape('secret', 11, 1),
    shape('secret', 5, 5, { style: white, property: unfilled }),
  ];
  const earlier = [slide([shape('secret', 1, 1)]), slide([shape('secret', 1, 1)])];
  const file = await read(
    'a.dps',
    ppt([earlier, [slide([shape('secret', 1, 1)], true), slide([...shapes, ...unseen])]]),
  );
  expect(file.text).toBe('Volunteering 10^1\n\n婚假 2 days');
  expect(sectionOf(file, '婚假')).toBe('slide 2');
});

it('keeps the rows of a table with merged cells', async () => {
  const cells = [
    ['Region', 'Grade', 'Hotel'],
    ['Asia', 'Staff', '120'],
    ['', 'Director', '190'],
  ].flatMap((row, y) =>
    row.flatMap((text, x) =>
      text ? [shape(text, 2 * x, y, { height: text === 'Asia' ? 2 : 1 })] : [],
    ),
  );
  const table = group(shape('', 0, 0, { property: join(u16(0x39f), u32(1)) }), ...cells);
  expect((await read('a.ppt', ppt([[slide([table])]]))).text).toContain(
    '- Region: Asia; Grade: Director; Hotel: 190',
  );
});

describe('struck-out text', () => {
  const PRIZE = 'Win\v500 80 euros';
  const readSlide = (one: Buffer) => read('a.ppt', ppt([[slide([one])]]));
  async function copyOf(part: string, [before, struck, after]: string[]) {
    const runs = `<r><t>${before}</t></r><br/><r><rPr strike="sngStrike"/><t>${struck}</t></r><r><t>${after}</t></r>`;
    const zip = Buffer.from(await zipOf({ [part]: `<sp><txBody><p>${runs}</p></txBody></sp>` }));
    return record(0xf122, [u16(0x83a9), u32(zip.length), zip], 1);
  }

  it('is left out by its flag', async () => {
    const style = record(4001, [
      u32(17),
      u16(0),
      u32(0),
      u32(4, 0, 4, 0x100),
      u16(0x100),
      u32(9, 0),
    ]);
    expect((await readSlide(shape(PRIZE, 1, 1, { style }))).text).toMatch(/^Win\s+80 euros$/);
  });

  it.each([[['Win', '500 ', '80 euros']], [['___', '___ ', '__ _____']]])(
    'is left out by the newer copy of its shape, which holds %j',
    async (runs) => {
      const more = await copyOf('drs/shapexml.xml', runs);
      const { text, warning } = await readSlide(shape(PRIZE, 1, 1, { more }));
      expect([text, warning]).toEqual([expect.stringMatching(/^Win\s+80 euros$/), undefined]);
    },
  );

  it('is named where the copy does not say which words it is', async () => {
    const stale = await copyOf('drs/shapexml.xml', ['Get up to', '5', '8']);
    const ofTable = await copyOf('drs/e2oDoc.xml', ['Win', '500 ', '80 euros']);
    for (const one of [
      shape(PRIZE, 1, 1, { more: stale }),
      group(shape('', 1, 1, { more: ofTable }), shape(PRIZE, 1, 1)),
    ])
      expect((await readSlide(one)).warning).toContain('Slide 1 has struck-out text');
  });
});

it('refuses a file with a password', async () => {
  await expect(read('a.ppt', ppt([[]], 0xf3d1_c4df))).rejects.toThrow('has a password');
});
