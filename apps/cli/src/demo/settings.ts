import { resolve } from 'node:path';
import type { Environment } from '@kb/runtime';
import { readSettings } from '../settings-file.ts';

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
