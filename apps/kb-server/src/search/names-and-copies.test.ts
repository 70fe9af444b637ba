import { scratchFolder } from '@kb/testkit';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startKb, type TestKb } from '../test-kb.ts';

const LOANS = '# Umbrella loans\n\nBorrow an umbrella at reception.\n\n- Return it within 2 days.';
const CONTACT = '# Contact\n\nThe support line is open on weekdays.';
const LOCKER = '# Lockers\n\nThe locker deposit is 20 dollars.';

let kb: TestKb;
beforeAll(async () => {
  const KB_DOCS_DIR = scratchFolder({
    'hr_031_vision.md': '# Eye care\n\nOne eye test a year is paid.',
    'HR-032.md': '# Teeth\n\nOne check a year is paid. For eyes, see HR-031.',
    'FIN207Mileage.md': '# Own car\n\nClaim 45 cents a mile.',
    'retirement.md': '# Retirement\n\nThe company matches 401(k) contributions.',
    'teachers.md': '# Teachers\n\nTeachers have a 403b.',
    'DeskBooking.md': '# Where to sit\n\nReserve by Friday.',
    'index.md': '# Desk booking pages\n\nDesk booking is explained under desk booking.',
    'loans.md': LOANS,
    ...Object.fromEntries(Array.from({ length: 6 }, (_, n) => [`old/loans (${n}).md`, LOANS])),
    'exported/loans.html':
      '<h1>Umbrella loans</h1>Borrow an <b>umbrella</b> at reception.<ul><li>Return it within 2 days.',
    'exported/loans.txt':
      'UMBRELLA LOANS\n\nBorrow an umbrella\nat reception.\n\n* Return it within 2 days.',
    'leeds/loans.md': LOANS.replace('2 days', '3 days'),
    'lost.md': '# Lost property\n\nIf you lose a borrowed umbrella, the charge is eight dollars.',
    'vendors/Contoso/contact.md': CONTACT,
    'vendors/Northwind/contact.md': CONTACT,
    'staff/guide/lockers.md': LOCKER,
  });
  kb = await startKb({ KB_DOCS_DIR });
  await kb.indexed();
});
afterAll(() => kb.stop());

describe('a name or a code', () => {
  it.each([
    ...[
      'HR-031',
      'hr031',
      'HR 031',
      'hr 031',
      'HR_031',
      'ＨＲ－０３１',
      'What does HR/031 say?',
    ].map((query) => [query, 'hr_031_vision.md']),
    ...['FIN-207', 'fin 207', 'FIN207Mileage.md'].map((query) => [query, 'FIN207Mileage.md']),
    ...['401k', '401(k)', '401 K', '４０１（ｋ）'].map((query) => [query, 'retirement.md']),
    ['403(b)', 'teachers.md'],
    ['desk booking', 'DeskBooking.md'],
    ['Where is deskbooking.md?', 'DeskBooking.md'],
  ])('%s finds %s first', async (query, path) => {
    const { hits, confidence } = await kb.search(query);
    expect([hits[0]?.path, confidence]).toEqual([path, expect.stringMatching(/high|low/)]);
  });

  it.each(['HR-033', 'HR 033', 'hr033', 'FIN 208', 'Does the company match 401(a) contributions?'])(
    '%s gets no answer from its neighbour',
    async (query) => expect((await kb.search(query)).confidence).not.toBe('high'),
  );
});

describe('copies', () => {
  it('take one place, in any folder or format, unless a figure differs', async () => {
    expect((await kb.paths('borrow umbrella')).toSorted()).toEqual([
      'leeds/loans.md',
      'loans.md',
      'lost.md',
    ]);
  });

  it('are told apart by a folder that the question names', async () => {
    expect(await kb.paths('Northwind support line')).toEqual(['vendors/Northwind/contact.md']);
    expect(await kb.paths('support line of Contoso and Northwind')).toHaveLength(2);
  });

  it('change nothing for someone who may not read them', async () => {
    const before = await kb.search('locker deposit');
    const documents = [{ path: 'lockers.md', text: LOCKER, readers: ['hr'] }];
    await kb.api('PUT /documents', { source: 'hr', documents });

    expect(await kb.search('locker deposit')).toEqual(before);
    expect(await kb.paths('locker deposit', { groups: ['hr'] })).toEqual(['lockers.md']);
  });
});
