#!/usr/bin/env node
// Checks an incident review. Prints OK, WARN or ERROR for each check, and exits 1 on an ERROR.
import { readFileSync } from 'node:fs';
import { check, checks } from './rules.mjs';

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

const all = check(read(process.argv[2]));
for (const name of checks) {
  const findings = all.filter((finding) => finding.check === name);
  if (findings.length === 0) process.stdout.write(`OK    ${name}\n`);
  for (const { level, line, problem, fix } of findings) {
    const place = line ? `${name}, line ${line}` : name;
    process.stdout.write(`${level.padEnd(5)} ${place}: ${problem}. Fix: ${fix}.\n`);
    if (level === 'ERROR') process.exitCode = 1;
  }
}
