import { scratchFolder } from '@kb/testkit';
import excel from 'exceljs';
import { describe, expect, it } from 'vitest';
import { readLayout, type Table } from './layout.ts';
import { readTable } from './read-table.ts';

/** The Chinese headings and one row, as Excel saves a CSV on a Chinese system. */
const GBK = Buffer.from(
  'uaS6xSzUwrfdLLHS1tYs06a3ormk18osv9u/7rrPvMYsyrW3ormk18oNCjAwMTIzLDIwMjbE6jEx1MIsQ05ZLCIzMiw2MDAuMDAiLDkyOTEsMjMzMDkuNQ0K',
  'base64',
);
const HEADER = 'employee_number,month,currency,gross,deductions,net';
const ROW = '00123,2026-11,CNY,32600,9291,23309.5';
const slip = {
  employeeNumber: '00123',
  month: '2026-11',
  currency: 'CNY',
  gross: 32_600,
  deductions: 9291,
  net: 23_309.5,
};

function read(
  content: string | Uint8Array,
  { name = 'p.csv', layout = '{}', table = 'payslips' as Table } = {},
) {
  const folder = scratchFolder({ [name]: content, 'export.yaml': `${table}: ${layout}` });
  return readTable(table, folder, [name], readLayout(folder)[table]);
}

async function workbook(rows: unknown[][], finish?: (sheet: excel.Worksheet) => void) {
  const book = new excel.Workbook();
  book.addWorksheet('说明').addRow(['本表由薪酬组导出']);
  const sheet = book.addWorksheet('十一月');
  sheet.addRows(rows);
  finish?.(sheet);
  return new Uint8Array(await book.xlsx.writeBuffer());
}

describe('a file as HR saves it gives the same payslip', () => {
  it.each([
    ['in GBK, with Chinese headings', GBK],
    [
      'in UTF-16, with tabs',
      Buffer.from(`\ufeff${HEADER}\r\n${ROW}`.replaceAll(',', '\t'), 'utf16le'),
    ],
    ['with a byte-order mark and blank lines', `\ufeff${HEADER}\n\n${ROW}\n,,,,,\n`],
    [
      'with semicolons and decimal commas',
      `sep=;\n${HEADER.replaceAll(',', ';')}\n00123;11.2026;CNY;32.600;9 291;23.309,50`,
    ],
    [
      'with a title, a total and signatures',
      `Payroll, November\n\n${HEADER}\n${ROW}\n合计,,,1,1,1\n制表人：张,审核：李\nInternal`,
    ],
    ['with a blank that is wrapped as text', `${HEADER},bank_card\n${ROW},=""`],
    ['with its header and row twice', `${HEADER}\n${ROW}\n${HEADER}\n${ROW}`],
    ['with a separator at the end of each row', `${HEADER}\n${ROW},\n${ROW},\nInternal`],
    [
      'with other columns, in another order',
      'Name,Net Pay,Gross pay (CNY),Deductions,Currency,Month,Staff No.\nLin,"¥23,309.50",３２６００,9291元,CNY,Nov-26,="00123"',
    ],
  ])('%s', async (_, content) => {
    expect(await read(content)).toEqual([slip]);
  });

  it('with headings and a currency from export.yaml', async () => {
    const layout =
      '{ columns: { employee_number: 人员编码, net: 到手 }, defaults: { currency: CNY } }';

    expect(
      await read(
        '人员编码,月份,应发合计,扣款合计,实发工资,到手\n00123,202611,32600,9291,1,23309.5',
        { layout },
      ),
    ).toEqual([slip]);
  });

  it('as a workbook with a merged title, a date, formulas and a padded number', async () => {
    const net = { formula: 'D3-E3', result: 23_309.500_000_000_004 };
    const rows = [
      ['工资表'],
      HEADER.split(','),
      [123, new Date('2026-11-01'), 'CNY', '32,600.00', 9291, net],
    ];
    const content = await workbook(rows, (sheet) => {
      sheet.mergeCells('A1:F1');
      sheet.getCell('A3').numFmt = '00000';
    });

    expect(await read(content, { name: 'p.xlsx' })).toEqual([slip]);
  });
});

