import { describe, expect, it } from 'vitest';
import { read, sectionOf, zipOf } from '../sample-files.ts';
import { DRAWING } from './odf-shapes.ts';

const part = (xml: string) => `<document xmlns:draw="${DRAWING}">${xml}</document>`;
const style = (family: string, name: string, properties: string, parent = '') =>
  `<style family="${family}" name="${name}" parent-style-name="${parent}"><text-properties ${properties}/></style>`;
const STYLES = [
  style('text', 'Hide', 'display="none"'),
  style('text', 'HideToo', '', 'Hide'),
  style('text', 'Old', 'text-line-through-style="solid"'),
  style('text', 'White', 'color="#ffffff"'),
  style('text', 'Raised', 'text-position="super 58%"'),
  style('paragraph', 'Draft', 'display="none"', 'Draft'),
  style('graphic', 'Box', 'use-window-font-color="true" opacity="0%"'),
  '<style family="drawing-page" name="Skip"><drawing-page-properties visibility="hidden"/></style>',
  '<list-style name="Clauses"><list-level-style-number level="1" num-prefix="第" num-suffix="条" num-format="一, 二, 三, ..."/></list-style>',
].join('');
const PAGES = `<automatic-styles><page-layout name="L"><page-layout-properties page-width="28cm" page-height="16cm"/></page-layout></automatic-styles>
  <master-styles><master-page name="Unused"><header><p>secret</p></header></master-page>
  <master-page name="Standard" page-layout-name="L"><header><p>FIN-207</p></header><header-left display="false"><p>secret</p></header-left></master-page></master-styles>`;

async function odf(path: string, body: string, parts: Record<string, string> = {}) {
  return read(
    path,
    await zipOf({
      'content.xml': part(`<body>${body}</body>`),
      'styles.xml': part(`<styles>${STYLES}</styles>${PAGES}`),
      ...parts,
    }),
  );
}
const odt = (body: string, parts?: Record<string, string>) =>
  odf('a.odt', `<text>${body}</text>`, parts);
const row = (...cells: string[]) =>
  `<table-row>${cells.map((one) => (one.startsWith('<') ? one : `<table-cell><p>${one}</p></table-cell>`)).join('')}</table-row>`;
const box = (text: string, x: number, y: number, more = '') =>
  `<draw:frame style-name="Box" x="${x}cm" y="${y}cm" width="6cm" height="2cm" ${more}><draw:text-box><p>${text}</p></draw:text-box></draw:frame>`;

describe('OpenDocument text', () => {
  const deletion =
    '<tracked-changes><changed-region id="c"><deletion><p>secret</p></deletion></changed-region></tracked-changes>';

  it.each([
    ['an inherited style', '<p><span style-name="HideToo">secret</span></p>'],
    ['struck text', '<p><span style-name="Old"><span>secret</span></span></p>'],
    ['white on white', '<p><span style-name="White">secret</span></p>'],
    ['a paragraph style', '<p style-name="Draft">secret</p>'],
    ['a hidden section', '<section display="none"><p>secret</p></section>'],
    [
      'text under a condition',
      '<p><hidden-text condition="1">secret</hidden-text></p><p><hidden-paragraph is-hidden="true"/>secret</p>',
    ],
    ['a comment', '<p><annotation><creator>secret</creator><p>secret</p></annotation></p>'],
    ['a deletion', `${deletion}<p><change change-id="c"/></p>`],
    [
      'a deletion left in place',
      `${deletion}<p><change-start change-id="c"/>secret</p><p>secret<change-end change-id="c"/></p>`,
    ],
    [
      'a hidden row',
      `<table>${row('secret', 'secret').replace('>', ' visibility="collapse">')}</table>`,
    ],
  ])('leaves out %s, and unused headers', async (_, body) => {
    expect((await odt(`<p>Before.</p>${body}<p>After.</p>`)).text).toBe(
      'Before.\n\nAfter.\n\nFIN-207',
    );
  });

  it('reads numbering, notes, forms, equations and text boxes', async () => {
    const clause = (text: string) =>
      `<list style-name="Clauses" continue-numbering="true"><list-item><p>${text}</p></list-item></list>`;
    const file = await odt(
      `<forms><form><checkbox id="a" label="Canteen" current-state="checked"/><checkbox id="b" label="Dental"/></form></forms>
      <h outline-level="1">休假</h>${clause('总则。')}${clause('10<note><note-citation>1</note-citation><note-body><p>每年。</p></note-body></note>天，20<span style-name="Raised">2</span>。')}
      <p><draw:control control="a"/><draw:control control="b"/></p>
      <p>Pay <draw:frame><draw:object href="./Object 1"/><draw:image/></draw:frame>${box('Boxed', 0, 0)}<draw:frame><draw:object-ole/></draw:frame></p>`,
      {
        'Object 1/content.xml':
          '<math><semantics><mfrac><mi>salary</mi><mn>260</mn></mfrac><annotation>over</annotation></semantics></math>',
      },
    );
    expect(file.text).toBe(
      '# 休假\n\n第一条 总则。\n\n第二条 10[1]天，20^2。\n\n[1] 每年。\n\n☒ Canteen ☐ Dental\n\nPay salary/260\n\nBoxed\n\nFIN-207',
    );
    expect(file.warning).toContain('an embedded object');
  });

  it('keeps the rows of a table with merged cells', async () => {
    const rows = [
      row('Region', 'Grade', 'Hotel'),
      row('<table-cell number-rows-spanned="2"><p>Asia</p></table-cell>', 'Staff', '120'),
      row('<covered-table-cell><p>secret</p></covered-table-cell>', 'Director', '190'),
    ];
    expect((await odt(`<table>${rows.join('')}</table>`)).text).toContain(
      '- Region: Asia; Grade: Director; Hotel: 190',
    );
  });

  it('refuses a file with a password, and a table that repeats without end', async () => {
    await expect(
      odt('', { 'META-INF/manifest.xml': '<manifest><encryption-data/></manifest>' }),
    ).rejects.toThrow('has a password');
    await expect(
      odt('<table><table-row number-rows-repeated="999999999"/></table>'),
    ).rejects.toThrow('two million cells');
  });
});

it('reads an OpenDocument presentation in order, without what is hidden', async () => {
  const page = (shapes: string, name = '') =>
    `<draw:page master-page-name="Standard" style-name="${name}">${shapes}</draw:page>`;
  const shown =
    box('2 days', 10, 8) +
    box('Volunteering', 1, 5) +
    box('Wedding', 1, 8) +
    box('4 days', 10, 5) +
    box('Leave', 1, 1, 'class="title"');
  const unseen = `${box('secret', 40, 5)}${box('secret', 1, 12, 'display="none"')}<annotation><p>secret</p></annotation>`;
  const file = await odf(
    'a.odp',
    `<presentation>${page(box('secret', 1, 1), 'Skip')}${page(`${shown}${unseen}<notes>${box('Say hello', 1, 1)}</notes>`)}</presentation>`,
  );
  expect(file.text).toBe('## Leave\n\nVolunteering 4 days\n\nWedding 2 days\n\nSay hello');
  expect(sectionOf(file, 'Wedding')).toContain('slide 2');
});
