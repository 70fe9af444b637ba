#!/usr/bin/env node
// Prints the Timeline section of an incident review from what get_ticket returned.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

const USAGE =
  'Usage: node timeline.mjs TICKET.json [--zone Asia/Shanghai] (or - for standard input)';

/**
 * @typedef {object} Ticket
 * @property {string} id
 * @property {string} title
 * @property {string} status
 * @property {string} created_at
 * @property {string} updated_at
 * @property {{ at: string, author: string, text: string }[]} [comments]
 * @property {number} [earlier_comments]
 */

/**
 * @param {unknown} value
 * @returns {value is Ticket}
 */
function isTicket(value) {
  return value instanceof Object && ['id', 'title', 'created_at'].every((field) => field in value);
}

/** @type {(path: string) => Ticket} */
function readTicket(path) {
  /** @type {unknown} */
  const json = JSON.parse(new TextDecoder().decode(readFileSync(path === '-' ? 0 : path)));
  const ticket = json instanceof Object && 'ticket' in json ? json.ticket : json;
  if (isTicket(ticket)) return ticket;
  throw new Error('This is not a ticket. Give the JSON that get_ticket returned.');
}

/**
 * A time with no zone would be read as this machine's, and shift the timeline unseen.
 * @type {(text: string) => number}
 */
function instant(text) {
  const time = /T.*(?:Z|[+-]\d\d:\d\d)$/.test(text) ? Date.parse(text) : Number.NaN;
  if (Number.isNaN(time)) throw new Error(`"${text}" is not an ISO 8601 time with a zone.`);
  return time;
}

/**
 * A ticket's text must not end its cell, or become a link, an image or HTML.
 * @type {(text: string) => string}
 */
const cell = (text) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\|<[]/g, '\\$&')
    .trim();

/** @type {(ticket: Ticket, timeZone: string) => string[]} */
function timeline(ticket, timeZone) {
  const { id, title, status, created_at, updated_at, comments = [], earlier_comments } = ticket;
  // Swedish dates are written as ISO 8601 has them.
  const clock = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  const events = [
    { at: instant(created_at), text: `${id} is raised: ${title}` },
    ...comments.map(({ at, author, text }) => ({ at: instant(at), text: `${author}: ${text}` })),
    { at: instant(updated_at), text: `Last update of ${id}, which is ${status}` },
  ].toSorted((one, other) => one.at - other.at);

  return [
    '## Timeline\n',
    `| Time (${timeZone}) | Event |`,
    '|---|---|',
    ...events.map(({ at, text }) => `| ${clock.format(at)} | ${cell(text)} |`),
    ...(earlier_comments ? [`\n{{Add the ${earlier_comments} older comments of ${id}}}`] : []),
  ];
}

try {
  const { values, positionals } = parseArgs({
    options: { zone: { type: 'string', default: 'UTC' } },
    allowPositionals: true,
  });
  if (!positionals[0]) throw new Error('Name the ticket.');
  process.stdout.write(`${timeline(readTicket(positionals[0]), values.zone).join('\n')}\n`);
} catch (cause) {
  process.stderr.write(`${cause instanceof Error ? cause.message : String(cause)}\n${USAGE}\n`);
  process.exitCode = 2;
}
