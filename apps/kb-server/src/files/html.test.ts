import { describe, expect, it } from 'vitest';
import { readFile } from './read-file.ts';

const read = (body: string) => readFile({ path: 'page.html', format: 'html', body });
const textOf = async (body: string) => (await read(body)).text;
const sections = async (body: string) =>
  (await read(body)).passages.map(({ section, text }) => `${section}: ${text}`);

describe('text that cannot be seen', () => {
  it.each([
    'display:none',
    'DISPLAY : None !important; display: block',
    'visibility: hidden',
    'opacity: 0',
    'font-size: 0',
    'font: 0/0 a',
    'font-size: 1px',
    'color: transparent',
    'color: #FFF',
    'color: rgb(254, 254, 254)',
    'color: navy; background: #000080',
    '--ink: white; color: var(--ink)',
    'position: absolute; left: -9999px',
    'text-indent: -999em',
    'position: absolute; clip: rect(0 0 0 0)',
    'max-height: 0; overflow: hidden',
    'transform: scale(0)',
    'mso-hide: all',
    'text-decoration: underline line-through',
  ])('is left out under %s, inline or in the sheet', async (style) => {
    const page = (head: string, attribute: string) =>
      textOf(`${head}<p>Shown.</p><div ${attribute}><p>Salary <b>91500</b></p></div>`);
    expect(await page('', `style="${style}"`)).toBe('Shown.');
    expect(await page(`<style>body > .a.b { ${style} }</style>`, 'class="b a"')).toBe('Shown.');
  });

  it.each([
    '<p hidden>Secret</p>',
    '<dialog>Secret</dialog>',
    '<font color="white">Secret</font>',
    '<input type="hidden" value="Secret"><input type="password" value="Secret">',
    '<style><!-- [data-for=hr] { display: none } --></style><p data-for="hr">Secret</p>',
    '<style>@media screen and (min-width: 600px) { #a { display: none } }</style><p id="a">Secret</p>',
    '<style>.a { .b { display: none } }</style><div class="a"><p class="b">Secret</p></div>',
    '<style>#a { display: none } p.b { display: block }</style><p id="a" class="b">Secret</p>',
    '<style>p::first-line, ]], { color: red } .a { display: none</style><p class="a">Secret</p>',
    '<style>.a { display: none } .a:hover { color: red }</style><p class="a">Secret</p>',
    '<style>.a { display: none } .show { display: block }</style><script></script><p class="a">Secret</p>',
    '<link rel="stylesheet" href="site.css"><p class="d-none">Secret</p>',
    '<div hidden><button aria-controls="a">Pay</button></div><div id="a" role="tabpanel" hidden>Secret</div>',
    '<button type="submit">Send</button><p hidden>Secret</p>',
    '<a href="#a"></a><p id="a" hidden>Secret</p>',
  ])('is left out of %s', async (html) => {
    expect(await textOf(`<p>Shown.</p>${html}`)).toBe('Shown.');
  });

  it.each([
    '<style>@media print { p { display: none } } @media (max-width: 40em) { p { display: none } }</style><p>Shown.',
    '<style>p { display: none } p.a { display: block }</style><p class="a">Shown.',
    '<div style="font-size: 0"><span style="font-size: 14px">Shown.</span></div>',
    '<div style="visibility: hidden">Not.<p style="visibility: visible">Shown.</div>',
    '<div style="background: url(sky.png)"><p style="color: white">Shown.</div>',
    '<body bgcolor="#003366"><p style="color: white">Shown.',
    '<link rel="stylesheet" href="site.css"><p class="hidden md:block" style="color: white">Shown.',
    '<svg><title>Chart</title><text>Shown.</text></svg>',
  ])('is not assumed in %s', async (html) => {
    expect(await textOf(html)).toBe('Shown.');
  });
});

