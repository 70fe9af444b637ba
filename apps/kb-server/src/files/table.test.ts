import { describe, expect, it } from 'vitest';
import { type Cell, continueTable, type Table, tableBlocks } from './table.ts';

/** Rows end at " / " and cells at commas. A cell that starts with * is bold. */
function tableOf(sketch: string): Table {
  const cell = (text: string): Cell =>
    text.startsWith('*') ? { text: text.slice(1), emphasised: true } : text;
  return { rows: sketch.split(' / ').map((row) => row.split(',').map(cell)) };
}
const linesOf = (table: Table): string[] => tableBlocks(table).map(({ text }) => text);

describe('a header', () => {
  it.each([
    ['above figures', 'Berth,Toll / North,4 / South,5', '- Berth: South; Toll: 5'],
    ['in bold', '*Fruit,*Keeps in / Pear,Cellar / Fig,Jar', '- Fruit: Fig; Keeps in: Jar'],
    ['of usual names', 'Room,Kept by / Oak,Ann / Elm,Bo', '- Room: Elm; Kept by: Bo'],
    ['of Chinese names', '系统,负责人 / 考勤,王芳 / 报销,李雷', '- 系统: 报销; 负责人: 李雷'],
    [
      'with a blank corner',
      ',Basic,Plus / Teeth,Part,Full / Eyes,None,Half',
      '- Eyes; Basic: None; Plus: Half',
    ],
    ['of years', 'Fund,2025,2026 / Books,1900,2400', '- Fund: Books; 2025: 1900; 2026: 2400'],
    [
      'of figures',
      'Van,1,2,4 / Small,30,55,90 / Big,45,80,140',
      '- Van: Big; 1: 45; 2: 80; 4: 140',
    ],
    ['of ranges', 'Crew,0-2,3-5,6+ / Deck,10,12,15', '- Crew: Deck; 0-2: 10; 3-5: 12; 6+: 15'],
    [
      'of three rows',
      'Band,Home,Home,Home,Home / Band,Big,Big,Small,Small / Band,Bed,Food,Bed,Food / A,5,6,7,8',
      '- Band: A; Home Big Bed: 5; Home Big Food: 6; Home Small Bed: 7; Home Small Food: 8',
    ],
    [
      'of two rows with nothing merged',
      ',Summer,,Winter, / Hut,Day,Week,Day,Week / Pine,5,30,7,40',
      '- Hut: Pine; Summer Day: 5; Summer Week: 30; Winter Day: 7; Winter Week: 40',
    ],
    [
      'with figures below a merged cell',
      'Band,Years,Years / Band,1,5 / A,15,20',
      '- Band: A; Years 1: 15; Years 5: 20',
    ],
    [
      'with units below',
      'Van,Load,Range / ,kg,km / Small,500,300',
      '- Van: Small; Load kg: 500; Range km: 300',
    ],
    [
      'below a form',
      'By:,Ann, / Draft,Second, / Gate,Cars,Vans / East,4,6',
      '- Gate: East; Cars: 4; Vans: 6',
    ],
    [
      'set off by a gap',
      'Gate,Cars,Vans /  / East,4,6 / West,5,7',
      '- Gate: West; Cars: 5; Vans: 7',
    ],
    ['above a gap in its rows', 'Gate,Cars / East,4 /  / West,5 / Top,6', '- Gate: Top; Cars: 6'],
    [
      'above a highlighted row',
      '*Tool,*Owner / Saw,Ann / *Axe,*Bo / File,Cy',
      '- Tool: File; Owner: Cy',
    ],
    [
      'above a gap in rows of words',
      '*Tool,*Owner / Saw,Ann /  / Axe,Bo / File,Cy',
      '- Tool: File; Owner: Cy',
    ],
    ['above a note', 'Gate,Cars / East,4 / Note: closed in May', '- Note: closed in May'],
    ['with one year', 'Gate,2026,Vans / East,4,6', '- Gate: East; 2026: 4; Vans: 6'],
    ['above a bold total', 'Gate,Cars / East,4 / *All,*4 / West,5', '- Gate: West; Cars: 5'],
    [
      'across a spacer',
      'Gate,Cars,,Vans,Bikes / East,4,,6,1',
      '- Gate: East; Cars: 4; Vans: 6; Bikes: 1',
    ],
  ])('is found %s', (_, sketch, last) => {
    expect(linesOf(tableOf(sketch)).at(-1)).toBe(last);
  });

  it.each([
    [
      'questions',
      'May I park?,Yes. / Is lunch free?,On Mondays.',
      '- Is lunch free? | On Mondays.',
    ],
    [
      'a glossary',
      'PTO,Paid time off / WFH,Working from home / OOO,Away / EOD,Tonight',
      '- EOD: Tonight',
    ],
    ['a form', 'Owner,Finance / Version,3 / Date,2026-01-05', '- Date: 2026-01-05'],
    ['people', 'Ann Lee,Design,Leeds / Bo Chen,Sales,Cork', '- Bo Chen | Sales | Cork'],
    ['job titles', 'Office manager,Ann,Leeds / Fire warden,Bo,Cork', '- Fire warden | Bo | Cork'],
    ['equal neighbours', 'Asia,100,100 / Asia,120,140 / Peru,90,95', '- Peru | 90 | 95'],
    ['rising figures', 'Clerk,15,16,18 / Chef,18,19,21 / Pilot,20,,25', '- Pilot | 20 | | 25'],
    [
      'amounts with units',
      'Wedding,3 days,Paid / Moving,1 day,Unpaid',
      '- Moving | 1 day | Unpaid',
    ],
  ])('is not invented for %s', (_, sketch, last) => {
    const lines = linesOf(tableOf(sketch));
    expect([lines.length, lines.at(-1)]).toEqual([sketch.split(' / ').length, last]);
  });
});

