import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@kb/testkit';
import Database from 'libsql';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Demo, startDemo } from '../demo.ts';
import { until } from '../stack/process.ts';
import { hasChromium, openBrowser } from './browser.ts';

const parts = Array.from(
  { length: 4000 },
  (_, n) => `ZX-${1000 + n},Bracket,${n + 7},Bay ${n % 9}`,
);
const docs = scratchFolder({
  'parking.md': '# Parking\n\nParking costs 5 euros a day in the basement garage.',
  'gym.md': `# Gym refund\n\nTo claim the gym refund:\n
1. Fill in [this form](https://forms.example.com/gym).
2. Read the [receipt rules](receipts.md), and [not this](ftp://files.example.com/gym).
3. Write to [the benefits team](mailto:benefits@example.com) with \`<b>GYM</b> **refund**\` as the subject.`,
  'receipts.md': '# Keeping receipts\n\nKeep every receipt for seven years.',
  'hotels.md': `# Hotel limits\n\n| City | Hotel limit | Meals | Approver |\n|---|---|---|---|
| Oslo | 210 euros | 70 euros | Team lead |\n| Lisbon | 140 euros | 45 euros | Finance |`,
  'uk.md':
    '---\nupdated: 2024-03-01\n---\n# Annual leave, UK\n\nStaff get 25 days of annual leave a year.',
  'sg.md':
    '---\nupdated: 2025-06-02\n---\n# Annual leave, Singapore\n\nStaff get 18 days of annual leave a year.',
  'lockers.md': '# Lockers\n\nLockers are on the third floor. A key needs a deposit of 10 euros.',
  'canteen.md': '# 食堂\n\n食堂午餐时间是十一点半到一点。',
  'kayak-old.md':
    '---\neffective: 2020-01-01\n---\n# Kayak grant, first edition\n\nThe kayak grant is 11 euros.',
  'kayak.md':
    '---\neffective: 2021-01-01\nsupersedes: kayak-old.md\napplies_to: { location: [Shanghai, Singapore] }\n---\n# Kayak grant\n\nThe kayak grant is 22 euros.',
  'kayak-next.md':
    '---\neffective: 2099-03-01\nsupersedes: kayak.md\n---\n# Kayak grant, revised\n\nThe kayak grant is 33 euros.',
  'parts.csv': ['Part,Kind,Price,Store', ...parts].join('\n'),
});
const ASK = {
  answer: 'How much does parking cost?',
  closest: 'Is there a charger for scooters in the basement garage?',
  nothing: 'Who feeds the office iguana?',
};

let demo: Demo;
beforeAll(async () => {
  if (hasChromium) demo = await startDemo({ docs });
});
afterAll(() => demo?.stop());

const slowly = { timeout: 180_000 };
const permissions = ['clipboard-read', 'clipboard-write'];

