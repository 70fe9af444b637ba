import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { installRoot } from '../install-root.ts';

type Values = Record<string, string>;

/** New contents by path from the repository's root. They are all worked out before any is written. */
export type Changes = Record<string, string>;

const templates = join(installRoot, 'apps', 'cli', 'templates');

function fill(text: string, values: Values): string {
  return text.replace(/\{\{(\w+)\}\}/g, (marker, key: string) => values[key] ?? marker);
}

export function fromTemplate(template: string, values: Values): string {
  return fill(readFileSync(join(templates, `${template}.tmpl`), 'utf8'), values);
}

/** A folder of templates as new files under `target`. */
export function fromTemplates(folder: string, target: string, values: Values): Changes {
  const files = readdirSync(join(templates, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.tmpl'))
    .map((file) => file.slice(0, -'.tmpl'.length));
  return Object.fromEntries(
    files.map((file) => [
      newFile(join(target, fill(file, values))),
      fromTemplate(join(folder, file), values),
    ]),
  );
}

/** Gives `path` back, if nothing is there. */
export function newFile(path: string): string {
  if (!existsSync(join(installRoot, path))) return path;
  throw new Error(`${path} already exists, so nothing was written. Choose another name.`);
}

export function currentText(path: string): string {
  return readFileSync(join(installRoot, path), 'utf8').replaceAll('\r\n', '\n');
}

export function writeChanges(changes: Changes): void {
  for (const [path, text] of Object.entries(changes)) {
    mkdirSync(dirname(join(installRoot, path)), { recursive: true });
    writeFileSync(join(installRoot, path), text);
  }
}
