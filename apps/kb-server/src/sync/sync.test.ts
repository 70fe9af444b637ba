import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyStore, scratchFolder, stores } from '@kb/testkit';
import { describe, expect, it, type TestContext } from 'vitest';
import { type Access, ANY_EMPLOYEE } from '../domain/access.ts';
import { readFile } from '../files/read-file.ts';
import type { Entry } from '../sources/source.ts';
import { openStore } from '../store/open-store.ts';
import { documentId } from '../store/writes.ts';
import { patiently, startKb } from '../test-kb.ts';
import { createReports } from './reports.ts';
import { createSync } from './sync.ts';

/** A wiki whose pages, faults and delays the test decides. */
async function wiki(context: TestContext) {
  const onStop = (stop: () => unknown) =>
    context.onTestFinished(async () => {
      await stop();
    });
  const { db, store } = await openStore({
    name: 'kb',
    config: await emptyStore(context, 'SQLite'),
    onStop,
  });
  const reports = createReports(db);
  const pages = new Map<string, { text: string; access?: Access; load?: () => Promise<unknown> }>();
  const state = { failAfter: Infinity, loads: [] as string[] };

  async function* list(): AsyncGenerator<Entry> {
    for (const [index, [key, { text, access = [], load }]] of [...pages].entries()) {
      if (index >= state.failAfter) throw new Error('The wiki answered 500.');
      const fetchPage = async () => {
        state.loads.push(key);
        await load?.();
        return { body: text, updatedAt: new Date() };
      };
      yield { key, path: key, version: text, access, format: 'text', load: fetchPage };
    }
  }
  const start = (signal = new AbortController().signal) => {
    const sync = createSync({
      source: { name: 'wiki', intervalMs: 0, list },
      reader: {
        parse: async (entry, { body }) => ({
          content: { ...(await readFile({ ...entry, body })), updatedAt: '' },
        }),
        rest() {},
        close() {},
      },
      lease: { held: async () => true },
      store,
      reports,
      signal,
    });
    return { ...sync, run: () => sync.check().then(() => sync.settled()) };
  };
  return {
    pages,
    state,
    start,
    report: async () => (await reports.all()).get('wiki'),
    text: async (key: string) =>
      (await store.document(documentId('wiki', key), await store.viewOf(ANY_EMPLOYEE)))?.text,
  };
}

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, load: () => opened };
}

describe('sync', () => {
  it('fetches only what changed, and reports it', async (context) => {
    const { pages, state, start, report } = await wiki(context);
    const sync = start();
    pages.set('a', { text: 'one' }).set('b', { text: 'two' }).set('c', { text: 'three' });
    await sync.run();
    pages.set('b', { text: 'edited' }).set('d', { text: 'four' }).delete('c');
    await sync.run();
    await sync.run();
    expect(state.loads).toEqual(['a', 'b', 'c', 'b', 'd']);
    expect(await report()).toMatchObject({ added: 1, changed: 1, removed: 1, pending: 0 });
  });

  it('deletes nothing when a listing fails half-way, and applies what it did see', async (context) => {
    const { pages, state, start, report, text } = await wiki(context);
    const sync = start();
    pages.set('a', { text: 'one' }).set('b', { text: 'two' });
    await sync.run();
    pages.set('a', { text: 'one', access: [['group:hr']] });
    state.failAfter = 1;
    await sync.run();
    expect([await text('a'), await text('b')]).toEqual([undefined, 'two']);
    expect(await report()).toMatchObject({ error: 'The wiki answered 500.', removed: 0 });
  });

  it('does not bring back a document that was deleted while it was being read', async (context) => {
    const { pages, start, text } = await wiki(context);
    const [sync, { open, load }] = [start(), gate()];
    pages.set('a', { text: 'one', load });
    await sync.check();
    pages.delete('a');
    await sync.check();
    open();
    await sync.settled();
    expect(await text('a')).toBeUndefined();
  });

  it('applies new readers without waiting for a slow document, and to that one too', async (context) => {
    const { pages, start, text } = await wiki(context);
    const [sync, { open, load }] = [start(), gate()];
    pages.set('a', { text: 'one' });
    await sync.run();
    pages.set('slow', { text: 'two', load });
    await sync.check();
    expect(await text('a')).toBe('one');

    for (const page of pages.values()) page.access = [['group:hr']];
    await sync.check();
    expect(await text('a')).toBeUndefined();
    open();
    await sync.settled();
    expect(await text('slow')).toBeUndefined();
  });

  it('keeps the old text when a fetch fails, goes on, and tries again', async (context) => {
    const { pages, start, report, text } = await wiki(context);
    const sync = start();
    pages.set('a', { text: 'old' });
    await sync.run();
    pages
      .set('a', { text: 'new', load: () => Promise.reject(new Error('timed out')) })
      .set('b', { text: 'two' });
    await sync.run();
    expect([await text('a'), await text('b')]).toEqual(['old', 'two']);
    expect((await report())?.failed).toEqual([{ path: 'a', reason: 'timed out' }]);
    pages.set('a', { text: 'new' });
    await sync.run();
    expect([await text('a'), (await report())?.failed]).toEqual(['new', []]);
  });

  it('stops reporting a failed fetch once there is nothing to fetch', async (context) => {
    const { pages, start, report } = await wiki(context);
    const sync = start();
    pages.set('a', { text: 'old' });
    await sync.run();
    pages.set('a', { text: 'new', load: () => Promise.reject(new Error('timed out')) });
    await sync.run();
    pages.set('a', { text: 'old' });
    await sync.run();
    expect((await report())?.failed).toEqual([]);
  });

  it('resumes where an interrupted sync stopped', async (context) => {
    const { pages, state, start, text } = await wiki(context);
    const stop = new AbortController();
    pages
      .set('a', { text: 'one' })
      .set('b', { text: 'two', load: async () => stop.abort() })
      .set('c', { text: 'three' });
    await start(stop.signal).run();
    expect(await text('c')).toBeUndefined();
    await start().run();
    expect([state.loads, await text('c')]).toEqual([['a', 'b', 'c'], 'three']);
  });
});

