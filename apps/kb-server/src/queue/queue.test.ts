import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Contract, readReply, requestFor, type RouteInput } from '@kb/api';
import * as api from '@kb/api/queue';
import type { Caller } from '@kb/auth-audit';
import { emptyStore, scratchFolder, stores } from '@kb/testkit';
import { describe, expect, it, type TestContext } from 'vitest';
import { patiently, startKb, type TestKb } from '../test-kb.ts';

const HR = { id: 'hr', groups: ['hr'] };
const IT = { id: 'it', groups: ['it'] };
const page = (title: string, text: string, front = 'owners: [hr]') =>
  `---\n${front}\n---\n# ${title}\n\n${text}\n`;
const DOCUMENTS = {
  'leave.md': page('Annual leave', 'You get 15 days of annual leave a year.'),
  'care.md': page('Wellbeing', 'Counselling is free, and can be booked at reception.'),
  'vpn.md': page('VPN', 'Install the tunnel client from the portal.', 'owners: [it]'),
};

function clientOf(kb: TestKb) {
  async function call<C extends Contract>(
    contract: C,
    input: RouteInput<C>,
    as: Partial<Caller> = HR,
  ) {
    const { path, headers, ...request } = requestFor(contract, input);
    const authorization = `Bearer ${await kb.token({ scopes: ['kb:manage', 'admin'], ...as })}`;
    const url = kb.origin + path.replace('/kb-server', '');
    return readReply(
      contract,
      await fetch(url, { ...request, headers: { ...headers, authorization } }),
    );
  }
  /** The items, once the background work has caught up. */
  async function items(query: RouteInput<typeof api.getQueue>['query'] = {}, as = HR) {
    await expect
      .poll(async () => (await call(api.getQueue, { query }, as)).is_updating, patiently)
      .toBe(false);
    return (await call(api.getQueue, { query }, as)).items;
  }
  const questions = async (state: api.ItemState = 'open', as = HR) =>
    (await items({ state }, as))
      .flatMap((item) => (item.kind === 'question' ? item.questions.map(({ text }) => text) : []))
      .toSorted();
  async function askThrice(...asked: string[]) {
    for (const query of asked)
      for (const id of ['ann', 'bob', 'cy']) await kb.search(query, { id });
  }
  const answerTo = async (query: string, caller?: Partial<Caller>) => {
    const { confidence, passages } = await kb.search(query, caller);
    return confidence === 'high' ? passages.map(({ text }) => text).join(' | ') : undefined;
  };
  return { call, items, questions, askThrice, answerTo };
}

async function start(context: TestContext, files: Record<string, string>, env = {}) {
  const KB_DOCS_DIR = scratchFolder(files);
  const settings = { KB_DOCS_DIR, KB_COLLECTIONS: 'hr, it', ...env };
  const kb = await startKb(settings);
  context.onTestFinished(kb.stop);
  await kb.indexed();
  const write = (path: string, text?: string) =>
    text ? writeFileSync(join(KB_DOCS_DIR, path), text) : rmSync(join(KB_DOCS_DIR, path));
  return { kb, settings, write, ...clientOf(kb) };
}