describe('several tables', () => {
  it('leave a short form above a table unlabelled, and a small table labelled', () => {
    const below = ' /  / Gate,Cars,Vans / East,4,6';
    expect(linesOf(tableOf(`Made by,Estates / Period,Q3${below}`))).toContain('- Period: Q3');
    expect(linesOf(tableOf(`Pier,Boats / A,4 / B,5${below}`))).toContain('- Pier: B; Boats: 5');
  });

  it('keeps apart those that are side by side, under one title', () => {
    const sketch =
      'Fees,Fees,Fees,Fees,Fees / Gate,Cars,,Role,Pass / East,4,,Cook,Blue / West,5,,Guard,Red';
    expect(linesOf(tableOf(sketch))).toEqual([
      'Fees',
      'Gate | Cars',
      '- Gate: East; Cars: 4',
      '- Gate: West; Cars: 5',
      'Role | Pass',
      '- Role: Cook; Pass: Blue',
      '- Role: Guard; Pass: Red',
    ]);
  });

  it.each([
    ['Tool,Owner / Saw,Ann /  / Site,Warden / Cork,Bo', '- Site: Cork; Warden: Bo'],
    ['*Tool,*Owner / Saw,Ann / *Site,*Warden / Cork,Bo', '- Site: Cork; Warden: Bo'],
    ['Tool,Owner / Saw,Ann / Axe,Cy /  / Shed,Warden / Cork,Bo', '- Cork: Bo'],
  ])('never gives the lower the header of the upper: %s', (sketch, last) => {
    expect(linesOf(tableOf(sketch)).at(-1)).toBe(last);
  });

  it('names the outer row in each row of a nested table', () => {
    const nested = [tableOf('Role,Budget / Cook,90')];
    const rows = [
      ['Item', 'Rule'],
      ['Knife', { text: '', nested }],
      ['Apron', 'Free'],
    ];
    expect(linesOf({ rows, headerRows: 1 })).toEqual([
      'Item | Rule',
      '- Item: Knife',
      'Item | Role | Budget',
      '- Item: Knife; Role: Cook; Budget: 90',
      'Item | Rule',
      '- Item: Apron; Rule: Free',
    ]);
  });

  it.each([
    ['West,5 / Top,6', ['Gate | Cars', '- Gate: West; Cars: 5', '- Gate: Top; Cars: 6']],
    ['Gate,Cars / West,5', ['Gate | Cars', '- Gate: West; Cars: 5']],
    ['Dock,Boats / West,5', ['Dock | Boats', '- Dock: West; Boats: 5']],
  ])('carries a header to the next page only if the table runs on: %s', (sketch, lines) => {
    expect(linesOf(continueTable(tableOf('Gate,Cars / East,4'), tableOf(sketch)))).toEqual(lines);
  });
});
