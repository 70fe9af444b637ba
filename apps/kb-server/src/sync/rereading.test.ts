import { emptyStore, scratchFolder, stores } from '@kb/testkit';
import { describe, expect, it, vi } from 'vitest';
import { ANY_EMPLOYEE } from '../domain/access.ts';
import { ParserError } from '../files/parser.ts';
import { folderSource } from '../sources/folder/folder.ts';
import type { Db } from '../store/engine.ts';
import { openStore } from '../store/open-store.ts';
import { documentId } from '../store/writes.ts';
import { startKb } from '../test-kb.ts';
import { openTestSync } from './test-sync.ts';

/** Leaves the store as an earlier reader would have. */
async function age(db: Db): Promise<void> {
  await db.updateTable('items').set({ reader_version: 'earlier' }).execute();
  await db.updateTable('documents').set({ text: 'As it was read.' }).execute();
}

describe.for(stores)('when the readers change, on %s', (kind) => {
  it('reads a folder again, and serves the old text to the same people meanwhile', async (context) => {
    const folder = scratchFolder({
      'hr/.access.yaml': 'readers: [hr]',
      'hr/pay.md': 'Pay is monthly.',
      'copy.md': 'Open to all.',
      'other copy.md': 'Open to all.',
      'scan.md': 'Could not be read before.',
    });
    const { db, store, start, parser, text, report } = await openTestSync(
      context,
      folderSource(folder),
      kind,
    );
    await start().run();
    await age(db);
    await store.revise(
      'folder',
      ['scan.md'],
      (item) => item && { ...item, note: 'No.', content: null },
    );

    const meanwhile: unknown[] = [];
    parser.before = async (path) => {
      if (path === 'hr/pay.md')
        meanwhile.push(await text(path, 'hr'), await text(path), await report());
    };
    await start().run();

    expect(meanwhile).toMatchObject(['As it was read.', undefined, { pending: 4, rereading: 4 }]);
    expect([await text('hr/pay.md', 'hr'), await text('hr/pay.md'), await text('scan.md')]).toEqual(
      ['Pay is monthly.', undefined, 'Could not be read before.'],
    );
    expect(await report()).toMatchObject({ pending: 0, added: 1, changed: 0 });
    const copies = await store.duplicates(
      [documentId('folder', 'copy.md')],
      await store.viewOf(ANY_EMPLOYEE),
    );
    expect(copies.map(({ path }) => path).toSorted()).toEqual(['copy.md', 'other copy.md']);

    parser.parsed.length = 0;
    await start().run();
    expect(parser.parsed).toEqual([]);
  });

  it('keeps the text of an unchanged file that takes the new reader too long', async (context) => {
    const source = folderSource(scratchFolder({ 'a.md': 'Text.' }));
    const { db, start, parser, text, report } = await openTestSync(context, source, kind);
    await start().run();
    await age(db);
    parser.before = () => Promise.reject(new ParserError('Too slow.'));
    vi.useFakeTimers({ toFake: ['performance'] });
    context.onTestFinished(() => void vi.useRealTimers());

    const sync = start();
    for (let attempt = 0; attempt < 4; attempt++) {
      await sync.run();
      vi.advanceTimersByTime(3_600_000);
    }
    expect([await text('a.md'), (await report())?.failed]).toEqual([
      'As it was read.',
      [{ path: 'a.md', reason: 'Too slow.' }],
    ]);
  });

  it('keeps a pushed text and says so, until the same file is sent again', async (context) => {
    const config = await emptyStore(context, kind);
    const kb = await startKb(config);
    context.onTestFinished(kb.stop);
    const text = '<p>Rates.</p><iframe src="rates"></iframe>';
    const documents = [
      { path: 'open.html', text, readers: 'all' },
      { path: 'restricted.html', text: `${text}.`, readers: ['hr'] },
    ];
    const push = async () => (await kb.api('PUT /documents', { source: 'crm', documents })).body;
    const sources = async () => (await kb.api('GET /sources')).body;
    await push();
    const onStop = (stop: () => unknown) =>
      context.onTestFinished(async () => {
        await stop();
      });
    await age((await openStore({ name: 'kb-server', config, onStop })).db);

    expect(await sources()).toMatchObject({ sources: [{ documents: 2, outdated_count: 2 }] });
    expect(await kb.paths('rates')).toEqual(['open.html']);
    const source_id = documentId('push:crm', 'open.html');
    expect(await push()).toMatchObject({ results: [{ source_id, status: 'changed' }, {}] });
    expect((await kb.call('get_doc', { source_id })).data).toMatchObject({ text: 'Rates.' });
    expect(await push()).toMatchObject({ results: [{ status: 'unchanged' }, {}] });
    expect(await sources()).toMatchObject({ sources: [{ outdated_count: 0, warnings_count: 2 }] });

    // Which part was not read is told only to those who may read the file.
    const { files } = (await kb.api('GET /files?source=crm')).body as { files: object[] };
    const listed = { state: 'indexed', is_outdated: false };
    expect(files).toEqual([
      {
        ...listed,
        path: 'open.html',
        may_read: true,
        source_id,
        reason: expect.stringContaining('line 1'),
      },
      {
        ...listed,
        path: 'restricted.html',
        may_read: false,
        reason: expect.not.stringContaining('line 1'),
      },
    ]);
  });
});
