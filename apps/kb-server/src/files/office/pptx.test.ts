import { expect, it } from 'vitest';
import { read, relations, sectionOf, zipOf } from '../sample-files.ts';

/** Places are in centimetres, on a slide of 30 by 20. */
const CM = 360_000;
const frame = (x: number, y: number, width = 6, height = 2) =>
  `<off x="${x * CM}" y="${y * CM}"/><ext cx="${width * CM}" cy="${height * CM}"/>`;
const fill = (colour: string) => `<solidFill><srgbClr val="${colour}"/></solidFill>`;
const run = (text: string, properties = '<rPr/>') => `<r>${properties}<t>${text}</t></r>`;
const shape = (text: string, place: string, { names = '', paint = '', role = '' } = {}) =>
  `<sp><nvSpPr><cNvPr ${names}/><nvPr>${role}</nvPr></nvSpPr><spPr>${place && `<xfrm>${place}</xfrm>`}<prstGeom prst="rect"/>${paint}</spPr><txBody><p>${text.startsWith('<') ? text : run(text)}</p></txBody></sp>`;
const slide = (shapes: string, attributes = '', after = '') =>
  `<sld ${attributes}><cSld><spTree>${shapes}</spTree></cSld>${after}</sld>`;

async function pptx(slides: string[], parts: Record<string, string> = {}) {
  const ids = slides.map((_, at) => `s${slides.length - at}`);
  return read(
    'a.pptx',
    await zipOf({
      'ppt/presentation.xml': `<presentation xmlns:r="r"><sldIdLst>${ids.map((id) => `<sldId id="1" r:id="${id}"/>`).join('')}</sldIdLst><sldSz cx="${30 * CM}" cy="${20 * CM}"/></presentation>`,
      'ppt/_rels/presentation.xml.rels': relations(
        Object.fromEntries(ids.toReversed().map((id) => [id, ['slide', `/ppt/${id}.xml`]])),
      ),
      ...Object.fromEntries(slides.map((xml, at) => [`ppt/${ids[at]}.xml`, xml])),
      ...parts,
    }),
  );
}

it('numbers slides in the order shown, and counts hidden ones without reading them', async () => {
  const file = await pptx([
    slide(shape('Welcome', '')),
    slide(shape('secret', ''), 'show="false"'),
    slide(shape('The end', '')),
  ]);
  expect([file.title, file.text, sectionOf(file, 'The end')]).toEqual([
    'a',
    'Welcome\n\nThe end',
    'slide 3',
  ]);
});

const white = `<rPr>${fill('FFFFFF')}</rPr>`;

it.each([
  ['a hidden shape', shape('secret', frame(1, 8), { names: 'hidden="1"' })],
  [
    'a hidden group',
    `<grpSp><nvGrpSpPr><cNvPr hidden="1"/></nvGrpSpPr>${shape('secret', frame(1, 8))}</grpSp>`,
  ],
  ['a shape beside the slide', shape('secret', frame(30, 8))],
  ['a shape above the slide', shape('secret', frame(1, -3))],
  [
    'a group that was moved off the slide',
    `<grpSp><nvGrpSpPr/><grpSpPr><xfrm>${frame(40, 8)}${frame(1, 8).replace('off', 'chOff').replace('ext', 'chExt')}</xfrm></grpSpPr>${shape('secret', frame(1, 8))}</grpSp>`,
  ],
  ['struck text', shape(run('secret', '<rPr strike="sngStrike"/>'), frame(1, 8))],
  ['text with no fill', shape(run('secret', '<rPr><noFill/></rPr>'), frame(1, 8))],
  ['white on white', shape(run('secret', white), frame(1, 8))],
  [
    'text under a solid box',
    shape('secret', frame(2, 9)) + shape('', frame(1, 8, 9, 5), { paint: fill('000000') }),
  ],
])('leaves out %s', async (_, shapes) => {
  expect((await pptx([slide(shape('Shown', frame(1, 1)) + shapes)])).text).toBe('Shown');
});

it('keeps white text on a dark panel, and an answer that an animation uncovers', async () => {
  const panel =
    shape('', frame(0, 0, 9, 5), { paint: fill('003366') }) +
    shape(run('Quiz', white), frame(1, 1));
  const covered =
    shape('Ten days', frame(2, 9)) +
    shape('', frame(1, 8, 9, 5), { names: 'id="5"', paint: fill('000000') });
  expect(
    (await pptx([slide(panel + covered, '', '<timing><spTgt spid="5"/></timing>')])).text,
  ).toBe('Quiz\n\nTen days');
});