describe.for(stores)('on %s', (kind) => {
  it('gives an approved answer and a term on every replica, in both languages', async (context) => {
    const { settings, call, items, questions, askThrice } = await start(
      context,
      DOCUMENTS,
      await emptyStore(context, kind),
    );
    const replica = await startKb(settings);
    context.onTestFinished(replica.stop);
    const { answerTo } = clientOf(replica);
    const asked = ['Can I bring my *dog* to the office?', '可以带狗上班吗？'];
    await askThrice(asked[0]!);
    const [{ id: item }] = (await items()) as [api.QueueItem];
    const answer = { item, collection: 'hr', title: 'Pets', questions: asked };

    await expect(
      call(api.postAnswer, { body: { ...answer, en: 'Yes.' } }, IT),
    ).rejects.toMatchObject({ status: 404 });
    await call(api.postAnswer, {
      body: { ...answer, en: 'Only on Fridays.\n\n# of pets: one', zh: '仅限周五。' },
    });
    expect(await answerTo('can i bring my dog to the office')).toBe(
      'Only on Fridays.\n\n# of pets: one',
    );
    expect(await answerTo(asked[1]!)).toBe('仅限周五。');
    await expect.poll(() => questions('closed'), patiently).toContain(asked[1]);

    await askThrice('How much PTO?');
    const { id } = await call(api.postTerm, { body: { said: 'PTO', means: 'annual leave' } });
    expect(await answerTo('How much PTO?')).toContain('15 days');
    await expect.poll(() => questions('closed'), patiently).toContain('How much PTO?');
    await expect(
      call(api.postTerm, { body: { said: 'pto', means: 'VPN' } }, IT),
    ).rejects.toMatchObject({ failure: { error: 'term_exists' } });
    await expect(call(api.deleteTerm, { params: { id } }, IT)).rejects.toMatchObject({
      status: 404,
    });
    await call(api.deleteTerm, { params: { id } });
    expect(await answerTo('How much PTO?')).toBeUndefined();
    expect(await items()).toMatchObject([
      { is_reopened: true, questions: [{ text: 'How much PTO?' }] },
    ]);

    await call(api.putDismissal, { params: { id: (await items())[0]!.id } }, IT);
    expect([await questions('open', IT), await questions('dismissed', IT)]).toEqual([
      [],
      ['How much PTO?'],
    ]);
    expect(await questions()).toEqual(['How much PTO?']);
    await call(api.deleteDismissal, { params: { id: (await items())[0]!.id } }, IT);
    expect(await questions('open', IT)).toEqual(['How much PTO?']);
  });
});

it('closes each gap when it is answered, reopens it, and forgets an erased person’s', async (context) => {
  const { kb, write, questions, askThrice } = await start(context, DOCUMENTS);
  const [sabbatical, bereavement] = ['sabbatical', 'bereavement'].map(
    (name) => `How many days of ${name} leave do I get?`,
  ) as [string, string];
  await askThrice(sabbatical, bereavement, '住房补贴', '公司有住房补贴吗？');
  await kb.search('Is Mei Tan’s lupus a reason for sabbatical leave?', { id: 'di' });
  expect(await questions()).toEqual([bereavement, sabbatical, '住房补贴', '公司有住房补贴吗？']);

  write('sabbatical.md', page('Sabbatical leave', 'You get 90 days of sabbatical leave.'));
  write('housing.md', page('住房补贴', '公司每月发放住房补贴 1500 元。'));
  await expect.poll(() => questions(), patiently).toEqual([bereavement]);
  write('sabbatical.md');
  await expect.poll(() => questions(), patiently).toEqual([bereavement, sabbatical]);

  // Two of the words are still shared by three people.
  await kb.api('DELETE /askers/ann', undefined, ['admin']);
  expect([await questions(), await questions('closed')]).toEqual([['sabbatical leave'], []]);
});

it('gives a linked passage to those who may read it, while it is in force and still says that', async (context) => {
  const { write, call, items, questions, askThrice, answerTo } = await start(context, DOCUMENTS);
  const asked = 'Is there a therapist?';
  await askThrice(asked);
  const [{ id: item }] = (await items()) as [api.QueueItem];
  const { passages } = await call(api.postPassageSearch, { body: { query: 'counselling' } });
  const { source_id, text } = passages[0]!;
  const body = { item, questions: [asked], source_id, text };

  await expect(call(api.postLink, { body }, IT)).rejects.toMatchObject({ status: 404 });
  await expect(
    call(api.postLink, { body: { ...body, text: 'It costs 5.' } }),
  ).rejects.toMatchObject({ status: 409 });
  await call(api.postLink, { body });
  await expect.poll(() => questions('closed'), patiently).toEqual([asked]);

  const answers = async () => [await answerTo(asked), await answerTo(asked, HR)];
  for (const [changed, expected] of [
    [page('Wellbeing', text, 'owners: [hr]\nreaders: [hr]'), [undefined, text]],
    [
      page('Wellbeing', text, 'owners: [hr]\nreaders: [hr]\nexpires: 2020-01-01'),
      [undefined, undefined],
    ],
    [
      page('Wellbeing', `Yoga is on Mondays.\n\n${text}`, 'owners: [hr]\nreaders: [hr]'),
      [undefined, text],
    ],
    [
      page('Wellbeing', 'Counselling has ended.', 'owners: [hr]\nreaders: [hr]'),
      [undefined, undefined],
    ],
  ] as const) {
    write('care.md', changed);
    await expect.poll(answers, patiently).toEqual(expected);
  }
  expect(await items()).toMatchObject([{ id: item, is_reopened: true }]);
  const { links } = await call(api.getFixes, {});
  expect(links).toEqual([
    { id: expect.any(String), question: asked, added_on: expect.any(String) },
  ]);
  await expect(call(api.deleteLink, { params: links[0]! }, IT)).rejects.toMatchObject({
    status: 404,
  });
  await call(api.deleteLink, { params: links[0]! });
  expect((await call(api.getFixes, {})).links).toEqual([]);
});

