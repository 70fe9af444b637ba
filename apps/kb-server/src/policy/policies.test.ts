import type { Caller } from '@kb/auth-audit';
import { scratchFolder } from '@kb/testkit';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { startKb, type TestKb } from '../test-kb.ts';
import { searchKb } from '../tools/search-kb.ts';

const page = (fields: string, title: string, text: string): string =>
  `---\n${fields.replaceAll('; ', '\n')}\n---\n# ${title}\n\n${text}`;
const meals = (fields: string, amount: number): string =>
  page(fields, 'Meal allowance', `The meal allowance is ${amount} yuan a day.`);
const childcare = (office: string, days: number): string =>
  page(
    `applies_to: {location: [${office}]}`,
    'Childcare leave',
    `Parents get ${days} days of childcare leave.`,
  );
const rule = (fields: string, thing: string, amount: number): string =>
  page(fields, thing, `The ${thing} is ${amount} dollars.`);

const FILES = {
  '.company.yaml':
    'attributes:\n  location: {Shanghai: [上海], Singapore: [新加坡]}\n  contract: {permanent: [], intern: [实习生]}',
  'meals/2024.md': meals('author: Finance', 150),
  'meals/2025.md': meals('effective: 2025-01-01; supersedes: meals/2024.md', 200),
  'meals/2026.md': meals('effective: 2026-01-01; supersedes: meals/2025.md', 260),
  'meals/2027.md': meals('effective: 2027-01-01; supersedes: meals/2026.md', 300),
  'meals/draft.md': meals('status: draft; owners: [finance]; supersedes: meals/2026.md', 999),
  'childcare/sh.md': childcare('上海', 5),
  'childcare/sg.md': childcare('Singapore', 6),
  'hotels.md': '# Hotels\n\nThe hotel limit in Singapore is 260 dollars a night.',
  'flights-sh.md': page(
    'applies_to: {location: Shanghai}',
    'Flights',
    'The airfare cap for Singapore is 4000 yuan.',
  ),
  'locker/all.md': rule('author: Office', 'locker deposit', 10),
  'locker/sh.md': rule(
    'applies_to: {location: Shanghai}; effective: 2026-01-01; supersedes: locker/all.md',
    'locker deposit',
    20,
  ),
  'badge/all.md': rule('author: Office', 'badge fee', 10),
  'badge/interns.md': rule('applies_to: {contract: intern}', 'badge fee', 2),
  'bike/old.md': rule('author: Office', 'bicycle grant', 10),
  'bike/secret.md': rule(
    'readers: [board]; effective: 2026-01-01; supersedes: bike/old.md',
    'bicycle grant',
    20,
  ),
  'tea/a.md': rule('applies_to: {location: Shanghai}', 'tea budget', 5),
  'tea/longer-name.md': rule('applies_to: {location: Singapore}', 'tea budget', 5),
  'lunch/sh.md': rule('applies_to: {location: Shanghai}', 'lunch voucher', 4),
  'lunch/sg.md': page(
    'applies_to: {location: Singapore}',
    'Life at the office',
    'There are showers, plants and quiet rooms. Reception hands each of us a voucher for lunch.',
  ),
  'piano.md': rule('expires: 2025-12-31', 'piano subsidy', 70),
  'glasses/now.md': rule('expires: 2026-08-31', 'glasses refund', 50),
  'glasses/next.md': rule('effective: 2026-09-01', 'glasses refund', 80),
  'doubt/date.md': rule('effective: soonish', 'kayak rental', 30),
  'doubt/place.md': rule('applies_to: {location: Shangai}', 'sauna price', 30),
  'doubt/a.md': rule('supersedes: doubt/b.md', 'chess prize', 1),
  'doubt/b.md': rule('supersedes: doubt/a.md', 'chess prize', 2),
  'zh/2025.md': page(
    'effective: 2025-01-01; expires: 2025-12-31',
    '取暖补贴',
    '取暖补贴为每月100元。',
  ),
  'zh/2026.md': page('effective: 2026-01-01', '取暖补贴', '取暖补贴为每月150元。'),
  ...Object.fromEntries(
    Array.from({ length: 30 }, (_, n) => [
      `archive/${n}.md`,
      rule('expires: 2020-01-01', 'ferry pass', n),
    ]),
  ),
  'ferry.md': '# Getting here\n\nAmong many other things, the ferry pass is 77 dollars.',
};