it.each([
  [
    'labels beside their values',
    [
      ['Volunteering', '4 days'],
      ['Wedding', '2 days'],
      ['Moving', '1 day'],
    ],
    ['Volunteering 4 days', 'Wedding 2 days', 'Moving 1 day'],
  ],
  [
    'labels above their values',
    [
      ['Volunteering', 'Wedding'],
      ['4 days', '2 days'],
    ],
    ['Volunteering 4 days', 'Wedding 2 days'],
  ],
  [
    'two rows of cards',
    [
      ['Hotel', 'Taxi'],
      ['200', '40'],
      ['Meals', 'Phone'],
      ['60', '20'],
    ],
    ['Hotel 200', 'Meals 60', 'Taxi 40', 'Phone 20'],
  ],
  [
    'words beside words',
    [
      ['Payroll', 'Finance'],
      ['Badges', 'Reception'],
      ['Laptops', 'IT'],
    ],
    ['Payroll Finance', 'Badges Reception', 'Laptops IT'],
  ],
  [
    'a table made of boxes',
    [
      ['City', 'Hotel', 'Taxi'],
      ['Oslo', '210', '40'],
      ['Rome', '150', '35'],
    ],
    ['City; Hotel; Taxi', 'Oslo 210; 40', 'Rome 150; 35'],
  ],
])('reads %s together, whatever their order in the file', async (_, rows, lines) => {
  const shapes = rows.flatMap((cells, y) =>
    cells.map((text, x) => shape(text, frame(1 + 8 * x, 4 + 3 * y + x / 5))),
  );
  const title = shape('Leave', frame(1, 0, 28), { role: '<ph type="title"/>' });
  expect((await pptx([slide(shapes.toReversed().join('') + title)])).text).toBe(
    ['## Leave', ...lines].join('\n\n'),
  );
});

it('tells rows apart when their boxes overlap, and cards when all have figures', async () => {
  const rows = [1, 2, 3].map(
    (n) => shape(`${n}0 days`, frame(12, n, 8, 2)) + shape(`Level ${n}`, frame(1, n, 18, 2)),
  );
  const cards = [1, 2].map(
    (n) => shape(`Grade ${n}`, frame(8 * n, 1)) + shape(`${n}5 days`, frame(8 * n, 4)),
  );
  const { text } = await pptx([slide(rows.join('')), slide(cards.join(''))]);
  expect(text.split('\n\n')).toEqual([
    'Level 1: 10 days',
    'Level 2: 20 days',
    'Level 3: 30 days',
    'Grade 1: 15 days',
    'Grade 2: 25 days',
  ]);
});

it("takes a placeholder's place from the layout, and says a footer once", async () => {
  const holder = (text: string, index: number, place = '') =>
    shape(text, place, { role: `<ph idx="${index}"/>` });
  const footer = shape('Internal', frame(1, 18), { role: '<ph type="ftr"/>' });
  const { text } = await pptx(
    [slide(footer + holder('Second', 1) + holder('First', 2) + holder('secret', 3)), slide(footer)],
    {
      'ppt/_rels/s2.xml.rels': relations({
        a: ['slideLayout', 'layout.xml'],
        b: ['comments', 'comments.xml'],
      }),
      'ppt/layout.xml': slide(
        holder('Prompt', 1, frame(1, 9)) +
          holder('Prompt', 2, frame(1, 2)) +
          holder('Prompt', 3, frame(50, 2)),
      ),
      'ppt/comments.xml': '<cmLst><cm><text>secret</text></cm></cmLst>',
    },
  );
  expect(text).toBe('First\n\nSecond\n\nInternal');
});

it('reads merged cells, and names an embedded object', async () => {
  const row = (...texts: string[]) =>
    `<tr>${texts.map((text) => `<tc vMerge="${Number(!text)}"><txBody><p>${run(text)}</p></txBody></tc>`).join('')}</tr>`;
  const graphic = (data: string) =>
    `<graphicFrame><graphic><graphicData>${data}</graphicData></graphic></graphicFrame>`;
  const file = await pptx([
    slide(
      graphic(
        `<tbl>${row('Region', 'Grade', 'Hotel')}${row('Asia', 'Staff', '120')}${row('', 'Director', '190')}</tbl>`,
      ) + graphic('<oleObj/>'),
    ),
  ]);
  expect(file.text).toContain('- Region: Asia; Grade: Director; Hotel: 190');
  expect(file.warning).toContain('In slide 1, an embedded object was not read');
});
