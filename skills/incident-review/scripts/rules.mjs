// The rules for an incident review. The assistant runs this file in a sandbox, so it imports nothing.

/** @typedef {{ number: number, text: string }} Line */
/** @typedef {{ level: 'WARN' | 'ERROR', line?: Line, fault: string, about: string[] }} Fault */
/** @typedef {{ check: string, level: string, line?: number, problem: string, fix: string }} Finding */
/** @typedef {{ lines: Line[], sections: Map<string, Line[]> }} Report */

/** @type {Record<string, RegExp>} */
const SECTIONS = {
  Summary: /^(summary|摘要|概述)/i,
  Impact: /^(impact|影响)/i,
  Timeline: /^(timeline|时间线)/i,
  'Root cause': /^(root[ -]cause|根因|根本原因)/i,
  'What went well': /^(what went well|做得好)/i,
  Actions: /^(action|改进措施|行动项)/i,
};

/** @type {Record<string, string>} */
const SECTIONS_IN_CHINESE = {
  Summary: '摘要',
  Impact: '影响',
  Timeline: '时间线',
  'Root cause': '根因',
  'What went well': '做得好的地方',
  Actions: '改进措施',
};

// Only words that are said of people: "the alert failed to fire" blames nobody.
const BLAME =
  /\b(?:forgot|neglected|careless(?:ly|ness)?|negligen(?:t|ce)|sloppy|incompeten(?:t|ce)|(?:human|operator) error|to blame|at fault|(?:his|her|their|\w+['’]s) (?:fault|mistake)|should have (?:known|noticed|checked)|did(?: not|n['’]t) bother)\b|人为(?:失误|错误)|粗心|疏忽|失职|不负责任|责任心|忘了|忘记/i;
const VAGUE =
  /\b(?:more careful|pay (?:more )?attention|remember to|try harder)\b|更加?小心|多加注意/i;
const NOBODY = /^(?:|[-?–—]+|tb[acd]|n\/a|none|everyone|all|(?:the )?team|待定|无|大家|全员)$/i;
const CLOCK = /(?<!\d)(?:[01]?\d|2[0-3])[:：][0-5]\d(?!\d)/;
const LIST_ITEM = /^\s*(?:[-*+]\s|\d+[.)]\s|\d+、)/;
const TABLE_RULE = /^[\s|:]*-[\s|:-]*$/;

/** @type {(text: string) => Report} */
function parse(text) {
  const lines = text.split(/\r?\n/).map((line, index) => ({ number: index + 1, text: line }));
  /** @type {Report['sections']} */
  const sections = new Map();
  /** @type {Line[]} */
  let current = [];
  for (const line of lines) {
    const heading = /^##\s+(?:[\d一二三四五六]+[.)、]\s*)?(.*)/.exec(line.text)?.[1];
    if (heading === undefined) {
      if (line.text.trim()) current.push(line);
      continue;
    }
    current = [];
    const name = Object.entries(SECTIONS).find(([, pattern]) => pattern.test(heading))?.[0];
    if (name) sections.set(name, current);
  }
  return { lines, sections };
}

/**
 * A section's list items and table rows, without a table's header.
 * @type {(report: Report, section: string) => Line[]}
 */
function entries({ sections }, section) {
  const lines = sections.get(section) ?? [];
  return lines.filter(({ text }, index) =>
    text.includes('|')
      ? !TABLE_RULE.test(text) && !TABLE_RULE.test(lines[index + 1]?.text ?? '')
      : LIST_ITEM.test(text),
  );
}

/** @type {(line: Line) => { action: string, owner: string, due: string }} */
function actionIn({ text }) {
  if (LIST_ITEM.test(text)) {
    const owner = /(?:owner|负责人)\s*[:：]([^,;，；)）]*)/i.exec(text)?.[1] ?? '';
    return { action: text, owner: owner.trim(), due: text };
  }
  const cells = text.replace(/^\s*\|/, '').split(/(?<!\\)\|/);
  const [action = '', owner = '', due = ''] = cells.map((cell) => cell.trim());
  return { action, owner, due };
}

/** @type {(text: string) => boolean} */
function hasDate(text) {
  const date = /\d{4}-\d\d-\d\d/.exec(text)?.[0] ?? '';
  return !Number.isNaN(Date.parse(date)) && new Date(date).toISOString().startsWith(date);
}

/**
 * What is wrong and how to mend it, in each language. Each % stands for something that the fault is about.
 * @type {Record<string, Record<string, string[]>>}
 */
