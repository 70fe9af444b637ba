import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Environment, messageOf } from '@kb/runtime';
import { parse } from 'dotenv';

/** Reads NAME=value lines. Node 20's own parser loses a setting that follows an odd line. */
export function readSettings(file: string): Environment {
  try {
    return parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`Cannot read ${resolve(file)} as UTF-8 settings: ${messageOf(cause)}`, {
      cause,
    });
  }
}
