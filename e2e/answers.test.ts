import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { answer, loadSkills, toolboxOf } from '@kb/agent';
import type { Reply, Turn } from '@kb/agent/reply';
import { connectClient, requireOrSkip, scratchFolder } from '@kb/testkit';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Demo, startDemo } from './demo.ts';

/** Sends the messages as one conversation, and gives the last reply with the text of its passages. */
async function converse(demo: Demo, ...messages: string[]) {
  const client = await connectClient(`${demo.origin}/mcp`, await demo.token('engineer'));
  const history: Turn[] = [];
  for (const question of messages) {
    const reply = await answer({ skills: [] }, { question, history, toolbox: toolboxOf(client) });
    // As the assistant stores it.
    history.push(JSON.parse(JSON.stringify({ question, reply })));
  }
  await client.close();
  const reply = history.at(-1)!.reply as Reply;
  const quotes = reply.citations.map(({ quote }) => quote);
  return {
    ...reply,
    quotes,
    onScreen: [...quotes, ...reply.related!.map(({ quote }) => quote)].join('\n'),
  };
}

describe('on keywords alone', () => {
  const parts = Array.from({ length: 20_000 }, (_, n) => `PN-${n + 1},Bracket,${n + 101}.50`);
  const docs = scratchFolder({
    'annual.md':
      '# Annual leave\n\n## Days\n\nFull-time staff get 15 days of annual leave.\n\n## Carrying over\n\nYou can carry over 5 days.',
    'sick.md':
      '# Sick leave\n\n## Days\n\nYou get 10 days of sick leave.\n\n## Year end\n\nYou cannot carry sick days over.',
    '年假.md': '# 年假制度\n\n年假最多可以结转5天。',
    '病假.md': '# 病假规定\n\n未用完的病假不结转。',
    'uk/study.md':
      '---\nupdated: 2026-01-05\n---\n# Study budget, UK\n\nThe study budget is GBP 900, and you get 3 days for exams.',
    'sg/study.md':
      '---\nupdated: 2026-09-09\n---\n# Study budget, Singapore\n\nEach year the study budget covers courses, and 5 days for exams.',
    'uk/probation.md': '# Probation\n\nProbation lasts six months.',
    'sg/probation.md': '# Probation\n\nProbation lasts 12 weeks.',
    'parts.csv': `Part,Name,Price\n${parts.join('\n')}`,
    'assets.md':
      '# Assets\n\n- LT-4020: a laptop, kept in room 1\n- LT-4021: a laptop, kept in room 2\n- LT-4022: a laptop, kept in room 3',
    'releases.md': '# Releases\n\n## 3.1.2\n\nIt adds printing.\n\n## 3.2.1\n\nIt adds export.',
    'style/one.md': '# Coding style\n\nIn C++ code, indent by two spaces.',
    'style/two.md': '# Coding style\n\nIn C# code, indent by four spaces.',
    'vendors/Contoso/contact.md': '# Contact\n\nThe support line is 555 0101.',
    'vendors/Northwind/contact.md': '# Contact\n\nThe support line is 555 0202.',
    '公务用车规定.md':
      '# 公务用车规定\n\n第十一条 用车须提前申请。\n\n第十二条 不得私用。\n\n第十三条 违章罚款由驾驶人承担。',
    'doors.md': '# Doors\n\nIf the reader says access not granted, call security.',
    'grants.md':
      '# Access\n\nAccess is granted by your manager, and not by reception. Access that is not used is not granted again.',
    'vpn.md': '# VPN\n\nIf the VPN keeps dropping, switch it to TCP.',
    'perks/gym.md':
      '# Gym\n\nTo join the gym, fill in [this form](https://forms.example.com/gym), and read [the rules](../rules.md) and [the prices](secret.md).\n\n## Lockers\n\nLockers are marked on this map:\n\n![](map.png)',
    'perks/secret.md': '---\nreaders: [hr]\n---\nIt costs a fortune.',
    'rules.md': '# House rules\n\nBring a towel.',
  });
  let demo: Demo;
  const ask = (...messages: string[]) => converse(demo, ...messages);
  beforeAll(async () => {
    demo = await startDemo({
      docs,
      env: { KB_CONTACT: 'people@example.com', KB_RATE_LIMIT_PER_MINUTE: '6000' },
    });
  });
  afterAll(() => demo.stop());

  it.each([
    ['What is the price of PN-19500?', '- Part: PN-19500; Name: Bracket; Price: 19600.50'],
    ['LT-4021', '- LT-4021: a laptop, kept in room 2'],
    ['What does 3.2.1 add?', 'It adds export.'],
    ['How do I indent C# code?', 'In C# code, indent by four spaces.'],
    ['What is the Northwind support line?', 'The support line is 555 0202.'],
    ['公务用车规定第13条', '第十三条 违章罚款由驾驶人承担。'],
    ['"access not granted"', 'If the reader says access not granted, call security.'],
    [
      'How many days for exams does the UK study budget give?',
      'The study budget is GBP 900, and you get 3 days for exams.',
    ],
    [
      'My VPN keeps dropping. What should I do?\n10:11:12 ERROR peer reset\n10:11:14 WARN retry',
      'If the VPN keeps dropping, switch it to TCP.',
    ],
  ])('answers with the one passage: %s', async (question, quote) => {
    expect(await ask(question)).toMatchObject({ answered: true, quotes: [quote], related: [] });
  });

  it('gives a neighbour as a close passage only, and says what it lacks', async () => {
    const { stdout } = await demo.cli('ask', 'Where is LT-9999 kept?', '--as', 'it', '--json');

    expect(JSON.parse(stdout)).toMatchObject({
      answered: false,
      answer: expect.stringMatching(/^I could not find a clear answer.*does not mention “LT-9999”/),
      citations: [],
      related: { 0: { path: 'assets.md', quote: expect.stringContaining('LT-4021') } },
    });
  });

  it('says whom to ask when nothing is found', async () => {
    expect(await ask('When do stock options vest?')).toMatchObject({
      answered: false,
      text: expect.stringContaining('Ask people@example.com'),
      onScreen: '',
    });
  });

  it('shows sources that differ with their dates, and rules for neither', async () => {
    const { citations, notes } = await ask('How many days for exams are in the study budget?');

    expect(citations.map(({ path }) => path).sort()).toEqual(['sg/study.md', 'uk/study.md']);
    expect(notes[0]).toMatch(
      /^These sources differ: (?=.*2026-01-05)(?=.*2026-09-09).*applies to you/,
    );
  });

  it('tells figures apart in words and in other units', async () => {
    expect((await ask('How long is probation?')).quotes.sort()).toEqual([
      'Probation lasts 12 weeks.',
      'Probation lasts six months.',
    ]);
  });

  it.each([
    'LT-9999',
    'Who borrowed LT-4021?',
    'How many days of annual leave do contractors earn abroad?',
  ])('claims no answer to: %s', async (question) => {
    expect(await ask(question)).toMatchObject({ answered: false, related: { 0: {} } });
  });

  it('follows a conversation in both languages', async () => {
    const first = 'How many days of annual leave do I get?';

    expect((await ask(first, 'What about sick leave?')).quotes[0]).toContain('10 days');
    expect((await ask(first, 'What about sick leave?', 'Can I carry them over?')).quotes).toEqual([
      'You cannot carry sick days over.',
    ]);
    expect((await ask('年假可以结转吗？', '那病假呢？')).quotes).toEqual(['未用完的病假不结转。']);
    expect((await ask(first, 'Where are the lockers?')).quotes[0]).toContain('Lockers');
    expect(await ask(first, 'and for part-time staff?')).toMatchObject({
      answered: false,
      text: expect.stringContaining('does not mention “part-time staff”'),
    });
  });

  it('answers or declines each of two questions', async () => {
    expect(
      await ask('When do stock options vest, and what is the Contoso support line?'),
    ).toMatchObject({
      parts: [
        { text: expect.stringContaining('found nothing') },
        { text: 'From the knowledge base:' },
      ],
      citations: [{ part: 1, quote: 'The support line is 555 0101.' }],
    });
  });

  it('keeps the links of a passage, but none to a hidden document, and notes its picture', async () => {
    const [rules] = (await demo.call('engineer', 'search_kb', { query: 'towel' })).data.hits;

    expect((await ask('How do I join the gym?')).citations[0]?.links).toEqual([
      { text: 'this form', url: 'https://forms.example.com/gym' },
      { text: 'the rules', source_id: rules.source_id },
    ]);
    expect((await ask('Where are the lockers?')).notes).toEqual([
      expect.stringContaining('has a picture'),
    ]);
  });

  it("uses the company's glossary as soon as it is saved, and keeps it through a bad edit", async () => {
    const question = 'How many days of PTO do full-time staff get?';
    const pto = async () => (await ask('PTO')).onScreen;
    expect(await pto()).toBe('');

    writeFileSync(join(docs, '.glossary.yaml'), 'annual leave: [PTO, vacation]');
    expect((await ask(question)).quotes).toEqual(['Full-time staff get 15 days of annual leave.']);
    writeFileSync(join(docs, '.glossary.yaml'), 'annual leave: [PTO');
    expect(await pto()).toContain('15 days');
  });
});

