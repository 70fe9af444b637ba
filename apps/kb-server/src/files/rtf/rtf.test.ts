import { expect, it } from 'vitest';
import { read } from '../sample-files.ts';

const HEAD = String.raw`{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset134 SimSun;}{\f2\fcharset2 Wingdings;}}
{\colortbl;\red255\green255\blue255;\red0\green51\blue102;}
{\stylesheet{\s1 heading 1;}{\s2\v Draft;}{\s3\sbasedon2 Draft too;}{\*\cs4\strike Old;}{\*\ts5\v Unseen;}}{\info{\title secret}{\author Ann}}`;
const rtf = (body: string, path = 'a.rtf') => read(path, Buffer.from(`${HEAD}${body}}`));

it.each(
  String.raw`{\v secret}
\v secret\v0
{\strike secret}{\striked1 secret}
{\deleted\v0 secret}
{\mvf secret}
{\s3 secret}
{\cs4 secret}
{\yts5 secret}
{\cf1 secret}
{\fs2 secret}
{\*\atnauthor secret}\chatn{\*\annotation secret}
{\xe{secret}}{\*\unknown secret}
{\headerf secret\par}
{\v{\footnote secret}}
{\shp{\*\shpinst{\sp{\sn fHidden}{\sv 1}}{\shptxt secret}}{\shprslt secret}}`.split('\n'),
)('leaves out %s', async (unseen) => {
  expect((await rtf(String.raw`Before.\par ${unseen}\par After.`)).text).toBe('Before.\n\nAfter.');
});

it.each([
  [String.raw`Caf\'e9 \'93ten\'94 \{days\}`, 'Café “ten” {days}'],
  [String.raw`{\f1\'c4\'ea\'bc\'d9}`, '年假'],
  [String.raw`{\loch\af0\dbch\af1\'c4\'ea}`, '年'],
  [String.raw`\uc2\u24180\'c4\'ea\u-26412??15`, '年飔15'],
  [String.raw`{\f2\'fe o}`, '☑ ☐'],
  [String.raw`{\cf1\highlight2 White on blue}`, 'White on blue'],
  [String.raw`\s1 Leave\par\pard{\listtext 1.2\tab}Ten days`, '# Leave\n\n1.2 Ten days'],
  [
    String.raw`10{\super\chftn{\footnote\chftn Each year.}} or 10{\super 2}`,
    '10[1] or 10^2\n\n[1] Each year.',
  ],
  [String.raw`{\field{\*\fldinst DATE}{\fldrslt 1 July}}`, '1 July'],
  [
    String.raw`{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres25\ffdefres1}}}{\fldrslt}}{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres0}}}{\fldrslt}}`,
    '☒☐',
  ],
  [String.raw`{\mmath{\*\moMath{\mf{\mnum{\mr pay}}{\mden{\mr 260}}}}}`, 'pay/260'],
  [
    String.raw`{\header FIN-207\par}{\shp{\*\shpinst{\shptxt Once}}{\shprslt Once}}`,
    'Once\n\nFIN-207',
  ],
])('reads %s', async (body, expected) => {
  expect(await rtf(body)).toMatchObject({ text: expected, author: 'Ann' });
});

it('keeps the rows of a table with merged cells, and names an object', async () => {
  const row = (merge: string, ...cells: string[]) =>
    String.raw`\trowd${merge}\cellx1000\cellx2000\cellx3000\pard\intbl ${cells.join('\\cell ')}\cell\row`;
  const file = await rtf(
    row('', 'Region', 'Grade', 'Hotel') +
      row('\\clvmgf', 'Asia', 'Staff', '120') +
      row('\\clvmrg', '', 'Director', '190') +
      String.raw`\pard{\object{\*\objdata 00}}\par`,
  );
  expect(file.text).toContain('- Region: Asia; Grade: Director; Hotel: 190');
  expect(file.warning).toContain('an embedded object');
});

it('refuses a file that is cut short, which may be in the middle of a figure', async () => {
  await expect(read('a.rtf', Buffer.from(`${HEAD}The limit is 12`))).rejects.toThrow('cut short');
});