it('reads leave with one row a person, and a formula that gives 0', async () => {
  const content = await workbook([
    ['工号', '年假', '年假已休', '年假余额', '病假', '病假已休', '统计日期'],
    ['E1', 15, { formula: '1-1', result: 0 }, 18, 10, null, '2026/12/1'],
    ['E2', null, null, null, 5, 1, '2026/12/1'],
  ]);
  const layout =
    '{ defaults: { used: 0 }, kinds: { 年假: { entitled: 年假, used: 年假已休, remaining: 年假余额 }, 病假: { entitled: 病假, used: 病假已休 } } }';

  expect(await read(content, { name: 'l.xlsx', table: 'leave', layout })).toEqual([
    {
      employeeNumber: 'E1',
      asOf: '2026-12-01',
      kind: '年假',
      entitled: 15,
      used: 0,
      remaining: 18,
    },
    {
      employeeNumber: 'E1',
      asOf: '2026-12-01',
      kind: '病假',
      entitled: 10,
      used: 0,
      remaining: 10,
    },
    { employeeNumber: 'E2', asOf: '2026-12-01', kind: '病假', entitled: 5, used: 1, remaining: 4 },
  ]);
});

describe('a file that could be misread is refused', () => {
  it.each([
    ['E2,2026-11,CNY,32,600.00,9291,23309', 'row 3: has 7 cells under 6 headings'],
    ['E2,2026-11,CNY,32600', 'row 3: has 4 cells'],
    ['E2', 'row 3: has 1 cells'],
    [',2026-11,CNY,1,1,1', 'row 3: employee_number is blank'],
    ['="",2026-11,CNY,1,1,1', 'row 3: employee_number is blank'],
    ["',2026-11,CNY,1,1,1", 'row 3: employee_number is blank'],
    ['E2,2026-11,CNY,#REF!,1,1', 'row 3: gross is not a number'],
    ['E2,2026-11,CNY,3.26E+04,1,1', 'row 3: gross is not a number'],
    ['E2,2026-13,CNY,1,1,1', 'row 3: month is not a date'],
    ['E2,01/11/2026,CNY,1,1,1', 'row 3: month could be two dates'],
    ['1.23457E+11,2026-11,CNY,1,1,1', 'row 3: employee_number lost digits'],
    ['00123,2026-11,CNY,1,1,1', 'row 3: disagrees with p.csv, row 2'],
    ['"E2,2026-11', 'a quotation mark is left open in row 3'],
  ])('with the row %s', async (row, reason) => {
    await expect(read(`${HEADER}\n${ROW}\n${row}`)).rejects.toThrow(reason);
  });

  it.each([',note', ',note,'])('with a figure that is split before a blank in %j', async (last) => {
    const blank = last.replace('note', '');
    const content = `${HEADER}${last}\n${ROW}${blank}\nE2,2026-11,CNY,1,050,150,900${blank}`;

    await expect(read(content)).rejects.toThrow(/row 3: has \d cells/);
  });

  it.each([
    [HEADER, 'p.csv', 'no rows were found'],
    [`${HEADER.replace('gross', 'gross (万元)')}\n${ROW}`, 'p.csv', 'no column is gross'],
    [`${HEADER},net pay\n${ROW},1`, 'p.csv', 'several columns could be net'],
    ['not a zip', 'p.xlsx', 'damaged'],
    ['old', 'p.xls', 'save it as xlsx or CSV'],
  ])('as a whole (%#)', async (content, name, reason) => {
    await expect(read(content, { name })).rejects.toThrow(reason);
  });

  it('naming each bad row of a workbook', async () => {
    const content = await workbook([
      [...HEADER.split(','), 'bank_card'],
      ['E1', '2026-11', 'CNY', 1, 1, { formula: 'D2-E2' }],
      ['E2', 2026.1, 'CNY', 1, 1, 1],
      ['E3', '2026-11', 'CNY', 1, 1, 1, 6.2e18],
    ]);

    await expect(read(content, { name: 'p.xlsx' })).rejects.toThrow(
      /sheet 十一月, row 2: net is not a number.*row 3: month could be January.*row 4: bank_card lost digits/s,
    );
  });
});
