import { expect, it } from 'vitest';
import { readHtml } from '../../files/html.ts';
import { storageToHtml } from './storage-format.ts';

const read = (storage: string) =>
  readHtml(storageToHtml(storage, ['ui-tab']).body)
    .blocks.map(({ text }) => text)
    .filter(Boolean)
    .join('\n');
const macro = (name: string, parameters: object, body = '') =>
  `<ac:structured-macro ac:name="${name}">${Object.entries(parameters)
    .map(([key, value]) => `<ac:parameter ac:name="${key}">${value}</ac:parameter>`)
    .join('')}${body}</ac:structured-macro>`;
const rich = (html: string) => `<ac:rich-text-body>${html}</ac:rich-text-body>`;
const pageLink = (label = '') =>
  `<ac:link><ri:page ri:content-title="Leave &amp; pay"/>${label}</ac:link>`;

it.each([
  [
    'entities',
    '<p>5&nbsp;days &mdash; R&amp;D &lt;b&gt;<br/>next</p>',
    /^5\sdays — R&D <b>\nnext$/,
  ],
  [
    'code',
    macro(
      'code',
      { language: 'sh' },
      '<ac:plain-text-body><![CDATA[a <b> && c]]></ac:plain-text-body>',
    ),
    /^a <b> && c$/,
  ],
  [
    'nested panels',
    macro(
      'expand',
      { title: 'More' },
      rich(macro('warning', { icon: 'true' }, rich('<p>Careful.</p>'))),
    ),
    /^More\nCareful.$/,
  ],
  [
    'a status and a date',
    `<p>${macro('status', { colour: 'Green', title: 'Approved' })} on <time datetime="2026-03-01"/>.</p>`,
    /^Approved on 2026-03-01.$/,
  ],
  [
    'links',
    `<p>${pageLink()}, ${pageLink('<ac:plain-text-link-body><![CDATA[here]]></ac:plain-text-link-body>')}</p>`,
    /^Leave & pay, here$/,
  ],
  [
    'tasks',
    '<ac:task-list><ac:task><ac:task-id>9</ac:task-id><ac:task-status>complete</ac:task-status><ac:task-body>Sign</ac:task-body></ac:task></ac:task-list>',
    /^- \[x\] Sign$/,
  ],
  [
    'columns',
    '<ac:layout><ac:layout-section><ac:layout-cell>Left</ac:layout-cell><ac:layout-cell>Right</ac:layout-cell></ac:layout-section></ac:layout>',
    /^Left\nRight$/,
  ],
  [
    'a new-style panel, once',
    '<ac:adf-extension><ac:adf-node><ac:adf-attribute key="panel-type">note</ac:adf-attribute><ac:adf-content><p>Once.</p></ac:adf-content></ac:adf-node><ac:adf-fallback><p>Once.</p></ac:adf-fallback></ac:adf-extension>',
    /^Once.$/,
  ],
  [
    'a table with blanks and ticks',
    '<table><tbody><tr><th>City</th><th>Note</th><th>Taxi</th></tr><tr><td><p>Shanghai</p></td><td/><td><ac:emoticon ac:name="tick"/></td></tr></tbody></table>',
    /City.*Shanghai.*Taxi\W*✓/,
  ],
])('reads %s', (_, storage, expected) => {
  expect(read(storage)).toMatch(expected);
});

it('leaves out what the page does not show, or takes from another page', () => {
  const unseen = [
    macro('toc', { maxLevel: 2 }),
    macro('include', { '': pageLink() }),
    macro('excerpt', { hidden: 'true' }, rich('<p>Hidden.</p>')),
    '<ac:placeholder>Type here</ac:placeholder><ac:image><ri:attachment ri:filename="a.png"/></ac:image><!-- note -->',
  ];

  expect(
    read(
      `${unseen.join('')}<p><span style="text-decoration: line-through;">10</span><s>12</s>15 days</p>`,
    ),
  ).toBe('15 days');
});

it('throws on markup that is not well formed', () => {
  expect(() => storageToHtml('<p><b>open</p>')).toThrow('mismatch');
});

it.each([
  macro('show-if', { group: 'hr' }, rich('<p>Secret.</p>')),
  macro('panel', {}, rich(macro('hide-from', { title: 'Secret.' }, rich('<p>Secret.</p>')))),
  macro('any-app', {}, '<ac:plain-text-body><![CDATA[Secret.]]></ac:plain-text-body>'),
  '<ac:adf-extension><ac:adf-node type="bodiedExtension"><ac:adf-attribute key="extension-key">app/show-if</ac:adf-attribute><ac:adf-content><p>Secret.</p></ac:adf-content></ac:adf-node></ac:adf-extension>',
])("leaves out what an app's macro may show to chosen readers, and says so: %#", (hidden) => {
  const page = hidden + macro('ui-tab', {}, rich('<p>For all.</p>'));

  expect(read(page)).toBe('For all.');
  expect(storageToHtml(page, ['ui-tab']).warning).toMatch(/(-if|-from|-app)\. .*CONFLUENCE_MACROS/);
});
