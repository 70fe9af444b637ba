import { describe, expect, it } from 'vitest';
import { pageBlocks } from './layout.ts';
import type { Box, Fragment, Page } from './page.ts';

const SIZE = 10;
/** The width of a letter, and the distance between lines. A Chinese character is two letters wide. */
const [LETTER, LEADING] = [5, 13];
const [LEFT, TOP] = [50, 130];

const widthOf = (text: string): number => LETTER * text.replace(/[\u3000-\uffef]/g, '..').length;

function word(text: string, left: number, y: number, size = SIZE): Fragment {
  return { text, left, right: left + (widthOf(text) * size) / SIZE, y, size };
}

/** A page that looks like its picture, drawn row by row. "|" is a border, and so is "_" under a line. */
function page(picture: string, ...more: Fragment[]): Page {
  const fragments: Fragment[] = [];
  const rules: Box[] = [];
  let y = TOP;
  for (const line of picture.split('\n').slice(1)) {
    const x = (index: number): number => LEFT + widthOf(line.slice(0, index));
    for (const { 0: text, index } of line.matchAll(/_+|\||[^\s|_]+( [^\s|_]+)*/g)) {
      const [left, top] = [x(index), y - SIZE];
      if (text === '|') rules.push({ left, right: left + 1, top, bottom: top + LEADING });
      else if (text.startsWith('_'))
        rules.push({ left, right: left + widthOf(text), top, bottom: top + 1 });
      else fragments.push(word(text, left, y));
    }
    if (!line.includes('_')) y += LEADING;
  }
  return { height: 800, fragments: [...fragments, ...more], rules };
}

const read = (...pages: Page[]): string[] =>
  pageBlocks(pages).flatMap(({ kind, text }) => (kind === 'place' ? [] : text));
const rowsOf = (...pages: Page[]): string[] =>
  read(...pages).flatMap((text) => (text.startsWith('- ') ? text.slice(2) : []));

describe('columns', () => {
  it('reads one column and then the next, between lines that cross them', () => {
    expect(
      read(
        page(`
        These rules hold in every office of the company.

        Staff may carry five days     Freelancers are paid for
        over into the next year if    unused days when the
        their manager agrees.         contract ends.

        Ask HR.`),
      ),
    ).toEqual([
      'These rules hold in every office of the company.',
      'Staff may carry five days over into the next year if their manager agrees.',
      'Freelancers are paid for unused days when the contract ends.',
      'Ask HR.',
    ]);
  });

  it('follows a sentence through three columns of Chinese', () => {
    expect(
      read(
        page(`
        员工因病不能出勤的应    在返岗后三个工作日内    明材料不全的按照事假
        当在当日通知主管，并    提交医院的证明。但证    处理。`),
      ).join(''),
    ).toBe(
      '员工因病不能出勤的应当在当日通知主管，并在返岗后三个工作日内提交医院的证明。但证明材料不全的按照事假处理。',
    );
  });

  it('does not take numbered clauses for a table', () => {
    expect(
      read(
        page(`
        1.1   Leave is booked in advance.
        1.2   Sick leave is not.`),
      ),
    ).toEqual(['1.1 Leave is booked in advance.', '1.2 Sick leave is not.']);
  });
});

