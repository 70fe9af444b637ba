import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder, stores } from '@kb/testkit';
import fc from 'fast-check';
import { describe, expect, it, type TestContext } from 'vitest';
import { confirmationsRoute } from '../api/confirmations.ts';
import { folderSource } from '../sources/folder/folder.ts';
import { openTestSync } from './test-sync.ts';
import { sourcesHealth } from './warnings.ts';

const handbook = {
  'hr/.access.yaml': 'readers: [hr]',
  'hr/pay.md': 'Pay bands.',
  'hr/cases/2026.md': 'Open cases.',
  'bonus.md': '---\nreaders: [hr]\n---\nBonus pool.',
  ...Object.fromEntries(Array.from({ length: 9 }, (_, n) => [`all/${n}.md`, `Rule ${n}.`])),
};

async function watch(context: TestContext, files: object = handbook, kind = 'SQLite') {
  const root = scratchFolder(files);
  const index = await openTestSync(context, folderSource(root), kind);
  const sync = index.start();
  await sync.run();
  const at = (path: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  return {
    ...index,
    root,
    sync,
    /** Twice, since a new folder is read at its second listing. */
    poll: () => sync.run().then(sync.run),
    write: (path: string, text: string) => writeFileSync(at(path), text),
    move: (from: string, to: string) => renameSync(at(from), at(to)),
    copy: (from: string, to: string) => cpSync(at(from), at(to), { recursive: true }),
    remove: (path: string) => rmSync(join(root, path), { recursive: true }),
    confirm: (confirm: string, path = '') =>
      confirmationsRoute(index.store, index.reports).serve(
        { query: { source: 'folder', confirm, path } },
        { touch() {} },
      ),
    async readers(path: string) {
      if (await index.text(path)) return 'all';
      const groups = [];
      for (const group of ['hr', 'finance']) if (await index.text(path, group)) groups.push(group);
      return groups.join() || 'nobody';
    },
  };
}
type Folder = Awaited<ReturnType<typeof watch>>;

describe('a restriction that vanishes', () => {
  const slips: Record<string, (folder: Folder) => Promise<string> | string> = {
    'its access file is removed': ({ remove }) => (remove('hr/.access.yaml'), 'hr/cases/2026.md'),
    'its front matter is lost': ({ write }) => (write('bonus.md', 'Bonus pool, 2.'), 'bonus.md'),
    'it is moved out': ({ move }) => (move('hr/pay.md', 'all/rates.md'), 'all/rates.md'),
    'it is copied out': ({ copy }) => (copy('hr/pay.md', 'all/rates.md'), 'all/rates.md'),
    'it replaces an open file': ({ move }) => (move('hr/pay.md', 'all/1.md'), 'all/1.md'),
    'its folder is moved out': ({ move }) => (move('hr/cases', 'cases'), 'cases/2026.md'),
    'it is moved out and edited'({ remove, write }) {
      remove('hr/pay.md');
      write('all/pay.md', 'Pay bands, revised.');
      return 'all/pay.md';
    },
    async 'it is deleted, and turns up later somewhere else'({ remove, write, poll }) {
      remove('hr/pay.md');
      await poll();
      write('rates.md', 'Pay bands.');
      return 'rates.md';
    },
    async 'it is added after its access file was removed'({ remove, write, poll }) {
      remove('hr/.access.yaml');
      await poll();
      write('hr/new/layoffs.md', 'Names.');
      return 'hr/new/layoffs.md';
    },
    async 'its folder is deleted, and comes back without hidden files'({ remove, write, poll }) {
      remove('hr');
      await poll();
      write('hr/layoffs.md', 'Names.');
      return 'hr/layoffs.md';
    },
    async 'it is unreadable for a moment, while its front matter is lost'({ write, poll }) {
      write('bonus.md', '');
      await poll();
      write('bonus.md', 'Bonus pool.');
      return 'bonus.md';
    },
    async 'it is moved into a folder that has always said "all"'({ write, move, poll }) {
      write('all/.access.yaml', 'readers: all');
      await poll();
      move('hr/pay.md', 'all/pay.md');
      return 'all/pay.md';
    },
    async 'the "all" at the root is saved again'({ root, remove, write, poll }) {
      for (const text of ['readers: all', '', 'readers: all']) {
        write('.access.yaml', text);
        await poll();
        if (existsSync(join(root, 'hr/.access.yaml'))) remove('hr/.access.yaml');
      }
      return 'hr/pay.md';
    },
    'it is edited and copied out at once'({ write, copy }) {
      write('hr/pay.md', 'Pay bands, revised.');
      copy('hr/pay.md', 'all/rates.md');
      return 'all/rates.md';
    },
    async 'it is moved and renamed before it has been read'({ write, move, sync }) {
      write('hr/new/names.md', 'Names.');
      await sync.run();
      move('hr/new/names.md', 'list.md');
      return 'list.md';
    },
    async 'it is added after its folder was renamed without hidden files'({
      write,
      move,
      remove,
      poll,
    }) {
      move('hr', 'people');
      remove('people/.access.yaml');
      await poll();
      write('people/layoffs.md', 'Names.');
      return 'people/layoffs.md';
    },
    async 'it was open once, was moved in, and is moved out again'({ move, poll }) {
      move('all/1.md', 'hr/1.md');
      await poll();
      move('hr/1.md', 'one.md');
      return 'one.md';
    },
    async 'the root had said "all" before'({ remove, write, poll }) {
      write('.access.yaml', 'readers: all');
      await poll();
      remove('hr/.access.yaml');
      return 'hr/pay.md';
    },
  };

  it.for(Object.keys(slips))(
    'still holds when %s, until that is confirmed',
    async (slip, context) => {
      const folder = await watch(context);
      const path = await slips[slip]!(folder);
      await folder.poll();
      await folder.start().run();
      expect(await folder.readers(path)).toBe('hr');

      expect(await folder.confirm('opening', path)).toEqual({ source: 'folder', paths: [path] });
      await folder.poll();
      expect(await folder.readers(path)).toBe('all');
    },
  );

  const decisions: Record<string, [readers: string, (folder: Folder) => Promise<string> | string]> =
    {
      'its access file is edited': [
        'hr,finance',
        ({ write }) => (write('hr/.access.yaml', 'readers: [hr, finance]'), 'hr/pay.md'),
      ],
      'its access file says "all"': [
        'all',
        ({ write }) => (write('hr/.access.yaml', 'readers: all'), 'hr/pay.md'),
      ],
      'its front matter says "all"': [
        'all',
        ({ write }) => (write('bonus.md', '---\nreaders: all\n---\nBonus pool.'), 'bonus.md'),
      ],
      'it says "all" inside a restricted folder': [
        'hr',
        ({ write }) => (write('hr/pay.md', '---\nreaders: all\n---\nPay bands.'), 'hr/pay.md'),
      ],
      'its new folder is then given "all"': [
        'all',
        async ({ write, move, poll }) => {
          move('hr/pay.md', 'all/pay.md');
          await poll();
          write('all/.access.yaml', 'readers: all');
          return 'all/pay.md';
        },
      ],
      'it is renamed after its opening was confirmed': [
        'all',
        async ({ move, poll, confirm }) => {
          move('hr/pay.md', 'all/pay.md');
          await poll();
          await confirm('opening');
          move('all/pay.md', 'all/rates.md');
          return 'all/rates.md';
        },
      ],
      'an open file with a restricted copy is renamed': [
        'all',
        async ({ copy, move, poll }) => {
          copy('all/1.md', 'hr/1.md');
          await poll();
          move('all/1.md', 'all/one.md');
          return 'all/one.md';
        },
      ],
      'it says "all" after it was moved out': [
        'all',
        async ({ write, move, poll }) => {
          move('hr/pay.md', 'pay.md');
          await poll();
          write('pay.md', '---\nreaders: all\n---\nPay bands.');
          return 'pay.md';
        },
      ],
      'its folder is renamed, and then opened to finance': [
        'hr,finance',
        async ({ write, move, poll }) => {
          move('hr', 'people');
          await poll();
          write('people/.access.yaml', 'readers: [hr, finance]');
          return 'people/pay.md';
        },
      ],
      'it arrives in both folders at once': [
        'all',
        ({ write }) => (
          write('hr/form.md', 'A form.'),
          write('new/form.md', 'A form.'),
          'new/form.md'
        ),
      ],
      'it is added to a folder whose opening was confirmed': [
        'all',
        async ({ write, remove, poll, confirm }) => {
          write('hr/broken.docx', 'Not a zip.');
          await poll();
          remove('hr/pay.md');
          remove('hr/.access.yaml');
          await poll();
          await confirm('opening', 'hr/');
          write('hr/news.md', 'News.');
          return 'hr/news.md';
        },
      ],
    };

  it.for(Object.keys(decisions))(
    'gives way as people would expect when %s',
    async (name, context) => {
      const [folder, [readers, decide]] = [await watch(context), decisions[name]!];
      const path = await decide(folder);
      await folder.poll();

      expect(await folder.readers(path)).toBe(readers);
    },
  );

  it('is never open after any run of slips', async (context) => {
    const place = fc.constantFrom('a.md', 'hr/a.md', 'hr/sub/b.md', 'all/b.md', 'new/c.md');
    const step = fc.tuple(
      fc.constantFrom('move', 'copy', 'remove', 'unlock', 'relock', 'restart', 'poll', 'poll'),
      place,
      place,
    );
    const files = { ...handbook, 'hr/a.md': 'Secret one.', 'hr/sub/b.md': 'Secret two.' };
    const property = fc.asyncProperty(fc.array(step, { minLength: 6 }), async (steps) => {
      const folder = await watch(context, files);
      for (const [action, from, to] of [...steps, ['poll'], ['poll']]) {
        const isThere = from !== to && existsSync(join(folder.root, from ?? ''));
        if (['move', 'copy', 'remove'].includes(action) && isThere) folder[action](from, to);
        if (action === 'unlock') rmSync(join(folder.root, 'hr/.access.yaml'), { force: true });
        if (action === 'relock') folder.write('hr/.access.yaml', 'readers: [hr]');
        if (action === 'restart') folder.sync = folder.start();
        if (action !== 'poll') continue;
        await folder.sync.run();
        for (const key of (await folder.store.inventory('folder')).keys())
          expect((await folder.text(key)) ?? '').not.toContain('Secret');
      }
    });
    await fc.assert(property, { seed: 13, numRuns: 25 });
  });
});

describe('a new restriction', () => {
  it('takes effect while the parser is busy with another file', async (context) => {
    const { write, remove, sync, parser, readers } = await watch(context);
    let resume = () => {};
    const busy = new Promise<void>((resolve) => (resume = resolve));
    parser.before = () => busy;
    write('all/0.md', 'Slow.');
    await sync.check();
    write('all/1.md', '---\nreaders: [hr]\n---\nRule 1.');
    write('all/2.md', '# Rule 2\n\nreaders: [hr]');
    write('bonus.md', '---\nreaders: all\n---\nNo figures.');
    remove('all/3.md');
    await sync.check();

    const paths = ['all/1.md', 'all/2.md', 'all/3.md', 'bonus.md'];
    expect(await Promise.all(paths.map(readers))).toEqual(['hr', 'nobody', 'nobody', 'hr']);
    resume();
    await sync.settled();
    expect(await Promise.all(paths.map(readers))).toEqual(['hr', 'nobody', 'nobody', 'all']);
  });

  it('locks its folder while it is misnamed, and health says so', async (context) => {
    const { write, move, poll, readers, store, reports } = await watch(context);
    write('all/access.yaml', 'readers: [finance]');
    await poll();
    expect([await readers('all/1.md'), (await sourcesHealth(store, reports)).warnings]).toEqual([
      'nobody',
      [expect.stringContaining('nobody can read 9')],
    ]);

    move('all/access.yaml', 'all/.access.yaml');
    await poll();
    expect([await readers('all/1.md'), (await sourcesHealth(store, reports)).warnings]).toEqual([
      'finance',
      [],
    ]);
  });

  it('is waited for while a folder is still being copied in', async (context) => {
    const { write, sync, poll, readers, report } = await watch(context);
    write('board/minutes.md', 'Minutes.');
    await sync.run();
    expect([await readers('board/minutes.md'), (await report())?.pending]).toEqual(['nobody', 1]);
    write('board/.access.yaml', 'readers: finance');
    await poll();

    expect(await readers('board/minutes.md')).toBe('finance');
  });
});

describe.each(stores)('a folder that loses much of itself, on %s', (kind) => {
  const losses: Record<string, (folder: Folder) => Promise<void> | void> = {
    'is emptied': ({ remove }) => ['hr', 'all', 'bonus.md'].forEach(remove),
    'is gone': ({ remove }) => remove(''),
    'loses most files': ({ remove }) => remove('all'),
  };

  it.for(Object.keys(losses))(
    'is withheld but kept when it %s, and not read again',
    async (loss, context) => {
      const folder = await watch(context, handbook, kind);
      const { store, reports, parser, poll, readers } = folder;
      await losses[loss]!(folder);
      await poll();
      expect([await readers('all/1.md'), await store.countDocuments()]).toEqual(['nobody', 12]);
      expect((await sourcesHealth(store, reports)).warnings.join()).toContain('Withheld');

      parser.parsed.length = 0;
      for (const [path, text] of Object.entries(handbook)) {
        if (existsSync(join(folder.root, path))) continue;
        folder.write(path, text);
        if (loss !== 'is gone') await poll();
      }
      await poll();
      expect([await readers('all/1.md'), await readers('hr/pay.md')]).toEqual(['all', 'hr']);
      expect([parser.parsed, await sourcesHealth(store, reports)]).toEqual([
        [],
        { withheld: 0, warnings: [] },
      ]);
    },
  );

  it('deletes one file at once, stops when they keep going, and ends on a confirmation', async (context) => {
    const { store, remove, sync, confirm } = await watch(context, handbook, kind);
    const counts = [];
    for (let n = 0; n < 6; n++) {
      remove(`all/${n}.md`);
      await sync.run();
      counts.push(await store.countDocuments());
    }
    await confirm('deletion');

    expect([...counts, await store.countDocuments()]).toEqual([11, 10, 9, 9, 9, 9, 6]);
  });

  it('needs no confirmation when the files have only moved', async (context) => {
    const { store, reports, move, poll, readers } = await watch(context, handbook, kind);
    move('all', 'staff');
    await poll();

    expect([await readers('staff/1.md'), await store.countDocuments()]).toEqual(['all', 12]);
    expect(await sourcesHealth(store, reports)).toEqual({ withheld: 0, warnings: [] });
  });
});
