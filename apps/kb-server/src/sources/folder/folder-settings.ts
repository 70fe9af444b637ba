import { posix } from 'node:path';
import { z } from 'zod';
import type { Access } from '../../domain/access.ts';
import type { Edition, EditionStatement } from '../../domain/edition.ts';
import { editionField, fromRoot, readEdition } from '../../files/edition-fields.ts';
import { readersOf, readMapping } from '../../files/front-matter.ts';

/** What an `.access.yaml` says. */
export interface FolderSettings {
  /** Absent if it says nothing of readers. */
  access?: Access;
  edition: Partial<Edition>;
  /** By each file's path from the folder. */
  files: Map<string, Partial<Edition>>;
}

const files = z.record(z.string(), z.record(z.string(), z.unknown())).or(z.literal('')).optional();

/** Throws for what may be a restriction gone wrong, so that the folder can be shut. */
export function readFolderSettings(yaml: string): FolderSettings {
  const mapping = readMapping(yaml);
  const names = Object.keys(mapping);
  // Any other name may be a misspelt "readers", and an empty file may have lost them.
  const isAboutEditions =
    names.length > 0 && names.every((name) => name === 'files' || editionField(name));
  const access = isAboutEditions ? undefined : readersOf(mapping);

  const listed = files.safeParse(mapping.files);
  if (!listed.success)
    throw new Error('Under "files", give each name its own settings: "a.pdf: {status: draft}".');
  const ofFiles = Object.entries(listed.data || {}).map(([path, fields]) => {
    const other = Object.keys(fields).find((name) => !editionField(name));
    if (other)
      throw new Error(
        `Under "files", "${other.slice(0, 40)}" cannot be set. A file takes status, effective, expires, review, supersedes, applies_to and owners. For readers of its own, put it in a subfolder.`,
      );
    return [fromRoot(path), readEdition(Object.entries(fields))] as const;
  });
  return { access, edition: readEdition(Object.entries(mapping)), files: new Map(ofFiles) };
}

/** A folder's settings during one listing. */
export interface SettingsInUse {
  /** What they say of a file, given its path from the listing's root. */
  statementsFor(path: string): EditionStatement[];
  /** The names under `files` that no file has asked for. */
  unused: () => string[];
}

/** Windows and macOS do not tell capitals apart, and macOS spells accents its own way. */
const fold = (path: string): string => path.normalize('NFC').toLowerCase();

/** `pathWithin` turns a path from the listing's root into one from the settings' own folder. */
export function useSettings(
  { edition, files: ofFiles }: FolderSettings,
  origin: string,
  pathWithin = (path: string): string => posix.relative(origin, path),
): SettingsInUse {
  const byPath = new Map([...ofFiles].map(([path, said]) => [fold(path), said]));
  const used = new Set<string>();
  const ofFolder = { ...edition, origin };
  return {
    statementsFor(path) {
      if (byPath.size === 0) return [ofFolder];
      const name = fold(pathWithin(path));
      const said = byPath.get(name);
      used.add(name);
      return said ? [ofFolder, { ...said, origin, isForFile: true }] : [ofFolder];
    },
    unused: () => [...ofFiles.keys()].filter((path) => !used.has(fold(path))),
  };
}