describe('a watched folder', () => {
  it('reports each file that it skips, and indexes the rest', async ({ onTestFinished }) => {
    const folder = scratchFolder({
      'good.md': 'The otter policy.',
      'broken.docx': 'not a zip',
      'old.doc': 'x',
      'empty.txt': '',
      '~$lock.docx': 'x',
      'unclosed.md': '---\nreaders: [hr]\nThe otter salaries.',
      'secret/.access.yaml': 'readers: [hr]',
      'secret/plan.md': 'The otter plan.',
    });
    symlinkSync(join(folder, 'secret/plan.md'), join(folder, 'link.md'));
    const kb = await startKb({ KB_DOCS_DIR: folder });
    onTestFinished(kb.stop);
    await kb.indexed();

    const { sources } = (await kb.api('GET /sources')).body as { sources: [{ skipped: object[] }] };
    expect(await kb.paths('otter')).toEqual(['good.md']);
    expect(sources).toMatchObject([{ name: 'folder', documents: 2, added: 2, skipped_count: 5 }]);
    expect(Object.fromEntries(sources[0].skipped.map(Object.values))).toEqual({
      'broken.docx': expect.stringContaining('damaged'),
      'old.doc': expect.stringContaining('Save it as .docx'),
      'empty.txt': 'It is empty.',
      'unclosed.md': expect.stringContaining('front matter'),
      'link.md': expect.stringContaining('link'),
    });
  });

  it('keeps everything while the folder is away, and nothing once it is not configured', async ({
    onTestFinished,
  }) => {
    const [KB_DOCS_DIR, KB_DATA_DIR] = [
      scratchFolder({ 'a.md': 'The otter policy.' }),
      scratchFolder(),
    ];
    const kb = await startKb({ KB_DOCS_DIR, KB_DATA_DIR });
    onTestFinished(kb.stop);
    await kb.indexed();
    rmSync(KB_DOCS_DIR, { recursive: true });
    await expect
      .poll(() => kb.api('GET /sources'), patiently)
      .toMatchObject({ body: { sources: [{ error: expect.stringContaining('ENOENT') }] } });
    expect(await kb.paths('otter')).toEqual(['a.md']);
    await kb.stop();

    const without = await startKb({ KB_DATA_DIR });
    onTestFinished(without.stop);
    expect(await without.paths('otter')).toEqual([]);
  });

  it('keeps nothing once the last replica that had it configured stops', async ({
    onTestFinished,
  }) => {
    const KB_DATA_DIR = scratchFolder();
    const old = await startKb({ KB_DATA_DIR, KB_DOCS_DIR: scratchFolder({ 'a.md': 'An otter.' }) });
    onTestFinished(old.stop);
    await old.indexed();
    const next = await startKb({ KB_DATA_DIR });
    onTestFinished(next.stop);
    expect(await next.paths('otter')).toEqual(['a.md']);
    await old.stop();

    await expect.poll(() => next.paths('otter'), patiently).toEqual([]);
  });

  it.for(stores)(
    'stays right with two replicas on %s, and when the first stops',
    async (kind, context) => {
      const files = Object.fromEntries(
        Array.from({ length: 20 }, (_, n) => [`${n}.md`, `Otter rule r${n}.`]),
      );
      const env = { ...(await emptyStore(context, kind)), KB_DOCS_DIR: scratchFolder(files) };
      const first = await startKb(env);
      context.onTestFinished(first.stop);
      const second = await startKb(env);
      context.onTestFinished(second.stop);
      expect(await second.indexed()).toMatchObject({ index: { documents: 20 } });
      expect(await second.paths('r7')).toEqual(['7.md']);

      writeFileSync(join(env.KB_DOCS_DIR, '7.md'), '---\nreaders: hr\n---\nOtter rule r7.');
      await expect.poll(() => second.paths('r7'), patiently).toEqual([]);
      expect(await first.paths('r7')).toEqual([]);
      await first.stop();
      writeFileSync(join(env.KB_DOCS_DIR, 'new.md'), 'The heron rule.');
      await expect.poll(() => second.paths('heron'), patiently).toEqual(['new.md']);
    },
  );
});
