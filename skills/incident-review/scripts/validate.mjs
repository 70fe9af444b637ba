#!/usr/bin/env node
// Checks an incident review. Prints OK, WARN or ERROR for each check, and exits 1 on an ERROR.
import { readFileSync } from 'node:fs';

/** @typedef {{ number: number, text: string }} Line */
/** @typedef {{ level: 'WARN' | 'ERROR', line?: Line, problem: string, fix: string }} Finding */
/** @typedef {{ lines: Line[], sections: Map<string, Line[]> }} Report */

const SECTIONS = {
  Summary: /^(summary|摘要|概述)/i,
  Impact: /^(impact|影响)/i,
  Timeline: /^(timeline|时间线)/i,
  'Root cause': /^(root[ -]cause|根因|根本原因)/i,
  'What went well': /^(what went well|做得好)/i,
  Actions: /^(action|改进措施|行动项)/i,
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

/** @type {(problem: string, fix: string, line?: Line) => Finding} */
const error = (problem, fix, line) => ({ level: 'ERROR', problem, fix, line });
/** @type {(problem: string, fix: string, line?: Line) => Finding} */
const warn = (problem, fix, line) => ({ level: 'WARN', problem, fix, line });

/** @type {Record<string, (report: Report) => Generator<Finding>>} */
const CHECKS = {
  *sections({ lines, sections }) {
    for (const name of Object.keys(SECTIONS)) {
      if (!sections.get(name)?.length) {
        yield error(`"${name}" is missing or empty`, `Write it under the heading "## ${name}"`);
      }
    }
    for (const line of lines.filter(({ text }) => /\{\{.*\}\}/.test(text))) {
      yield error('A placeholder is left', 'Replace the text in {{ }}', line);
    }
  },

  *timeline(report) {
    const events = entries(report, 'Timeline');
    if (events.length === 0) yield error('No events', 'Add a table row for each, with its time');
    for (const line of events.filter(({ text }) => !CLOCK.test(text))) {
      yield error('An event has no time', 'Start it with YYYY-MM-DD HH:MM', line);
    }
  },

  *'root cause'(report) {
    const severity = report.lines
      .map(({ text }) => /(?:severity|级别|等级)[\s*:：|]+(P[0-3])\b/i.exec(text)?.[1])
      .find(Boolean);
    if (!severity) {
      yield error('No severity', 'Add a line such as "Severity: P1" under the title');
      return;
    }
    const needed = /[01]/.test(severity) ? 5 : 3;
    const whys = entries(report, 'Root cause').filter(({ text }) => /^\d/.test(text)).length;
    if (whys < needed) {
      yield warn(
        `${severity} calls for ${needed} whys, and there are ${whys}`,
        'Number each why, and go on until you reach a system cause',
      );
    }
  },

  *blame(report) {
    const owners = entries(report, 'Actions')
      .map((line) => actionIn(line).owner)
      .filter((owner) => !NOBODY.test(owner));
    for (const line of report.lines) {
      const words = BLAME.exec(line.text)?.[0];
      if (words) yield error(`"${words}" blames a person`, 'Say what the system allowed', line);
    }
    for (const line of report.sections.get('Root cause') ?? []) {
      const name = owners.find((owner) => line.text.includes(owner));
      if (name) yield warn(`The root cause names ${name}`, 'Give the role instead', line);
    }
  },

  *actions(report) {
    const lines = entries(report, 'Actions');
    if (lines.length === 0) yield error('No actions', 'Add a row: | action | owner | due |');
    for (const line of lines) {
      const { action, owner, due } = actionIn(line);
      if (NOBODY.test(owner)) yield error('An action has no owner', 'Name one person', line);
      if (!hasDate(due)) yield error('An action has no date', 'Give one as YYYY-MM-DD', line);
      if (VAGUE.test(action)) yield warn('An action relies on care', 'Change the system', line);
    }
  },
};

/** @type {(path: string | undefined) => string} */
function read(path) {
  try {
    if (!path) throw new Error('Usage: node validate.mjs REPORT.md (or - for standard input)');
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path === '-' ? 0 : path));
  } catch (cause) {
    process.stderr.write(`${cause instanceof Error ? cause.message : String(cause)}\n`);
    return process.exit(2);
  }
}

const draft = parse(read(process.argv[2]));
for (const [name, check] of Object.entries(CHECKS)) {
  const findings = [...check(draft)];
  if (findings.length === 0) process.stdout.write(`OK    ${name}\n`);
  for (const { level, line, problem, fix } of findings) {
    const place = line ? `${name}, line ${line.number}` : name;
    process.stdout.write(`${level.padEnd(5)} ${place}: ${problem}. Fix: ${fix}.\n`);
    if (level === 'ERROR') process.exitCode = 1;
  }
}
