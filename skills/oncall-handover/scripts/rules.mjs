// The rules for a handover note. The assistant runs this file in a sandbox, so it imports nothing.

/** @typedef {{ level: string, line?: number, problem: string, fix: string }} Finding */

const HEADINGS = [
  ['Needs attention now', '需要立即关注'],
  ['Open tickets', '未解决的工单'],
  ['Resolved this shift', '本班已解决'],
  ['Watch for', '需要留意'],
  ['Accepted', '接班确认'],
];
/** In the table of open tickets, from 0. */
const COLUMNS = { step: 3, owner: 4 };
const CREDENTIAL =
  /(?:pass(?:word|wd)|secret|token|api[ _-]?key|密码|密钥)\s*(?:[:=：]|is\b|是|为)\s*\S*[\d!@#$%]\S*/i;

/**
 * What is wrong and how to mend it, in each language. % stands for what the fault is about.
 * @type {Record<string, Record<string, string[]>>}
 */
const WORDS = {
  en: {
    section: ['"%" is missing or empty', 'Write "None" under it if there is nothing'],
    step: ['% has no next step', 'Say what to do first'],
    owner: ['% has no owner', 'Name one person'],
    credential: ['The note seems to hold a credential', 'Say where it is kept instead'],
  },
  zh: {
    section: ['缺少“%”一节，或内容为空', '没有内容时请写“无”'],
    step: ['% 没有下一步', '请写明首先要做什么'],
    owner: ['% 没有负责人', '请指定一个人'],
    credential: ['交接记录中似乎含有密码或密钥', '请改为说明它存放在哪里'],
  },
};

/** @type {(text: string, language?: string) => Finding[]} */
export function check(text, language = 'en') {
  /** @type {(fault: string, about?: string, line?: number) => Finding} */
  const error = (fault, about = '', line) => {
    const [problem = '', fix = ''] = WORDS[language]?.[fault] ?? [];
    return { level: 'ERROR', line, problem: problem.replace('%', () => about), fix };
  };
  const sections = text.split(/^## /m);
  const missing = HEADINGS.filter(
    (names) =>
      !sections.some(
        (section) => names.some((name) => section.startsWith(name)) && /\n\s*\S/.test(section),
      ),
  );

  const lines = text.split(/\r?\n/);
  const faults = lines.flatMap((line, at) => {
    const cells = line.split(/(?<!\\)\|/).slice(1, -1);
    const isRow = cells.length > COLUMNS.owner && !/^[\s|:-]+$/.test(line);
    const ticket = cells[0]?.trim().split(' ')[0];
    const blank = Object.entries(COLUMNS).filter(([, column]) => isRow && !cells[column]?.trim());
    return [
      ...blank.map(([fault]) => error(fault, ticket, at + 1)),
      ...(CREDENTIAL.test(line) ? [error('credential', '', at + 1)] : []),
    ];
  });
  return [...missing.map((names) => error('section', names[Number(language === 'zh')])), ...faults];
}