const WORDS = {
  en: {
    section: ['"%" is missing or empty', 'Write it under the heading "## %"'],
    placeholder: ['A placeholder is left', 'Replace the text in {{ }}'],
    events: ['No events', 'Add a table row for each, with its time'],
    time: ['An event has no time', 'Start it with YYYY-MM-DD HH:MM'],
    severity: ['No severity', 'Add a line such as "Severity: P1" under the title'],
    whys: [
      '% calls for % whys, and there are %',
      'Number each why, and go on until you reach a system cause',
    ],
    blame: ['"%" blames a person', 'Say what the system allowed'],
    name: ['The root cause names %', 'Give the role instead'],
    actions: ['No actions', 'Add a row: | action | owner | due |'],
    owner: ['An action has no owner', 'Name one person'],
    date: ['An action has no date', 'Give one as YYYY-MM-DD'],
    care: ['An action relies on care', 'Change the system'],
  },
  zh: {
    section: ['缺少“%”一节，或内容为空', '请补上这一节'],
    placeholder: ['还有未填写的占位符', '请替换 {{ }} 中的内容'],
    events: ['时间线没有事件', '请为每个事件写一行，并注明时间'],
    time: ['有事件没有时间', '请以“年-月-日 时:分”开头'],
    severity: ['没有故障级别', '请在标题下写明，例如“级别：P1”'],
    whys: ['% 需要追问 % 个为什么，目前只有 % 个', '请逐条编号，一直追问到系统层面的原因'],
    blame: ['“%”是在追究个人', '请改写为系统为何允许这种情况发生'],
    name: ['根因中点了 % 的名', '请改用角色称呼'],
    actions: ['没有改进措施', '请至少写一条，并注明负责人和日期'],
    owner: ['有措施没有负责人', '请指定一个人'],
    date: ['有措施没有截止日期', '请写明具体日期'],
    care: ['有措施只靠人更小心', '请改为对系统的改动'],
  },
};

/** @type {(fault: string, line?: Line, ...about: string[]) => Fault} */
const error = (fault, line, ...about) => ({ level: 'ERROR', fault, line, about });
/** @type {(fault: string, line?: Line, ...about: string[]) => Fault} */
const warn = (fault, line, ...about) => ({ level: 'WARN', fault, line, about });

/** @type {Record<string, (report: Report) => Generator<Fault>>} */
const CHECKS = {
  *sections({ lines, sections }) {
    for (const name of Object.keys(SECTIONS)) {
      if (!sections.get(name)?.length) {
        yield error('section', undefined, name);
      }
    }
    for (const line of lines.filter(({ text }) => /\{\{.*\}\}/.test(text))) {
      yield error('placeholder', line);
    }
  },

  *timeline(report) {
    const events = entries(report, 'Timeline');
    if (events.length === 0) yield error('events');
    for (const line of events.filter(({ text }) => !CLOCK.test(text))) {
      yield error('time', line);
    }
  },

  *'root cause'(report) {
    const severity = report.lines
      .map(({ text }) => /(?:severity|级别|等级)[\s*:：|]+(P[0-3])\b/i.exec(text)?.[1])
      .find(Boolean);
    if (!severity) {
      yield error('severity');
      return;
    }
    const needed = /[01]/.test(severity) ? 5 : 3;
    const whys = entries(report, 'Root cause').filter(({ text }) => /^\d/.test(text)).length;
    if (whys < needed) {
      yield warn('whys', undefined, severity, String(needed), String(whys));
    }
  },

  *blame(report) {
    const owners = entries(report, 'Actions')
      .map((line) => actionIn(line).owner)
      .filter((owner) => !NOBODY.test(owner));
    for (const line of report.lines) {
      const words = BLAME.exec(line.text)?.[0];
      if (words) yield error('blame', line, words);
    }
    for (const line of report.sections.get('Root cause') ?? []) {
      const name = owners.find((owner) => line.text.includes(owner));
      if (name) yield warn('name', line, name);
    }
  },

  *actions(report) {
    const lines = entries(report, 'Actions');
    if (lines.length === 0) yield error('actions');
    for (const line of lines) {
      const { action, owner, due } = actionIn(line);
      if (NOBODY.test(owner)) yield error('owner', line);
      if (!hasDate(due)) yield error('date', line);
      if (VAGUE.test(action)) yield warn('care', line);
    }
  },
};

export const checks = Object.keys(CHECKS);

/** @type {(text: string, language?: string) => Finding[]} */
export function check(text, language = 'en') {
  const report = parse(text);
  return Object.entries(CHECKS).flatMap(([name, faultsIn]) =>
    Array.from(faultsIn(report), ({ level, line, fault, about }) => {
      const named = about.map((word) => (language === 'zh' && SECTIONS_IN_CHINESE[word]) || word);
      const [problem = '', fix = ''] = (WORDS[language]?.[fault] ?? []).map((words) =>
        words.split('%').reduce((all, part, at) => `${all}${named[at - 1]}${part}`),
      );
      return { check: name, level, line: line?.number, problem, fix };
    }),
  );
}
