import { createHash } from 'node:crypto';
import { z } from 'zod';
import { type Access, canonicalAccess, principal } from '../domain/access.ts';
import { formatOf, unsupported } from '../files/formats.ts';
import { PUSHED } from '../sources/source.ts';
import type { Store } from '../store/store.ts';
import { documentId } from '../store/writes.ts';
import type { EntryReader } from '../sync/read-entry.ts';
import type { Reports } from '../sync/reports.ts';
import type { Route } from './routes.ts';

const source = z
  .string()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,63}$/u,
    'Use up to 64 letters, digits, spaces, dots and dashes',
  )
  .transform((name) => PUSHED + name);
const path = z
  .string()
  .regex(/^\P{Cc}{1,1000}$/u, 'Give a path of up to 1,000 printable characters');
const names = z.array(z.string().min(1).max(300).transform(principal));
const readers = z.union(
  [
    z.literal('all').transform((): Access => []),
    names.transform((set): Access => [set]),
    z.array(names),
  ],
  'Say who may read it: "all", a list of groups, or a list of such lists',
);

const pushed = z
  .strictObject({
    path,
    readers,
    text: z.string().optional(),
    base64: z
      .string()
      .regex(/^[\w+/=\r\n-]*$/, 'Invalid base64')
      .optional(),
    title: z.string().optional(),
    author: z.string().optional(),
    url: z.url({ protocol: /^https?$/ }).optional(),
    updated_at: z.union([z.iso.datetime({ offset: true }), z.iso.date()]).optional(),
  })
  .refine(
    ({ text, base64 }) => (text === undefined) !== (base64 === undefined),
    'Give either text or base64',
  );

const putRequest = z.strictObject({ source, documents: z.array(pushed).min(1).max(100) });
const deleteRequest = z.union(
  [
    z.strictObject({ source, paths: z.array(path) }),
    z.strictObject({ source, except: z.array(path) }),
  ],
  'Give a source, and either the paths to delete or those to keep as "except"',
);

interface Outcome {
  path: string;
  status: 'added' | 'changed' | 'unchanged' | 'skipped';
  source_id?: string;
  reason?: string;
}

export function pushRoutes(store: Store, reader: EntryReader, reports: Reports): Route[] {
  async function put(
    name: string,
    { readers: access, ...document }: z.output<typeof pushed>,
  ): Promise<Outcome> {
    const { path: key, text, base64, updated_at, ...meta } = document;
    const format = formatOf(key) ?? (text === undefined ? undefined : 'markdown');
    const version = createHash('sha256').update(JSON.stringify(document)).digest('hex');
    const item = { source: name, key, path: key, version, access };
    const found = { path: key, source_id: documentId(name, key) };

    const known = (await store.inventory(name, key)).get(key);
    const isRelabelled = known && known.access !== canonicalAccess(access);
    // New readers apply at once, however long the new text takes to read.
    if (isRelabelled) await store.relabel(item);
    if (known?.indexed && known.version === version) {
      return { ...found, status: isRelabelled ? 'changed' : 'unchanged', reason: known.note };
    }

    const body = text ?? Buffer.from(base64 ?? '', 'base64');
    const load = { ...meta, body, updatedAt: new Date(updated_at ?? Date.now()) };
    const { content, note } = format
      ? await reader.parse({ path: key, format }, load)
      : { note: unsupported(key) };
    await store.put({ ...item, note }, content);
    if (!content) return { path: key, status: 'skipped', reason: note };
    return { ...found, status: known?.indexed ? 'changed' : 'added', reason: note };
  }

  async function report(
    name: string,
    counts: { added: number; changed: number; removed: number },
  ): Promise<void> {
    const now = new Date().toISOString();
    const isNews = counts.added + counts.changed + counts.removed > 0;
    const last = isNews ? undefined : (await reports.all()).get(name);
    await reports.save(name, {
      ...counts,
      changed_at: now,
      pending: 0,
      failed: [],
      ...last,
      checked_at: now,
    });
  }

  return [
    {
      method: 'put',
      path: '/documents',
      scope: 'kb:write',
      async serve(input) {
        const { source: name, documents } = putRequest.parse(input);
        const results: Outcome[] = [];
        for (const document of documents) results.push(await put(name, document));
        const count = (wanted: string): number =>
          results.filter(({ status }) => status === wanted).length;
        await report(name, { added: count('added'), changed: count('changed'), removed: 0 });
        return { results };
      },
    },
    {
      method: 'delete',
      path: '/documents',
      scope: 'kb:write',
      async serve(input) {
        const request = deleteRequest.parse(input);
        const named = new Set('paths' in request ? request.paths : request.except);
        const known = await store.inventory(request.source);
        const keys = [...known.keys()].filter((key) => named.has(key) === 'paths' in request);
        await store.remove(request.source, keys);
        const removed = keys.filter((key) => known.get(key)?.indexed);
        if (known.size > 0)
          await report(request.source, { added: 0, changed: 0, removed: removed.length });
        return { removed };
      },
    },
  ];
}
