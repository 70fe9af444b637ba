import { lstat, lstatSync, type Stats } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '@kb/runtime';
import type { Access } from '../../domain/access.ts';
import { decode } from '../../files/decode.ts';
import { formatOf, MAX_FILE_BYTES, TOO_LARGE, unsupported } from '../../files/formats.ts';
import { readAccessFile } from '../../files/front-matter.ts';
import type { Entry, Skipped, Source } from '../source.ts';

const ACCESS_FILE = /^\.access\.ya?ml$/i;
/** Hidden files, and what editors and file managers leave beside documents. */
const CLUTTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__MACOSX$|node_modules$)|(~|\.tmp|\.swp)$/i;
/** Token checks share Node's thread pool with the disk, and would wait behind a whole folder. */
const FILES_AT_ONCE = 64;

/** Every poll asks about every file, and the one in `fs/promises` takes over twice the CPU. */
const statsOf = promisify(lstat);

/** A folder and all below it. It is polled, because network and container mounts send no events. */
export function folderSource(root: string): Source {
  return {
    name: 'folder',
    intervalMs: 2000,
    list: (signal) => listFolder(root, { signal }),
    async check(signal) {
      const skipped: Skipped[] = [];
      let files = 0;
      for await (const entry of listFolder(root, { signal })) {
        if ('skipped' in entry) skipped.push(entry);
        else files++;
      }
      const notes = skipped.slice(0, 5).map((entry) => `Skipped ${entry.path}: ${entry.skipped}`);
      return [`${root} has ${files} files to read, and ${skipped.length} to skip.`, ...notes].join(
        '\n',
      );
    },
  };
}

interface Walk {
  root: string;
  signal?: AbortSignal;
  /** The name of the one file to list. */
  only?: string;
}

export async function* listFolder(
  root: string,
  options: Omit<Walk, 'root'> = {},
): AsyncGenerator<Entry | Skipped> {
  yield* walk({ ...options, root: await realpath(root) }, '', []);
}

/** The restrictions of every folder above this one. One that cannot be read throws. */
export async function accessAbove(folder: string): Promise<Access> {
  const parent = dirname(await realpath(folder));
  if (parent === folder) return [];
  // A folder such as /home may be passed through but not listed, so there the usual names are tried.
  const names = await readdir(parent).catch(() => ['.access.yaml', '.access.yml']);
  const files = names
    .filter((name) => ACCESS_FILE.test(name))
    .map((name) => join(parent, name))
    .filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  return [...(await accessAbove(parent)), ...(await Promise.all(files.map(accessIn))).flat()];
}

async function accessIn(file: string): Promise<Access> {
  return readAccessFile(decode(await readFile(file)));
}

async function* walk(
  tree: Walk,
  folder: string,
  inherited: Access,
): AsyncGenerator<Entry | Skipped> {
  tree.signal?.throwIfAborted();
  const children = await readdir(join(tree.root, folder), { withFileTypes: true });
  const pathOf = (name: string): string => (folder ? `${folder}/${name}` : name);

  let access = inherited;
  for (const { name } of children.filter((child) => ACCESS_FILE.test(child.name))) {
    try {
      access = [...access, ...(await accessIn(join(tree.root, folder, name)))];
    } catch (error) {
      access = [...access, []];
      yield skip(pathOf(name), `${messageOf(error)} Until then nobody can read this folder.`);
    }
  }

  const visible = children.filter(
    ({ name }) => !CLUTTER.test(name) && name === (tree.only ?? name),
  );
  const files = visible.filter((child) => !child.isDirectory());
  for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
    const batch = files.slice(at, at + FILES_AT_ONCE);
    yield* await Promise.all(batch.map(({ name }) => describe(tree, pathOf(name), access)));
  }
  for (const { name } of visible.filter((child) => child.isDirectory())) {
    try {
      yield* walk(tree, pathOf(name), access);
    } catch (error) {
      // Its restrictions are out of sight too, so what is below it must not stay readable.
      if (!hasCode(error, 'EACCES', 'EPERM', 'ENOENT')) throw error;
      yield skip(pathOf(name), `The folder cannot be opened: ${messageOf(error)}`);
    }
  }
}

async function describe({ root }: Walk, path: string, access: Access): Promise<Entry | Skipped> {
  const location = join(root, path);
  let stats: Stats;
  try {
    stats = await statsOf(location);
    if (stats.isSymbolicLink()) {
      // Kubernetes mounts each file as a link into a hidden folder such as ..data/.
      const target = relative(root, await realpath(location)).replaceAll(sep, '/');
      if (target.replace(/^\.\.[^/]+\//, '') === path) stats = await stat(location);
    }
    if (!stats.isFile()) {
      return skip(path, 'Only plain files are read: a link could lead round a restriction.');
    }
  } catch (error) {
    if (!hasCode(error, 'EACCES', 'EPERM', 'ENOENT', 'ENOTDIR', 'ELOOP')) throw error;
    return skip(path, `It cannot be opened: ${messageOf(error)}`);
  }

  const format = formatOf(path);
  if (!format) return skip(path, unsupported(path));
  if (stats.size > MAX_FILE_BYTES) return skip(path, TOO_LARGE);
  return {
    key: path,
    path,
    format,
    access,
    // ctime also moves when a copy keeps the old mtime, and when the file's mode changes.
    version: `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`,
    async load(signal) {
      try {
        return { body: await readFile(location, { signal }), updatedAt: stats.mtime };
      } catch (error) {
        if (!hasCode(error, 'EACCES', 'EPERM')) throw error;
        return { skipped: `It cannot be opened: ${messageOf(error)}` };
      }
    },
  };
}

function skip(path: string, skipped: string): Skipped {
  return { key: path, path, skipped };
}

function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}