describe.for([
  {
    screen: { locale: 'en', colorScheme: 'light', viewport: { width: 1280, height: 800 } },
    account: 'engineer',
    words: { quoted: 'Quoted from the source', close: 'May not answer', copy: 'Copy' },
  },
  {
    screen: { locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 375, height: 740 } },
    account: 'finance',
    words: { quoted: '引自原文', close: '未必能回答', copy: '复制' },
  },
] as const)('in $screen.locale, $screen.viewport.width wide', ({ screen, account, words }) => {
  test('the three outcomes look different, alone and in one reply', slowly, async (context) => {
    const { page, inspect, signIn, ask } = await openBrowser(context, { ...screen, permissions });
    await signIn(demo.origin, account);
    const turn = page.locator('.turn').last();

    for (const [kind, question] of Object.entries(ASK)) {
      await ask(question);
      await inspect(`outcome-${kind}`);
      expect(await turn.locator('.outcome').getAttribute('data-kind')).toBe(kind);
      expect(await turn.locator('.badge.good').count()).toBe(kind === 'answer' ? 1 : 0);
      expect(await turn.getByText(words.quoted).count()).toBe(kind === 'answer' ? 1 : 0);
      expect(await turn.getByText(words.close).count()).toBe(kind === 'closest' ? 1 : 0);
    }

    await ask(Object.values(ASK).join(' '));
    await inspect('parts');
    expect(await turn.locator('.outcome h2').allTextContents()).toEqual(Object.values(ASK));
    const [answer, closest, nothing] = await turn.locator('.outcome').allTextContents();
    expect(answer).toContain(words.quoted);
    expect(answer).not.toContain(words.close);
    expect(closest).toContain(words.close);
    expect(nothing).not.toContain('5 euros');

    await turn.getByRole('button', { name: words.copy }).click();
    await turn.locator('.reply-actions .lucide-check').waitFor();
    const inOrder = ['parking cost', '5 euros', words.quoted, 'scooters', 'clear answer'];
    expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(
      new RegExp([...inOrder, '5 euros', words.close, 'iguana', 'found nothing'].join('.*'), 's'),
    );
  });

  test('an edition is labelled, and an announced change opens', slowly, async (context) => {
    const { page, inspect, signIn, ask } = await openBrowser(context, screen);
    await signIn(demo.origin, 'engineer');
    const turn = page.locator('.turn').last();

    await ask('What is the kayak grant?');
    await inspect('edition');
    expect(await turn.locator('blockquote').allTextContents()).toEqual([
      'The kayak grant is 22 euros.',
    ]);
    expect(await turn.locator('.edition').textContent()).toMatch(/2021.*(Shanghai|上海)/);
    expect(await turn.locator('.other-editions').textContent()).toContain('2099');
    await turn.getByRole('button', { name: 'Kayak grant, revised' }).click();
    await page.locator('dialog').getByText('33 euros').waitFor();
    await inspect('edition-announced');
    expect(await page.textContent('dialog .edition .warn')).toMatch(/Not yet in force|尚未生效/);
    await page.keyboard.press('Escape');

    await ask('And in 2020?');
    await inspect('edition-past');
    expect(await turn.locator('blockquote').allTextContents()).toEqual([
      'The kayak grant is 11 euros.',
    ]);
    expect(await turn.locator('.edition .warn').textContent()).toMatch(/Replaced|已被取代/);
  });

  test('a passage keeps its list, links, table, language and date', slowly, async (context) => {
    const { page, inspect, signIn, ask } = await openBrowser(context, screen);
    await signIn(demo.origin, account);
    const turn = page.locator('.turn').last();

    await ask('How do I claim the gym refund?');
    await inspect('list');
    expect(await turn.locator('blockquote ol li').count()).toBe(3);
    expect(await turn.locator('blockquote').textContent()).toContain('<b>GYM</b> **refund**');
    const links = await turn
      .locator('a')
      .evaluateAll((all) => all.map((link) => [link.textContent, link.getAttribute('href')]));
    expect(links).toEqual([
      ['this form forms.example.com', 'https://forms.example.com/gym'],
      ['the benefits team benefits@example.com', 'mailto:benefits@example.com'],
    ]);
    await turn.getByRole('button', { name: 'receipt rules' }).click();
    await page.locator('dialog').getByText('seven years').waitFor();
    expect(await page.textContent('dialog h2')).toBe('Keeping receipts');
    expect(await page.locator('dialog .notice').count()).toBe(0);
    await page.keyboard.press('Escape');

    await ask('What is the hotel limit in Oslo?');
    await inspect('table');
    const cells = await turn.locator('tbody tr').first().locator('td').allTextContents();
    expect(cells).toEqual(['Oslo', '210 euros', '70 euros', 'Team lead']);
    const table = turn.locator('.table');
    expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    expect(await turn.locator('blockquote').getAttribute('lang')).toBe('en');

    await ask('食堂午餐时间是几点？');
    await inspect('chinese');
    expect(await turn.locator('blockquote').getAttribute('lang')).toBe('zh');

    await ask('How many days of annual leave do staff get?');
    await inspect('differing');
    const dates = await turn.locator('time[data-compared=true]').allTextContents();
    expect(dates.map((date) => /20\d\d/.exec(date)![0]).toSorted()).toEqual(['2024', '2025']);
  });

  test('a long source opens at its quote in one call, and reads on', slowly, async (context) => {
    const { page, inspect, signIn, ask } = await openBrowser(context, screen);
    await signIn(demo.origin, account);
    await ask('What is the price of ZX-4000?');
    let calls = 0;
    page.on('request', (request) => (calls += Number(request.url().includes('/app/sources/'))));

    await page.click('.origin button');
    const mark = page.locator('dialog td mark', { hasText: 'ZX-4000' });
    await mark.waitFor();
    const row = page.locator('dialog tr', { hasText: 'ZX-4000' });
    expect(await row.locator('mark').allTextContents()).toEqual([
      'ZX-4000',
      'Bracket',
      '3007',
      'Bay 3',
    ]);
    await inspect('long-source');
    const top = async () => (await mark.boundingBox())!.y;
    expect(await top()).toBeGreaterThan(0);
    expect(await top()).toBeLessThan(screen.viewport.height);
    expect(calls).toBe(1);

    const lines = page.locator('.source-text tbody tr');
    const [earlier, later] = await page.locator('.source-text > button').all();
    const place = await top();
    for (const button of [earlier!, later!]) {
      const count = await lines.count();
      // A real click would first scroll to the button.
      await button.dispatchEvent('click');
      await lines.nth(count).waitFor();
    }
    expect(Math.abs((await top()) - place)).toBeLessThan(2);
    const numbers = (await lines.allTextContents()).map((line) => Number(/\d{4}/.exec(line)));
    expect(numbers).toEqual(numbers.map((_, at) => numbers[0]! + at));
  });
});