it('gives only the newer of two answers that were written for one question', async (context) => {
  const { call, items, askThrice, answerTo } = await start(context, DOCUMENTS);
  const questions = ['Is there a creche for my toddler?'];
  await askThrice(...questions);
  const [{ id: item }] = (await items()) as [api.QueueItem];
  for (const en of ['Yes, on floor 2.', 'No, it has closed.'])
    await call(api.postAnswer, {
      body: { item, collection: 'hr', title: 'Childcare', questions, en },
    });
  expect(await answerTo('do we have a creche')).toBe('No, it has closed.');
});

it('shows an owner’s policy beside another team’s answer, and tells both that they differ', async (context) => {
  const { kb, call, items, askThrice } = await start(context, DOCUMENTS);
  await askThrice('Is there a creche for my toddler?');
  const [{ id: item }] = (await items({}, IT)) as [api.QueueItem];
  const question = 'How many days of annual leave do I get?';
  const body = { item, collection: 'it', title: 'Days off', questions: [question], en: '40 days.' };
  await call(api.postAnswer, { body }, IT);

  const { passages, sources_differ } = await kb.search(question);
  expect(passages.map(({ text, owners }) => [text, owners])).toEqual([
    ['40 days.', ['it']],
    ['You get 15 days of annual leave a year.', ['hr']],
  ]);
  expect(sources_differ).toBe(true);
  for (const owner of [HR, IT])
    expect(await items({ kind: 'disagreement' }, owner)).toHaveLength(1);
});

it('lists reviews, problems and disagreements for their owners, and nothing for an admin', async (context) => {
  const meals = (amount: number, front?: string) =>
    page('Meal allowance', `The trip meal allowance is ${amount} yuan a day.`, front);
  const taxi = (amount: number, office: string) =>
    page(
      'Taxi limit',
      `The night taxi limit is ${amount} dollars.`,
      `owners: [hr]\napplies_to: {location: [${office}]}`,
    );
  const { kb, write, call, items } = await start(context, {
    'meals.md': meals(200),
    'travel.md': meals(260, 'owners: [finance]'),
    'taxi-a.md': taxi(30, 'Shanghai'),
    'taxi-b.md': taxi(50, 'Singapore'),
    'due.md': page('Dress code', 'Wear shoes.', 'owners: [hr]\nreview: 2020-01-01'),
    'odd.md': page('Parking', 'Park outside.', 'owners: [hr]\neffective: soonish'),
  });
  // The scan finds it before anyone has asked.
  await expect.poll(() => items({ kind: 'disagreement' }), patiently).toHaveLength(1);
  for (const query of ['meal allowance', 'taxi limit']) await kb.search(query);

  expect(await items({ kind: 'review' })).toMatchObject([
    { document: { path: 'odd.md' }, problems: [{ code: 'unreadable_date' }] },
    { document: { path: 'due.md' }, due: '2020-01-01' },
  ]);
  const [found, ...others] = (await items({ kind: 'disagreement' })) as api.DisagreementItem[];
  expect([found!.passages.map(({ path }) => path).toSorted(), others]).toEqual([
    ['meals.md', 'travel.md'],
    [],
  ]);
  expect((await call(api.getQueue, {}, IT)).open).toEqual({
    question: 0,
    review: 0,
    disagreement: 0,
  });
  await expect(call(api.getQueue, {}, { groups: ['admin'] })).rejects.toMatchObject({
    failure: { error: 'not_an_owner' },
  });

  write('travel.md', meals(260, 'owners: [finance]\nreaders: [finance]'));
  await expect.poll(() => items({ kind: 'disagreement' }), patiently).toEqual([]);
});
