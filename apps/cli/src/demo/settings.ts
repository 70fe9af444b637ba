import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Environment, messageOf } from '@kb/runtime';
import { parse } from 'dotenv';

/**
 * The caller's settings: the environment, over those in `file`. Paths become absolute, because the
 * services run in the project's folder and the caller may not.
 */
export function callerSettings(file?: string): Environment {
  const given = [...Object.entries(file ? readSettings(file) : {}), ...Object.entries(process.env)];
  return Object.fromEntries(
    given.flatMap(([name, value]) => (value ? [[name, withAbsolutePaths(name, value)]] : [])),
  );
}

function withAbsolutePaths(name: string, value: string): string {
  if (!/_(?:DIR|FILE|PATHS)$|^KB_(?:COMPANY_LOGO|REGISTRY)$/.test(name)) return value;
  const paths = name.endsWith('_PATHS') ? value.split(',') : [value];
  return paths.map((path) => resolve(path.trim())).join(',');
}

function readSettings(file: string): Environment {
  try {
    // Node 20's own parser loses a setting that follows an odd line.
    return parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`Cannot read ${resolve(file)} as UTF-8 settings: ${messageOf(cause)}`, {
      cause,
    });
  }
}
