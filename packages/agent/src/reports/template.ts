import { messageOf } from '@kb/runtime';
import { Liquid } from 'liquidjs';
import { dateIn, dayIn, momentIn } from '../actions/dates.ts';
import { idsIn } from '../actions/slots.ts';
import { AgentError } from '../agent-error.ts';

/** Fills in a Skill's Liquid templates. */
export interface Templates {
  /** For a report. What is filled in stays text: it cannot end a table's cell, or become a link. */
  markdown(template: string, values: object): Promise<string>;
  plain(template: string, values: object): Promise<string>;
  evaluate(expression: string, values: object): Promise<unknown>;
}

const escaped = (value: unknown): string =>
  String((value as string | undefined) ?? '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\|<[*`]|^[#>]|\{(?=\{)/g, '\\$&');

/** A list as people type one: a line for each item, numbered or not. */
const lines = (text: unknown = ''): string[] =>
  String(text)
    .split('\n')
    .map((line) => line.replace(/^\s*(?:[-*•]\s|\d{1,2}[.)]\s|\d{1,2}、)/, '').trim())
    .filter(Boolean);

/** Reads "Renew the certificate, Chen Hao, by Friday". The owner is a name after the last comma. */
async function assignment(line: unknown, timeZone: string): Promise<object> {
  const { date: due = '', rest } = await dateIn(
    String(line).replace(/\s[-–—]\s/g, ', '),
    dayIn(timeZone),
  );
  const parts = rest
    .split(/[,;|，；、(（)）]/)
    // The first part is the action itself, which may end in any word.
    .map((part, at) => (at === 0 ? part : part.replace(LABELS, '')).trim())
    .filter((part) => /[\p{L}\p{N}]/u.test(part));
  const isNamed = /owner|负责人/i.test(rest) || NAME.test(parts.at(-1) ?? '');
  const owner = parts.length > 1 && isNamed ? parts.pop() : '';
  return { what: parts.join(', '), owner, due };
}

/** Capitalised words, a Chinese name, or an account. "Testing and rollback" is more of the action. */
const NAME = /^(?:(?:\p{Lu}[\p{L}'’.-]* ?){1,4}|\p{sc=Han}{2,3}|\S*[@\d]\S*)$/u;

/** The words that introduce an owner or a date, and are left over beside them. */
const LABELS =
  /^\s*(?:owner|负责人)\s*[:：]?|(?:\b(?:due|by|before|on)\b|截止(?:日期)?|(?:之?前)?完成|之?前|负责)[\s:：.。]*$/gi;

export function templatesFor(timeZone: string): Templates {
  const engine = (outputEscape?: typeof escaped): Liquid => {
    const liquid = new Liquid({
      // With a table of templates, and an empty one, `include` cannot reach the disk.
      templates: {},
      strictFilters: true,
      timezoneOffset: timeZone,
      renderLimit: 5000,
      memoryLimit: 10_000_000,
      outputEscape,
    });
    liquid.registerFilter('lines', lines);
    liquid.registerFilter('assignment', (line: unknown) => assignment(line, timeZone));
    liquid.registerFilter('moment', (line: unknown, day: unknown) =>
      momentIn(String(line), String(day)),
    );
    liquid.registerFilter('ids', (text: unknown = '') =>
      String(text)
        .split(/[,;，；、和]|\band\b/)
        .flatMap((part) => idsIn(part.trim())),
    );
    liquid.registerFilter('uniq_by', (items: Record<string, unknown>[], field: string) => [
      ...new Map(items.map((item) => [item[field], item])).values(),
    ]);
    return liquid;
  };
  const [markdown, plain] = [engine(escaped), engine()];
  const fail = (cause: unknown): never => {
    throw new AgentError('skill', `A Skill's template failed: ${messageOf(cause)}`, { cause });
  };
  return {
    markdown: (template, values) => markdown.parseAndRender(template, values).then(String, fail),
    plain: (template, values) => plain.parseAndRender(template, values).then(String, fail),
    evaluate: (expression, values) => plain.evalValue(expression, values).catch(fail),
  };
}