describe('panels that a click opens', () => {
  const [first, second] = ['Three months.', 'One month.'];
  it.each([
    `<nav role="tablist"><button role="tab" aria-controls="a">Germany</button><button role="tab" aria-controls="b">Singapore</button></nav>
      <div id="a">${first}</div><div id="b" hidden>${second}</div>`,
    `<div><ul role="tablist"><li role="tab">Germany<li role="tab">Singapore</ul>
      <div><div role="tabpanel">${first}</div><div role="tabpanel" hidden>${second}</div></div></div>`,
    `<style>.pane { display: none }</style><div><button onclick="show(event, 'a')">Germany</button><button onclick="show(event, 'b')">Singapore</button></div>
      <div id="a" class="pane">${first}</div><div id="b" class="pane">${second}</div>`,
    `<style>.panel { max-height: 0; overflow: hidden }</style><button class="accordion">Germany</button><div class="panel">${first}</div>
      <button class="accordion">Singapore</button><div class="panel">${second}</div>`,
    `<div class="tabs"><input type="radio" id="a"><input type="radio" id="b"><div class="tab-labels"><label for="a">Germany</label><label for="b">Singapore</label></div>
      <div><div>${first}</div><div>${second}</div></div></div>`,
    `<details><summary>Germany</summary>${first}</details><details><summary>Singapore</summary>${second}</details>`,
  ])('stand under their labels, and the text after them does not: %s', async (html) => {
    expect(await sections(`<h1>Notice</h1>${html}<p>Ask HR.</p>`)).toEqual([
      `Germany: ${first}`,
      `Singapore: ${second}`,
      ': Ask HR.',
    ]);
  });

  it('are found in tabs that are made of radio buttons', async () => {
    const html = `<style>input, section { display: none } #a:checked ~ #one, #b:checked ~ #two { display: block }</style><h1>Notice</h1>
      <input type="radio" id="a" checked><label for="a">Germany</label><input type="radio" id="b"><label for="b">Singapore</label>
      <section id="one">${first}</section><section id="two">${second}</section>`;
    expect((await sections(html)).slice(1)).toEqual([`Germany: ${first}`, `Singapore: ${second}`]);
  });

  it.each([
    '<h2><button aria-expanded="false">Who pays?</button></h2><div hidden>We do.</div>',
    '<style>.a { display: none } .q.open .a { display: block }</style><script></script><div class="q"><h2>Who pays?</h2><p class="a">We do.</div>',
    '<h2>Who pays?</h2><p><span id="more" hidden>We do.</span></p><nav><a onclick="toggle(\'more\')">More</a></nav>',
  ])('are read in %s', async (html) => {
    expect(await sections(`<h1>FAQ</h1>${html}`)).toEqual(['Who pays?: We do.']);
  });

  it('keep what is hidden inside them hidden', async () => {
    const html =
      '<button aria-controls="a">Pay</button><div id="a" hidden>Monthly.<p hidden>Secret</div>';
    expect(await read(html)).toMatchObject({ title: 'page', text: '## Pay\n\nMonthly.' });
  });
});

it.each([
  ['Fee: <input value="45 dollars">', 'Fee: 45 dollars'],
  ['Site: <select><option>Leeds<option selected>Oslo</select>', 'Site: Oslo'],
  [
    '<label><input type="checkbox" checked>Canteen</label><label><input type="checkbox">Dental</label>',
    '☒ Canteen ☐ Dental',
  ],
  ['<label><input type="checkbox" checked style="opacity: 0"><i></i></label> Flights', '☒ Flights'],
  ['Log in as <firstname>.<last name>@corp', 'Log in as <firstname>.<last name>@corp'],
  [
    '10<sup>1</sup> days, 20<sup> <a href="#n">2</a></sup>, 30<sup>a</sup>',
    '10^1 days, 20^2, 30^a',
  ],
  ['10<span style="vertical-align: super">1</span>, 20<a role="doc-noteref">2</a>', '10^1, 20^2'],
  ['<sup>1</sup>10 days, 10<sub>2</sub>, 10¹, 10①', '^1 10 days, 10_2, 10^1, 10^1'],
  ['The 1<sup>st</sup>, H<sub>2</sub>O', 'The 1st, H2O'],
  [
    '<math><semantics><mrow><mi>pay</mi><mo>=</mo><mfrac><mrow><mi>salary</mi><mo>×</mo><mn>5</mn></mrow><msup><mn>10</mn><mn>2</mn></msup></mfrac></mrow><annotation>tex</annotation></semantics></math>',
    'pay = (salary × 5) / (10^2)',
  ],
])('reads %s', async (html, expected) => {
  expect(await textOf(`<p>${html}</p>`)).toBe(expected);
});

it('says where an embedded object is, and not what it holds', async () => {
  expect(await read('<p>Rates:</p>\n<object data="rates.xlsx">Fallback</object>')).toMatchObject({
    text: 'Rates:',
    warning: 'The <object> on line 2 is an embedded object, which is not read.',
  });
});

describe('tables', () => {
  it('lose a hidden column and a hidden row', async () => {
    const text = await textOf(`<style>tr > :nth-child(2), .old { display: none }</style><table>
      <tr><th>Name<th>Salary<th>Phone<tr><td>Dana<td>91500<td>4101<tr class="old"><td>Lee<td>1<td>2</table>`);
    expect(text).toBe('Name | Phone\n- Name: Dana; Phone: 4101');
  });

  it('keep a nested table under its own headings', async () => {
    const text = await textOf(`<table><tr><th>Item<th>Rule<tr><td>Laptop<td>By role:
      <table><tr><th>Role<th>Budget<tr><td>Designer<td>2600</table><tr><td>Tablet<td>None</table>`);
    expect(text).toContain('Role: Designer; Budget: 2600');
    expect(text).toContain('Item: Tablet; Rule: None');
  });

  it.each(['<td><b>$</b>', '<td style="font-weight: 700">$', '<td bgcolor="#ddd">$'])(
    'take cells like %s for headings',
    async (cell) => {
      const head = ['Office', 'Warden'].map((name) => cell.replace('$', name)).join('');
      expect(await textOf(`<table><tr>${head}<tr><td>Leeds<td>Dana</table>`)).toContain(
        'Office: Leeds; Warden: Dana',
      );
    },
  );
});