test(
  'a source that was edited since is marked where its words now stand',
  slowly,
  async (context) => {
    const { page, signIn, ask } = await openBrowser(context);
    await signIn(demo.origin, 'engineer2');
    await ask('Which floor are the lockers on?');
    const [{ source_id }] = (await demo.call('it', 'search_kb', { query: 'lockers' })).data.hits;
    async function openAfterEdit(text: string) {
      writeFileSync(join(docs, 'lockers.md'), `# Lockers\n\n${text}`);
      await until('the edit to be indexed', async () =>
        (await demo.call('it', 'get_doc', { source_id })).text.includes(text),
      );
      await page.click('.origin button');
      await page.waitForSelector('.source-text');
      const shown = await page.locator('dialog :is(.notice, mark)').allTextContents();
      await page.keyboard.press('Escape');
      return shown;
    }

    const quote = 'Lockers are on the third floor. A key needs a deposit of 10 euros.';
    expect(await openAfterEdit(`New this year.\n\n${quote}`)).toEqual([quote]);
    expect(await openAfterEdit(quote.replace('10', '20'))).toEqual([
      expect.stringContaining('This passage has changed'),
      'Lockers are on the third floor.',
    ]);
    expect(await openAfterEdit('There are none.')).toEqual([
      expect.stringContaining('not in this document'),
    ]);
  },
);

test('the console counts each question, and only an answer as answered', async (context) => {
  const { page, signIn, ask } = await openBrowser(context);
  await signIn(demo.origin, 'admin');
  async function totals() {
    const { days } = await (await page.request.get(`${demo.origin}/app/console/quality`)).json();
    const sum = (figure: string): number =>
      days.reduce((total: number, day: Record<string, number>) => total + day[figure]!, 0);
    return { asked: sum('answers'), answered: sum('cited') };
  }
  const { asked, answered } = await totals();

  await ask(ASK.closest);
  await ask(Object.values(ASK).join(' '));

  expect(await totals()).toEqual({ asked: asked + 4, answered: answered + 1 });
});

test('a reply stored with no offsets or close passages still opens', async (context) => {
  const { page, signIn, ask, inspect } = await openBrowser(context);
  await signIn(demo.origin, 'hr');
  await ask('A question from before the upgrade');
  const [hit] = (await demo.call('hr', 'search_kb', { query: 'ZX-2000' })).data.hits;
  const { source_id, path, title, updated_at } = hit;
  const source = { source_id, path, title, updated_at, section: '', stale: false };
  const citations = [
    { ...source, quote: 'Part: ZX-2000', verified: true, superseded: true },
    { ...source, quote: 'Brackets are free.', verified: false },
  ];
  const reply = { style: 'written', text: 'See [1] and [2].', answered: true, knowledge: true };
  const db = new Database(join(demo.dataFolder, 'assistant.db'));
  db.exec('pragma busy_timeout = 30000');
  db.prepare('update turns set result = ? where question like ?').run(
    JSON.stringify({ steps: [], reply: { ...reply, citations, cards: [], notes: [] } }),
    '%before the upgrade',
  );
  db.close();

  await page.reload();
  await page.waitForSelector('.citations');
  await inspect('stored');
  expect(await page.locator('span.badge:is(.good, .bad)').allInnerTexts()).toEqual([
    'Quoted from the source',
    'Not verified',
  ]);
  expect(await page.textContent('.prose')).toBe('See [1] and [2].');
  await page.click('.citations .origin button');
  // The source is a table, so the quote is found in its cell.
  expect(await page.textContent('dialog td mark')).toBe('ZX-2000');
});

test("a question carries the browser's time zone, and a bad one is ignored", async (context) => {
  const { page, signIn, ask } = await openBrowser(context, { timezoneId: 'Pacific/Auckland' });
  await signIn(demo.origin, 'it');
  const sending = page.waitForRequest('**/turns/*');
  await ask(ASK.answer);
  const sent = await sending;
  expect(sent.postDataJSON().timeZone).toBe('Pacific/Auckland');

  const headers = { 'x-csrf-token': sent.headers()['x-csrf-token']! };
  for (const timeZone of ['Mars/Olympus', 12, undefined]) {
    const data = { question: ASK.answer, timeZone };
    expect(await (await page.request.put(sent.url(), { headers, data })).text()).toContain(
      '5 euros',
    );
  }
});
