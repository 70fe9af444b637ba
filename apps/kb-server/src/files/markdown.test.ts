import { describe, expect, it } from 'vitest';
import { readFile } from './read-file.ts';

const read = (body: string) => readFile({ path: 'page.md', format: 'markdown', body });
const textOf = async (body: string) => (await read(body)).text;

describe('comments', () => {
  const inline = [
    '<!-- X -->',
    '%%X%%',
    '{/* X */}',
    '{# X #}',
    '{{/* X */}}',
    '{{!-- X --}}',
    '{% comment %}X{% endcomment %}',
    '{% # X %}',
    '{{< comment >}}X{{< /comment >}}',
    '{::comment}X{:/}',
    '{>>X<<}',
    '{--X--}',
    '<%# X %>',
  ];
  it.each(inline)('leave nothing of %s, in a sentence or across paragraphs', async (comment) => {
    const short = comment.replace('X', 'the "Leeds" `team`');
    const long = comment.replace('X', '\nLeeds\n\n# closes\n\n```\nin May\n```\n');
    expect(await textOf(`We move. ${short} Pack.`)).toBe('We move. Pack.');
    expect(await textOf(`We move.\n\n${long}\n\nPack.`)).toBe('We move.\n\nPack.');
  });

  it.each([
    '[//]: # (Leeds (all of it) closes)',
    '[comment]: <> (Leeds closes)',
    '% Leeds closes',
    '::: {.content-hidden}\nLeeds closes\n:::',
    '```{comment}\nLeeds closes\n```',
    "import Tabs from '@theme/Tabs';\nimport {\n  Leeds,\n} from './closes';",
    'export const plan = {\n  site: "Leeds",\n\n  closes: true,\n};',
    "<span style={{ display: 'none' }}>Leeds closes</span>",
    '<style>.x { display: none }</style><span className="x">Leeds closes</span>',
  ])('leave nothing of %j, even right under a line of text', async (comment) => {
    expect(await textOf(`We move.\n${comment}\n\nPack.`)).toBe('We move.\n\nPack.');
  });

  it('are named if they start with "% ", which other dialects show', async () => {
    expect(await read('Pay.\n\n% of pay is secret\n\n\\% of staff is 80.')).toMatchObject({
      text: 'Pay.\n\n% of staff is 80.',
      warning: expect.stringContaining('starts with "% "'),
    });
  });

  it('hide the rest of the file if they are never closed, and say so', async () => {
    expect(await read('We move.\n\n%%\nLeeds closes.')).toMatchObject({
      text: 'We move.',
      warning: expect.stringContaining('line 3'),
    });
  });

  it.each([
    ['Write `%%a%%` or `<!-- b -->`.', 'Write %%a%% or <!-- b -->.'],
    ['```js\nimport a from "a";\n{/* b */}\n```', 'import a from "a";\n{/* b */}'],
    ['From 50%% to 80%% of pay.', 'From 50%% to 80%% of pay.'],
    ['## Pay {#pay}\n\nMonthly. {# no #}', '## Pay\n\nMonthly.'],
    ['We pay the\nimport duty and\nexport fees.', 'We pay the import duty and export fees.'],
    ['% paid | Weeks\n--- | ---\n90 | 6', '% paid | Weeks\n- % paid: 90; Weeks: 6'],
    ['1. a\n\n<!-- -->\n\n1. b', '1. a\n1. b'],
  ])('are not seen in %j', async (markdown, expected) => {
    expect(await textOf(markdown)).toBe(expected);
  });
});

it.each([
  '<Tabs>\n  <TabItem value="de" label="Germany">\n    **Three** months.\n  </TabItem>\n  <TabItem value="sg" label="Singapore">One month.</TabItem>\n</Tabs>',
  "<Tabs values={[{label: 'Germany', value: 'de'}, {label: 'Singapore', value: 'sg'}]}>\n<TabItem value=\"de\">Three months.</TabItem>\n<TabItem value=\"sg\">One month.</TabItem>\n</Tabs>",
  "<Tabs items={['Germany', 'Singapore']}>\n<Tabs.Tab>Three months.</Tabs.Tab>\n<Tabs.Tab>One month.</Tabs.Tab>\n</Tabs>",
  '<Accordion title="Germany">\nThree months.\n</Accordion>\n<Accordion title="Singapore">\nOne month.\n</Accordion>',
  '=== "Germany"\n\n    **Three** months.\n\n=== "Singapore"\n    One month.',
  '??? note "Germany"\n    Three months.\n\n:::details Singapore\nOne month.\n:::',
  '{% tabs %}\n{% tab title="Germany" %}\nThree months.\n{% endtab %}\n{% tab title="Singapore" %}\nOne month.\n{% endtab %}\n{% endtabs %}',
  '{{< tab "Germany" >}}Three months.{{< /tab >}}\n{{% tab name="Singapore" %}}One month.{{% /tab %}}',
])('puts each panel under its label in %j', async (tabs) => {
  const { passages } = await read(`# Notice\n\n${tabs}\n\nAsk HR.`);
  expect(passages.map(({ section, text }) => [section, text])).toEqual([
    ['Germany', 'Three months.'],
    ['Singapore', 'One month.'],
    ['', 'Ask HR.'],
  ]);
});

it.each([
  [
    'Use <firstname>.<LastName> in /home/<staff-id>.',
    'Use <firstname>.<LastName> in /home/<staff-id>.',
  ],
  ['Write <title>, <your team> and <b>send</b>.', 'Write <title>, <your team> and send.'],
  ['Run:\n\n    ssh <user>@host', 'Run:\n\nssh <user>@host'],
  ['- [x] Canteen\n- [ ] Dental', '- ☒ Canteen\n- ☐ Dental'],
  ['Pay is $a*b*c$ or 5*3*2, not $5 or *$10*.', 'Pay is $a*b*c$ or 5*3*2, not $5 or $10.'],
  ['$$\n\\frac{{a}}{b}\n- c\n$$', '$$ \\frac{{a}}{b} - c $$'],
  ['You get 10[^a] days.\n\n[^a]: Pro rata.', 'You get 10^1 days.\n\n## Footnotes\n\n1. Pro rata.'],
  ['Up to {~~10~>15~~} {++working++} days.', 'Up to 15 working days.'],
  ['> [!warning] Monitors\n> See [[Packing list|the list]].', 'Monitors\n\nSee the list.'],
])('reads %j', async (markdown, expected) => {
  expect(await textOf(markdown)).toBe(expected);
});

it('names a component that only the site can draw', async () => {
  expect((await read('Rates:\n\n<RateTable year={2026} />')).warning).toContain('<RateTable>');
});