const at = (location: string): Partial<Caller> => ({ attributes: { location: [location] } });
const [SHANGHAI, SINGAPORE] = [at('Shanghai'), at('新加坡')];

let kb: TestKb;
beforeAll(async () => {
  kb = await startKb({ KB_DOCS_DIR: scratchFolder(FILES), KB_TIME_ZONE: 'Asia/Shanghai' });
  await kb.indexed();
  vi.useFakeTimers({ toFake: ['Date'] });
});
beforeEach(() => void vi.setSystemTime('2026-06-10T04:00:00Z'));
afterAll(async () => {
  vi.useRealTimers();
  await kb.stop();
});

/** The paths of the passages that answer the last of these messages. */
async function answers(caller: Partial<Caller>, ...messages: string[]): Promise<string[]> {
  let result: Awaited<ReturnType<TestKb['search']>> | undefined;
  for (const query of messages) {
    const { data } = await kb.call('search_kb', { query, after: result?.topic }, caller);
    result = searchKb.output.parse(data);
  }
  expect(result?.sources_differ).toBeUndefined();
  return result?.confidence === 'high' ? result.passages.map(({ path }) => path) : [];
}

describe('time', () => {
  it("gives today's edition alone, and mentions the announced one", async () => {
    const { data, text } = await kb.call('search_kb', { query: 'What is the meal allowance?' });
    expect(data).toMatchObject({
      confidence: 'high',
      hits: [{ path: 'meals/2026.md' }],
      passages: [{ edition: { state: 'in_force', from: '2026-01-01', until: '2026-12-31' } }],
      other_editions: [{ edition: { state: 'future', from: '2027-01-01' } }],
    });
    expect(text).toContain('announced, to be in force from 2027-01-01');
    expect(text).not.toMatch(/(150|200|300|999) yuan/);
  });

  it.each([
    [['What was the meal allowance last year?'], ['meals/2025.md']],
    [['What was the meal allowance in 2023?'], ['meals/2024.md']],
    [['What is the meal allowance from next March?'], ['meals/2027.md']],
    [["Can I get last year's meal allowance?"], ['meals/2026.md', 'meals/2025.md']],
    [['What is the glasses refund this year?'], ['glasses/now.md', 'glasses/next.md']],
    [['去年的取暖补贴是多少？'], ['zh/2025.md']],
    [['What is the meal allowance?', 'And last year?'], ['meals/2025.md']],
    [['What was the meal allowance in 2025?', 'What about next year?'], ['meals/2027.md']],
    [['去年的取暖补贴是多少？', '那明年呢？'], ['zh/2026.md']],
    [['What is the ferry pass?'], ['ferry.md']],
  ])('%j', async (messages, paths) => {
    expect(await answers({}, ...messages)).toEqual(paths);
  });

  it("keeps today's rule when a date is only background", async () => {
    const { passages } = await kb.search('I joined in 2025, what is my meal allowance?');
    expect(passages.map(({ path }) => path)).toEqual(['meals/2026.md']);
  });

  it("changes at the company's midnight, though the answer was cached", async () => {
    vi.setSystemTime('2026-12-31T15:59:00Z');
    expect(await answers({}, 'meal allowance')).toEqual(['meals/2026.md']);
    vi.setSystemTime('2026-12-31T16:00:00Z');
    expect(await answers({}, 'meal allowance')).toEqual(['meals/2027.md']);
  });

  it('names an expired rule, and a change that supersedes nothing, without quoting them', async () => {
    expect(await kb.search('What is the piano subsidy?')).toMatchObject({
      passages: [],
      other_editions: [{ edition: { state: 'expired', until: '2025-12-31' } }],
    });
    expect(await kb.search('What is the glasses refund?')).toMatchObject({
      passages: [{ path: 'glasses/now.md' }],
      other_editions: [{ edition: { state: 'future', from: '2026-09-01' } }],
    });
  });

  it('labels a superseded edition wherever it is read', async () => {
    const [old] = (await kb.search('What was the meal allowance in 2025?')).passages;
    const source_id = old?.source_id;
    const edition = { state: 'superseded', from: '2025-01-01', until: '2025-12-31' };
    const read = await kb.call('get_doc', { source_id });
    const checked = await kb.call('verify_citations', {
      citations: [{ source_id, quote: '200 yuan' }],
    });
    expect(read.data).toMatchObject({
      edition,
      other_editions: [{ edition: { state: 'in_force' } }, { edition: { state: 'future' } }],
    });
    expect(checked.data).toMatchObject({ results: [{ verified: true, edition }] });
    for (const { text } of [read, checked]) expect(text).toContain("NOT today's rule");
  });
});