it(
  'puts the fact on screen for the sample company, with the default models',
  { timeout: 600_000 },
  async (context) => {
    requireOrSkip(
      context,
      process.env.KB_TEST_MODELS,
      'set KB_TEST_MODELS=1 to download 800 MB of models',
    );
    const demo = await startDemo({ env: { KB_EMBEDDINGS: undefined } });
    context.onTestFinished(demo.stop);
    const health = async () => (await fetch(`http://localhost:${demo.port + 1}/health`)).json();
    const ready = { state: 'ready' };
    await expect.poll(health, { timeout: 400_000, interval: 1000 }).toMatchObject({
      index: { pending: 0 },
      models: { embedder: ready, reranker: ready, englishReranker: ready },
    });
    // On a busy machine a search may go without its models, so each is given more than one try.
    const expectReply = (...messages: string[]) =>
      expect.poll(() => converse(demo, ...messages), { timeout: 60_000 });
    const showing = (fact: string) => ({ onScreen: expect.stringContaining(fact) });

    await expectReply('What is the hotel limit in Singapore?').toMatchObject({
      answered: true,
      ...showing('260新元'),
    });
    await expectReply('去成都出差住宿一晚能报多少？').toMatchObject({
      answered: true,
      ...showing('450元'),
    });
    await expectReply('公司电脑丢了怎么办？').toMatchObject({
      answered: true,
      ...showing('within one hour'),
      notes: [expect.stringContaining('英文')],
    });
    await expectReply('How long is probation?').toMatchObject(showing('三个月，期间'));
    await expectReply('周末加班怎么算钱？').toMatchObject(showing('200%'));
    await expectReply('年假可以结转到明年吗？', '那病假呢？').toMatchObject(
      showing('未用完的不结转'),
    );
    await expectReply('What is the notice period if I resign?').toMatchObject({ answered: false });

    // Keywords alone route each of these wrongly.
    const client = await connectClient(`${demo.origin}/mcp`, await demo.token('engineer'));
    context.onTestFinished(() => client.close());
    const agent = { skills: loadSkills('skills') };
    for (const [question, action] of [
      ['got any holiday left?', 'leave'],
      ['我每个月到手多少钱', 'payslip'],
      ['林伟还剩几天年假', 'someone-else'],
      ['the trackpad has gone weird', 'problem'],
    ]) {
      const asked = () => answer(agent, { question, toolbox: toolboxOf(client) });
      await expect.poll(asked, { timeout: 60_000 }).toMatchObject({ action });
    }
  },
);