describe('tables', () => {
  const WRAPPED = [
    'Expense: Pens; Limit: 200; Approver: Team lead',
    'Expense: Client dinners outside the office; Limit: 1,500; Approver: Head of the Finance Team',
    'Expense: Software; Limit: 900; Approver: Director',
  ];
  it.each([
    [
      'a grid',
      `
        __________________________________________
        | Expense          | Limit | Approver    |
        __________________________________________
        | Pens             | 200   | Team lead   |
        __________________________________________
        | Client dinners   | 1,500 | Head of the |
        | outside the      |       | Finance     |
        | office           |       | Team        |
        __________________________________________
        | Software         | 900   | Director    |
        __________________________________________`,
    ],
    [
      'no lines',
      `
        Expense              Limit   Approver
        Pens                   200   Team lead
        Client dinners       1,500   Head of the
        outside the office           Finance Team
        Software               900   Director`,
    ],
    [
      'lines between columns only',
      `
        _____________________________________________
        | Expense            | Limit | Approver     |
        _____________________________________________
        | Pens               | 200   | Team lead    |
        | Client dinners     | 1,500 | Head of the  |
        | outside the office |       | Finance Team |
        | Software           | 900   | Director     |
        _____________________________________________`,
    ],
    [
      'lines between rows only, and text at the foot of its cell',
      `
        Expense              Limit   Approver
        _________________________________________
        Pens                 200     Team lead
        _________________________________________
        Client dinners               Head of the
        outside the office   1,500   Finance Team
        _________________________________________
        Software             900     Director`,
    ],
  ])('joins wrapped cells in a table with %s', (_, picture) => {
    expect(rowsOf(page(picture))).toEqual(WRAPPED);
  });

  it('keeps the rows of two columns apart, even if they are sentences', () => {
    expect(
      rowsOf(
        page(`
        Question                    Answer
        Can I work from another     Yes, for up to twenty days
        country?                    in a year.
        Who pays for my desk at     You do, but the company
        home?                       lends you a chair.`),
      ),
    ).toEqual([
      'Question: Can I work from another country?; Answer: Yes, for up to twenty days in a year.',
      'Question: Who pays for my desk at home?; Answer: You do, but the company lends you a chair.',
    ]);
  });

  it.each([
    ['top', ['北京', '', '', '成都', '', '']],
    ['middle', ['', '北京', '', '', '成都', '']],
    ['foot', ['', '', '北京', '', '', '成都']],
  ])('repeats a name that stands at the %s of its rows', (_, names) => {
    const grades = ['员工', '经理', '总监'];
    const lines = names.map((name, at) => `${name || '    '}    ${grades[at % 3]}    ${at + 1}00`);
    expect(rowsOf(page(`\n城市    职级    住宿\n${lines.join('\n')}`))).toEqual(
      names.map(
        (_name, at) =>
          `城市: ${at < 3 ? '北京' : '成都'}; 职级: ${grades[at % 3]}; 住宿: ${at + 1}00`,
      ),
    );
  });

  it('parts the rows of a group that has one border around it', () => {
    expect(
      rowsOf(
        page(`
        ___________________________
        | Region | Grade | Hotel  |
        ___________________________
        | Asia   | Staff | 110    |
        |        | Board | 190    |
        ___________________________
        | Europe | Staff | 140    |
        ___________________________
        | Africa | Staff | 120    |
        ___________________________`),
      ).slice(0, 2),
    ).toEqual(['Region: Asia; Grade: Staff; Hotel: 110', 'Region: Asia; Grade: Board; Hotel: 190']);
  });

  it('gives a total no name from the row above it', () => {
    expect(
      rowsOf(
        page(`
        Team     Item     Cost
        Sales    Desks    40
        Legal    Books    20
                 Total    60`),
      ).at(-1),
    ).toBe('Item: Total; Cost: 60');
  });

  it('puts a heading over each column that it spans', () => {
    expect(
      rowsOf(
        page(`
        City         Hotel            Meals
                 Staff   Board    Staff   Board
        Oslo     100     200      30      40
        Rome     110     210      31      41`),
      )[1],
    ).toBe('City: Rome; Hotel Staff: 110; Hotel Board: 210; Meals Staff: 31; Meals Board: 41');
  });

  it('carries the header over page breaks, past the footer, to a last row that is alone', () => {
    const pages = [
      '\nCity    Hotel\nOslo    100\nRome    110',
      '\nLima    120\nPune    130',
      '\nZug     140',
    ].map((picture, at) => page(picture, word(`Travel rules, page ${at + 1}`, 50, 770)));
    expect(
      pageBlocks(pages)
        .map(({ text }) => text)
        .filter((text) => text !== 'City | Hotel'),
    ).toEqual([
      'page 1',
      '- City: Oslo; Hotel: 100',
      '- City: Rome; Hotel: 110',
      'Travel rules, page 1',
      'page 2',
      '- City: Lima; Hotel: 120',
      '- City: Pune; Hotel: 130',
      'page 3',
      '- City: Zug; Hotel: 140',
    ]);
  });

  it('gives a new table on the next page its own header', () => {
    expect(
      rowsOf(
        page('\nCity    Hotel\nOslo    100\nRome    110'),
        page('\nGrade   Days\nStaff   20\nBoard   25'),
      ).at(-1),
    ).toBe('Grade: Board; Days: 25');
  });
});

it.each([
  ['paid bereave-', 'ment leave', 'paid bereavement leave'],
  ['all part-', 'time staff', 'all part-time staff'],
  ['a third-', 'party tool', 'a third-party tool'],
  ['send an e-', 'mail', 'send an e-mail'],
  ['the Anglo-', 'Saxon fund', 'the Anglo-Saxon fund'],
  ['within 10-', '15 days', 'within 10-15 days'],
  ['both pre-', 'and post-natal', 'both pre- and post-natal'],
  ['on Kuber-', 'netes', 'on Kubernetes'],
  ['co-operate, or co-', 'operate later', 'co-operate, or co-operate later'],
  ['see https://x.example/on-', 'line', 'see https://x.example/on-line'],
])('joins "%s" and "%s"', (above, below, joined) => {
  expect(read(page(`\n${above}\n${below}`))).toEqual([joined]);
});

it('finishes a sentence on the page where it began', () => {
  const blocks = pageBlocks([page('\nStaff get paid bereave-'), page('\nment leave. Ask HR.')]);
  expect(blocks.map(({ text }) => text)).toEqual([
    'page 1',
    'Staff get paid bereavement leave.',
    'page 2',
    'Ask HR.',
  ]);
});

it.each([
  ['It is 10', '1', 'It is 10[1]'],
  ['年假为10', '2', '年假为10[2]'],
  ['It is 5,000', '3,4', 'It is 5,000[3,4]'],
  ['On the 1', 'st', 'On the 1st'],
  ['Up to 40 m', '2', 'Up to 40 m²'],
  ['About 3×10', '6', 'About 3×10^6'],
])('keeps what is raised after "%s" apart from it', (text, raised, written) => {
  const base = word(text, 50, 200);
  expect(read({ height: 800, fragments: [base, word(raised, base.right, 196, 6)] })).toEqual([
    written,
  ]);
});

it('keeps a typed footnote mark apart from its figure', () => {
  expect(read(page('\nIt is 10¹ days.'))).toEqual(['It is 10[1] days.']);
});

it('puts right-to-left words in the order in which they are read', () => {
  expect(
    read(
      page(`\n${Array.from('ימים').reverse().join('')} 20 ${Array.from('עד').reverse().join('')}`),
    ),
  ).toEqual(['עד 20 ימים']);
});
