import { tokenize } from '@kb/text';
import { expect, it } from 'vitest';
import { askerOf, bucketOf } from './askers.ts';
import type { Miss } from './misses.ts';
import { reportGaps } from './report.ts';

const miss = (query: string, person: string): Miss => ({
  query,
  asker: askerOf('key', person),
  day: '2026-03-02',
});
/** Each question comes from a different person. */
const askedOnce = (queries: string[]) => queries.map((query, at) => miss(query, `person${at}`));
const report = (misses: Miss[], minPeople = 3) =>
  reportGaps(misses, { minPeople, isAnswered: async () => false });
const textsOf = async (misses: Miss[], minPeople?: number) =>
  (await report(misses, minPeople)).flatMap((gap) => [gap.question, ...gap.also_asked_as]);

it.each([
  [
    'Is there paid leave for fertility treatment?',
    [
      'Is there paid leave for fertility treatment?',
      'is there paid leave for fertility treatment',
      'I am Mei Tan and Dr Okafor diagnosed endometriosis last week. Is there paid leave for fertility treatment?',
    ],
  ],
  [
    'can I work part time',
    [
      'Since my stroke in March left me exhausted, can I work part time?',
      'Priya Nair has leukaemia and needs care, so can I work part time?',
      'Can I work part time while my divorce from Tom goes through court?',
    ],
  ],
  [
    'sabbatical',
    ['sabbatical', 'Sabbatical for Jon Berg, bipolar', 'sabbatical after burnout and insomnia'],
  ],
  [
    '长期病假怎么申请？',
    ['长期病假怎么申请？', '長期病假怎麼申請', '我是王小明，上周确诊了抑郁症，长期病假怎么申请？'],
  ],
  ['陪产假', ['陪产假有几天', '李娜的丈夫的陪产假多少天', '妻子早产住院，陪产假能休十天吗']],
])('shows only what all three share: %s', async (shared, queries) => {
  const gaps = await report(askedOnce(queries));

  expect(gaps).toMatchObject([{ also_asked_as: [], people: 3 }]);
  expect(tokenize(gaps[0]!.question)).toEqual(tokenize(shared));
});

it('never joins words that different sets of people share', async () => {
  const texts = await textsOf(
    askedOnce([
      'extended sick leave approval Novak cancer',
      'extended sick leave approval Novak',
      'Novak extended sick leave approval',
      'extended sick leave approval cancer',
      'cancer extended sick leave approval',
    ]),
  );

  expect(texts[0]).toContain('extended sick leave approval');
  expect(texts.filter((text) => /Novak/.test(text) && /cancer/.test(text))).toEqual([]);
});

it('counts a person once, however they ask and whichever version stored it', async () => {
  const misses = [
    ...['pet insurance', 'Pet insurance?', 'the pet insurance'].map((query) => miss(query, 'ann')),
    { ...miss('pet insurance', 'ann'), asker: bucketOf('ann') },
    miss('pet insurance', 'bob'),
  ];

  expect(await report(misses)).toEqual([]);
  expect(await report(misses, 2)).toMatchObject([{ question: 'pet insurance', people: 2 }]);
});

it('does not let a guess at hidden words change a count', async () => {
  const misses = askedOnce([
    'Lena Vogt lupus: remote work abroad',
    'remote work abroad while my visa renewal drags on',
    'remote work abroad during my custody hearing next spring',
  ]);

  expect(await report([...misses, miss('Lena Vogt lupus', 'hr')])).toEqual(await report(misses));
});

it('lets other work run while it finds a gap among thousands of misses', async () => {
  const noise = Array.from({ length: 5000 }, (_, at) => `policy on x${at} and y${at} z${at}`);
  const misses = askedOnce([...noise, 'gym subsidy', 'Gym subsidy?', 'any gym subsidy']);
  let turns = 0;
  const otherWork = setInterval(() => turns++, 0);

  const texts = await textsOf(misses).finally(() => clearInterval(otherWork));

  expect(texts).toEqual(['gym subsidy']);
  expect(turns).toBeGreaterThan(0);
});

it.each([
  ['How many days of sabbatical leave do I get?', 'How many days of bereavement leave do I get?'],
  ['公司有住房补贴吗？', '公司有交通补贴吗？'],
])('keeps a neighbouring topic apart, and open: %s', async (first, second) => {
  const misses = askedOnce([first, first, first, first, second, second, second]);
  const isAnswered = async (question: string) => question === first;

  expect(await report(misses)).toMatchObject([
    { question: first, also_asked_as: [], people: 4 },
    { question: second, also_asked_as: [], people: 3 },
  ]);
  expect(await reportGaps(misses, { minPeople: 3, isAnswered })).toMatchObject([
    { question: second, people: 3 },
  ]);
});

it('makes no gap of the words that two topics share', async () => {
  const asked = ['sabbatical', 'sabbatical', 'sabbatical', 'jury', 'jury'].map(
    (kind) => `How many days of ${kind} leave do I get?`,
  );

  expect(await report(askedOnce(asked))).toMatchObject([
    { question: asked[0], also_asked_as: [], people: 3 },
  ]);
});

it('keeps a gap open while any of its wordings has no answer', async () => {
  const [short, long] = ['gym subsidy', 'Is there a gym subsidy for contractors?'];
  const misses = askedOnce([short, short, short, short, long, long, long]);
  const isAnswered = async (question: string) => question === short;

  expect(await reportGaps(misses, { minPeople: 3, isAnswered })).toMatchObject([
    { question: long },
  ]);
});
