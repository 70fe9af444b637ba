import { accessSync, constants, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { messageOf } from '@kb/runtime';
import { InvalidArgumentError } from 'commander';
import { z } from 'zod';

const pathError = z.object({ errno: z.number(), path: z.string() });

/** An error's message, or for one of Node's own about a path, that path and what is wrong with it. */
export function describeError(error: unknown): string {
  const { errno = 0, path = '' } = pathError.safeParse(error).data ?? {};
  const [, problem] = getSystemErrorMap().get(errno) ?? [];
  return problem ? `Cannot use ${resolve(path)}: ${problem}.` : messageOf(error);
}

export function existingPath(path: string): string {
  try {
    accessSync(path, constants.R_OK);
    return path;
  } catch (error) {
    throw new InvalidArgumentError(describeError(error));
  }
}

/** Anything but a folder, so that a pipe such as /dev/stdin passes. */
export function existingFile(path: string): string {
  if (!statSync(existingPath(path)).isDirectory()) return path;
  throw new InvalidArgumentError(`${resolve(path)} is a folder. Give a file.`);
}

export function existingFolder(path: string): string {
  if (statSync(existingPath(path)).isDirectory()) return resolve(path);
  throw new InvalidArgumentError(`${resolve(path)} is not a folder.`);
}
