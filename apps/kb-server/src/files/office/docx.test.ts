import { describe, expect, it } from 'vitest';
import { read, relations, sectionOf, zipOf } from '../sample-files.ts';

const NAMESPACES = ['w', 'w14', 'm', 'r', 'mc', 'wp', 'a', 'wps', 'v', 'c', 'dgm']
  .map((name) => `xmlns:${name}="urn:${name}"`)
  .join(' ');
const part = (name: string, xml: string) => `<${name} ${NAMESPACES}>${xml}</${name}>`;
const run = (text: string, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
const p = (content: string, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
const cell = (content: string, properties = '') =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${content.startsWith('<') ? content : p(content)}</w:tc>`;
const row = (...cells: string[]) =>
  `<w:tr>${cells.map((one) => (/^<w:t(c|rPr)>/.test(one) ? one : cell(one))).join('')}</w:tr>`;
const table = (rows: string[], properties = '') =>
  `<w:tbl><w:tblPr>${properties}</w:tblPr>${rows.join('')}</w:tbl>`;
const mark = (type: string, form = '') =>
  `<w:r><w:fldChar w:fldCharType="${type}"><w:ffData>${form}</w:ffData></w:fldChar></w:r>`;
const code = (text: string) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
const field = (instruction: string, result: string, form = '') =>
  mark('begin', form) + instruction + mark('separate') + result + mark('end');
const drawing = (data: string, names = '', anchor = '') =>
  `<w:drawing><wp:anchor ${anchor}><wp:extent cx="5000000" cy="3000000"/><wp:docPr ${names}/><a:graphic><a:graphicData>${data}</a:graphicData></a:graphic></wp:anchor></w:drawing>`;
const textBox = (text: string) =>
  `<wps:wsp><wps:txbx><w:txbxContent>${p(text)}</w:txbxContent></wps:txbx></wps:wsp>`;
const style = (type: string, id: string, xml: string) =>
  `<w:style w:type="${type}" w:styleId="${id}">${xml}</w:style>`;

const STYLES = [
  style('character', 'Hide', '<w:rPr><w:vanish/></w:rPr>'),
  style('character', 'HideToo', '<w:basedOn w:val="Hide"/>'),
  style('character', 'Old', '<w:rPr><w:strike/></w:rPr>'),
  style('paragraph', 'Draft', '<w:basedOn w:val="DraftToo"/><w:rPr><w:vanish/></w:rPr>'),
  style('paragraph', 'DraftToo', '<w:basedOn w:val="Draft"/>'),
  style('table', 'Unseen', '<w:rPr><w:vanish/></w:rPr>'),
  style('table', 'UnseenToo', '<w:basedOn w:val="Unseen"/>'),
  style(
    'table',
    'LastColumn',
    '<w:tblStylePr w:type="lastCol"><w:rPr><w:vanish/></w:rPr></w:tblStylePr>',
  ),
  style(
    'table',
    'DarkHead',
    '<w:tblStylePr w:type="firstRow"><w:rPr><w:color w:val="FFFFFF"/></w:rPr><w:tcPr><w:shd w:fill="003366"/></w:tcPr></w:tblStylePr>',
  ),
].join('');

async function docx(body: string, parts: Record<string, string> = {}) {
  return read(
    'a.docx',
    await zipOf({
      'word/document.xml': part('w:document', `<w:body>${body}</w:body>`),
      'word/styles.xml': part('w:styles', STYLES),
      ...parts,
    }),
  );
}
const textOf = async (body: string) => (await docx(body)).text;

describe('what a reader cannot see', () => {
  it.each([
    ['hidden text', p(run('secret', '<w:vanish/>'))],
    ['struck text', p(run('secret', '<w:dstrike/>'))],
    ['an inherited character style', p(run('secret', '<w:rStyle w:val="HideToo"/>'))],
    ['a style that strikes out', p(run('secret', '<w:rStyle w:val="Old"/>'))],
    ['an inherited paragraph style, in a loop', p('secret', '<w:pStyle w:val="DraftToo"/>')],
    [
      'an inherited table style',
      table([row('secret', 'secret')], '<w:tblStyle w:val="UnseenToo"/>'),
    ],
    ['a deletion', p('<w:del><w:r><w:delText>secret</w:delText></w:r></w:del>')],
    ['the old place of moved text', p(`<w:moveFrom>${run('secret')}</w:moveFrom>`)],
    ['a deleted row', table([row('<w:trPr><w:del/></w:trPr>', 'secret', 'secret')])],
    ['a hidden row', table([row('<w:trPr><w:hidden/></w:trPr>', 'secret', 'secret')])],
    ['white on white', p(run('secret', '<w:color w:val="FEFEFE"/>'))],
    ['black on black', p(run('secret', '<w:color w:val="000000"/><w:highlight w:val="black"/>'))],
    ['text that is blacked out', p(run('secret', '<w:highlight w:val="black"/>'))],
    ['tiny text', p(run('secret', '<w:sz w:val="2"/>'))],
    ['a hidden text box', p(`<w:r>${drawing(textBox('secret'), 'hidden="1"')}</w:r>`)],
    [
      'a text box in hidden text',
      p(`<w:r><w:rPr><w:vanish/></w:rPr>${drawing(textBox('secret'))}</w:r>`),
    ],
    ["a field's code", p(field(code('IF 1 = 2 ') + field(code('REF a'), run('secret')), ''))],
    [
      'the prompt of an empty control',
      p(
        `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run('secret')}</w:sdtContent></w:sdt>`,
      ),
    ],
    ['a comment', p('<w:r><w:commentReference w:id="1"/></w:r>')],
    [
      'the note of a hidden mark',
      p('<w:r><w:rPr><w:vanish/></w:rPr><w:footnoteReference w:id="1"/></w:r>'),
    ],
  ])('leaves out %s', async (_, body) => {
    const file = await docx(p('Before.') + body + p('After.'), {
      'word/comments.xml': part('w:comments', `<w:comment w:id="1">${p('secret')}</w:comment>`),
      'word/footnotes.xml': part('w:footnotes', `<w:footnote w:id="1">${p('secret')}</w:footnote>`),
    });
    expect(file.text).toBe('Before.\n\nAfter.');
    expect(file.warning ?? '').not.toContain('secret');
  });

  it('shows a run that turns its style off, and joins what a deleted line end parted', async () => {
    const first = p(
      run('Ten ', '<w:vanish w:val="0"/>'),
      '<w:pStyle w:val="Draft"/><w:rPr><w:del/></w:rPr>',
    );
    expect(await textOf(first + p(`<w:ins>${run('days.')}</w:ins>`))).toBe('Ten days.');
  });

  it('applies the parts of a table style that the table uses', async () => {
    const rows = [row('Name', 'Phone', 'Salary'), row('Ann', '4101', '91500')];
    const styled = (id: string, look: string) =>
      textOf(table(rows, `<w:tblStyle w:val="${id}"/><w:tblLook ${look}/>`));
    expect(await styled('LastColumn', 'w:lastColumn="1"')).toMatch(/- Name: Ann; Phone: 4101$/);
    expect(await styled('LastColumn', 'w:val="0020"')).toContain('Salary: 91500');
    expect(await styled('DarkHead', 'w:val="0020"')).toContain('Name: Ann');
  });

  it('keeps white text on a banner', async () => {
    const banner = `<w:r>${drawing('<wps:wsp/>', '', 'behindDoc="1"')}</w:r>`;
    expect(await textOf(p(banner) + p(run('Welcome.', '<w:color w:val="FFFFFF"/>')))).toBe(
      'Welcome.',
    );
  });
});

describe('what a reader can see', () => {
  const math = (text: string) => `<m:r><m:t>${text}</m:t></m:r>`;
  const box = (state: string) =>
    field(code('FORMCHECKBOX'), '', `<w:checkBox>${state}</w:checkBox>`);
  const symbol = (font: string, character: string) =>
    `<w:r><w:sym w:font="${font}" w:char="${character}"/></w:r>`;
  const raised = '<w:vertAlign w:val="superscript"/>';

  it.each([
    [`<w:fldSimple w:instr="DATE">${run('1 July')}</w:fldSimple>`, '1 July'],
    [field(code('DOCPROPERTY Owner'), run('Finance')), 'Finance'],
    [
      `<m:oMath><m:f><m:num>${math('a+b')}</m:num><m:den>${math('260')}</m:den></m:f></m:oMath>`,
      '(a+b)/260',
    ],
    [
      `<m:oMath>${math('1')}<m:f><m:num>${math('1')}</m:num><m:den>${math('2')}</m:den></m:f></m:oMath>`,
      '1 1/2',
    ],
    [
      `<m:oMath><m:sSup><m:e>${math('10')}</m:e><m:sup>${math('3')}</m:sup></m:sSup></m:oMath>`,
      '10^3',
    ],
    [run('10') + run('1', raised) + run(' days'), '10^1 days'],
    [run('2', raised) + run('10 days'), '^2 10 days'],
    [run('1') + run('st', raised), '1st'],
    [
      box('<w:default w:val="0"/><w:checked/>') +
        box('<w:default w:val="1"/><w:checked w:val="0"/>') +
        box('<w:default w:val="1"/>'),
      '☒☐☒',
    ],
    [
      symbol('Wingdings', 'F0FE') +
        symbol('Wingdings', 'F0A8') +
        symbol('Wingdings 2', '0052') +
        symbol('Wingdings 2', '00A3'),
      '☑☐☑☐',
    ],
    [run('þo', '<w:rFonts w:ascii="Wingdings"/>'), '☑☐'],
    [mark('begin') + code('EQ \\o\\ac(□,√)') + mark('end'), '☑'],
    [
      `<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="1"/></w14:checkbox></w:sdtPr><w:sdtContent>${run('n')}</w:sdtContent></w:sdt>`,
      '☒',
    ],
    [`<w:sdt><w:sdtContent>${run('Shanghai')}</w:sdtContent></w:sdt>`, 'Shanghai'],
    [
      field(
        code('FORMDROPDOWN'),
        '',
        '<w:ddList><w:result w:val="1"/><w:listEntry w:val="No"/><w:listEntry w:val="Yes"/></w:ddList>',
      ),
      'Yes',
    ],
    [
      `<w:r><mc:AlternateContent><mc:Choice>${drawing(textBox('Once'))}</mc:Choice><mc:Fallback><w:pict><w:txbxContent>${p('Once')}</w:txbxContent></w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
      'Once',
    ],
  ])('reads case %# as it is drawn', async (content, expected) => {
    expect(await textOf(p(content))).toBe(expected);
  });

  it('puts a footnote after its paragraph, and keeps its mark apart from a figure', async () => {
    const { text } = await docx(
      p(`${run('Up to 10')}<w:r><w:rPr>${raised}</w:rPr><w:footnoteReference w:id="7"/></w:r>`) +
        p('Next.'),
      {
        'word/footnotes.xml': part(
          'w:footnotes',
          `<w:footnote w:id="7">${p('Each year.')}</w:footnote>`,
        ),
      },
    );
    expect(text).toBe('Up to 10[1]\n\n[1] Each year.\n\nNext.');
  });

  it('reads the headers in use once, and no page numbers', async () => {
    const section =
      '<w:sectPr><w:headerReference w:type="default" r:id="a"/><w:headerReference w:type="first" r:id="b"/><w:footerReference w:type="default" r:id="c"/></w:sectPr>';
    const file = await docx(
      p('Mileage', `<w:outlineLvl w:val="0"/>`) + p('38 cents.', section) + section,
      {
        'word/_rels/document.xml.rels': relations({
          a: ['header', 'a.xml'],
          b: ['header', 'b.xml'],
          c: ['footer', 'c.xml'],
        }),
        'word/a.xml': part('w:hdr', p('FIN-207')),
        'word/b.xml': part('w:hdr', p('Switched off')),
        'word/c.xml': part('w:ftr', p('FIN-207') + p('Page 1 of 3') + p('第1页 共3页')),
      },
    );
    expect(file.text).toBe('# Mileage\n\n38 cents.\n\nFIN-207');
    expect(sectionOf(file, 'FIN-207')).toBe('header or footer');
  });

  it('keeps the rows of merged and nested tables', async () => {
    const text = await textOf(
      table([
        row('Region', 'Grade', 'Hotel'),
        row(cell('Asia', '<w:vMerge w:val="restart"/>'), 'Staff', '120'),
        row(cell('secret', '<w:vMerge/>'), 'Director', '190'),
        row(cell('Elsewhere', '<w:gridSpan w:val="2"/>'), '90'),
        row(
          'Europe',
          'Staff',
          cell(table([row('City', 'Cap'), row('Oslo', '210'), row('Rome', '150')])),
        ),
      ]),
    );
    expect(text).toContain('- Region: Asia; Grade: Director; Hotel: 190\n');
    expect(text).toMatch(/Elsewhere; Hotel: 90\n.*Europe.*City: Rome; Cap: 150/s);
    expect(text).not.toContain('secret');
  });

  it('lists links, whether they are fields or not', async () => {
    const { text } = await docx(
      p(
        `<w:hyperlink r:id="a">${run('Form')}</w:hyperlink>${run(' and ')}${field(code('HYPERLINK "https://example.com/g"'), run('the ') + run('guide'))}`,
      ),
      {
        'word/_rels/document.xml.rels': relations({ a: ['hyperlink', 'https://example.com/f'] }),
      },
    );
    expect(text).toContain('- Form: https://example.com/f\n- the guide: https://example.com/g');
  });

  it("reads a chart's figures as they are shown, and SmartArt as it is drawn", async () => {
    const points = (...values: string[]) =>
      values.map((value, at) => `<c:pt idx="${at}"><c:v>${value}</c:v></c:pt>`).join('');
    const node = (id: string, text: string) =>
      `<dgm:pt modelId="${id}"><dgm:t><a:p><a:r><a:t>${text}</a:t></a:r></a:p></dgm:t></dgm:pt>`;
    const link = (from: string, to: string, order: number) =>
      `<dgm:cxn srcId="${from}" destId="${to}" srcOrd="${order}"/>`;
    const { text } = await docx(
      p(`<w:r>${drawing('<c:chart r:id="c"/>')}${drawing('<dgm:relIds r:dm="d"/>')}</w:r>`),
      {
        'word/_rels/document.xml.rels': relations({
          c: ['chart', 'c.xml'],
          d: ['diagramData', 'd.xml'],
        }),
        'word/c.xml': part(
          'c:chartSpace',
          `<c:chart><c:plotArea><c:barChart><c:ser><c:tx><c:v>Bonus</c:v></c:tx><c:cat>${points('Q1', 'Q2')}</c:cat><c:val><c:formatCode>0%</c:formatCode>${points('0.15', '0.2')}</c:val></c:ser></c:barChart></c:plotArea></c:chart>`,
        ),
        'word/d.xml': part(
          'dgm:dataModel',
          `<dgm:ptLst><dgm:pt modelId="0" type="doc"/>${node('2', 'Pay')}${node('1', 'Ask')}${node('3', 'By mail')}</dgm:ptLst><dgm:cxnLst>${link('0', '2', 1)}${link('0', '1', 0)}${link('1', '3', 0)}</dgm:cxnLst>`,
        ),
      },
    );
    expect(text).toContain('Bonus; Q1: 15%; Q2: 20%\n\nAsk\n\n- By mail\n\nPay');
  });

  it('names what it could not read, and where', async () => {
    const file = await docx(
      p('Rates.') +
        p('<w:r><w:object/></w:r>') +
        p(`<w:r>${drawing('<a:pic><a:blip r:embed="x"/></a:pic>')}</w:r>`),
    );
    expect(file.warning).toMatch(
      /In paragraph 2, an embedded object.*In paragraph 3, any text in a picture/,
    );
  });

  it("writes out Word's automatic numbering, and cites the clause", async () => {
    const paragraph = (properties: string, text: string, look = '') =>
      `<w:p><w:pPr>${properties}</w:pPr><w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
    const level = (at: number, format: string, text: string) =>
      `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const clause = (text: string) => paragraph('<w:pStyle w:val="a1"/>', text);
    const item = (text: string) =>
      paragraph('<w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr>', text);
    const body = [
      paragraph('', '休假', '<w:b/>'),
      clause('总则。'),
      item('甲。'),
      clause('范围。'),
      clause('年假十天。'),
      item('乙。'),
      paragraph('', '隐藏', '<w:vanish/>'),
      paragraph('', '作废。', '<w:strike/>'),
      paragraph('', '作废。', '<w:dstrike/>'),
    ];
    const file = await read(
      'a.docx',
      await zipOf({
        'word/document.xml': part(
          'w:document',
          `<w:body>${body.join('')}${clause('其他。').repeat(8)}</w:body>`,
        ),
        'word/styles.xml': part(
          'w:styles',
          '<w:style w:type="paragraph" w:styleId="a1"><w:name w:val="条文"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>',
        ),
        'word/numbering.xml': part(
          'w:numbering',
          `<w:abstractNum w:abstractNumId="0">${level(0, 'chineseCountingThousand', '第%1条')}${level(1, 'lowerRoman', '(%2)')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
        ),
      }),
    );
    expect(file.title).toBe('休假');
    expect(file.text).toContain('第三条 年假十天。\n\n(i) 乙。\n\n第四条');
    expect(file.text).toContain('第十一条 其他。');
    expect(sectionOf(file, '乙')).toBe('第三条');
  });
});