describe('what is not published, or is in doubt', () => {
  it('never answers from a draft, even for its owners', async () => {
    const result = await kb.search('meal allowance 999', { groups: ['finance'] });
    expect(JSON.stringify(result)).not.toContain('draft');
    expect(await answers({ groups: ['finance'] }, 'meal allowance')).toEqual(['meals/2026.md']);
  });

  it('shows no sign of a successor that the asker may not read', async () => {
    const result = await kb.search('bicycle grant');
    expect(result.passages).toMatchObject([{ path: 'bike/old.md' }]);
    expect(JSON.stringify(result)).not.toContain('edition');
    expect(await answers({ groups: ['board'] }, 'bicycle grant')).toEqual(['bike/secret.md']);
  });

  it.each(['kayak rental', 'sauna price', 'chess prize'])(
    'gives the %s as only close',
    async (query) => {
      const { confidence, passages } = await kb.search(query, SHANGHAI);
      expect([confidence, passages[0]?.edition?.state]).toEqual(['low', 'in_doubt']);
    },
  );
});

describe('audience', () => {
  const CHILDCARE = 'How many days of childcare leave do parents get?';
  const INTERN = { attributes: { contract: ['Intern'] } };

  it.each([
    [SHANGHAI, [CHILDCARE], ['childcare/sh.md']],
    [SINGAPORE, [CHILDCARE], ['childcare/sg.md']],
    [SHANGHAI, ['How much childcare leave in Singapore?'], ['childcare/sg.md']],
    [SHANGHAI, [CHILDCARE, 'And in Singapore?'], ['childcare/sg.md']],
    [SHANGHAI, ['Childcare leave in Singapore?', 'What about Shanghai?'], ['childcare/sh.md']],
    [SHANGHAI, ['What is the hotel limit in Singapore?'], ['hotels.md']],
    [SHANGHAI, ['What is the airfare cap for Singapore?'], ['flights-sh.md']],
    [SHANGHAI, ['locker deposit'], ['locker/sh.md']],
    [SINGAPORE, ['locker deposit'], ['locker/all.md']],
    [SHANGHAI, ['locker deposit in Singapore'], ['locker/all.md']],
    [SHANGHAI, ['What was the locker deposit last year?'], ['locker/all.md']],
    [{}, ['locker deposit'], ['locker/all.md', 'locker/sh.md']],
    [SINGAPORE, ['tea budget'], ['tea/longer-name.md']],
    [INTERN, ['badge fee'], ['badge/interns.md', 'badge/all.md']],
    [{ attributes: { contract: ['permanent'] } }, ['badge fee'], ['badge/all.md']],
  ])('%j asks %j', async (caller, messages, paths) => {
    expect(await answers(caller, ...messages)).toEqual(paths);
  });

  it.each([CHILDCARE, 'tea budget', 'lunch voucher'])(
    'gives each office, labelled, to someone with none: %s',
    async (query) => {
      const { passages, sources_differ } = await kb.search(query);
      expect(sources_differ).toBeUndefined();
      expect(new Set(passages.map(({ edition }) => edition?.audience?.zh))).toEqual(
        new Set(['上海', '新加坡']),
      );
    },
  );

  it("shows another office's rule as close, when the asker's has none", async () => {
    expect(await kb.search('airfare cap', SINGAPORE)).toMatchObject({
      confidence: 'low',
      passages: [{ path: 'flights-sh.md', edition: { for_others: true } }],
    });
  });
});
