import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder, stores } from '@kb/testkit';
import { describe, expect, it, type TestContext } from 'vitest';
import { ANY_EMPLOYEE } from '../domain/access.ts';
import { isInDoubt } from '../domain/edition.ts';
import { folderSource } from '../sources/folder/folder.ts';
import { withOwners } from '../sources/wiki.ts';
import { documentId } from '../store/writes.ts';
import { problemReporter } from './edition-problems.ts';
import { listOwned } from './owned.ts';
import { openTestSync } from './test-sync.ts';

const company = { groups: ['hr'], attributes: { location: { Shanghai: ['上海'], Singapore: [] } } };
const page = (matter: string, text = 'Meals cost 40.') => `---\n${matter}\n---\n${text}`;
const inGroups = (...groups: string[]) => ({ ...ANY_EMPLOYEE, groups });
/** So that a few deletions are not taken for an accident. */
const others = Object.fromEntries(Array.from({ length: 9 }, (_, n) => [`${n}.md`, `Rule ${n}.`]));

async function watch(context: TestContext, files: object, kind = 'SQLite') {
  const root = scratchFolder({ ...others, ...files });
  const index = await openTestSync(context, folderSource(root), kind);
  const { store } = index;
  const sync = index.start();
  await sync.run();
  const at = (path: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  return {
    ...index,
    sync,
    poll: () => sync.run().then(sync.run),
    write: (path: string, text: string) => writeFileSync(at(path), text),
    move: (from: string, to: string) => renameSync(at(from), at(to)),
    remove: (path: string) => rmSync(at(path)),
    /** Holds up the parser until the result is called. */
    stall() {
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      index.parser.before = () => released;
      return release;
    },
    async readers(path: string) {
      if (await index.text(path)) return 'all';
      const groups = [];
      for (const group of ['hr', 'it']) if (await index.text(path, group)) groups.push(group);
      return groups.join() || 'nobody';
    },
    edition: async (path: string, ...groups: string[]) =>
      (await store.editions(await store.viewOf(inGroups(...groups)))).get(
        documentId('folder', path),
      ),
    owned: async (...groups: string[]) =>
      Object.fromEntries(
        (await listOwned(store, inGroups(...groups), company)).map((each) => [each.path, each]),
      ),
    reported: async (...groups: string[]) =>
      (await problemReporter(store, inGroups(...groups), company))(
        'folder',
        await store.inventory('folder'),
      ),
  };
}

describe('a draft', () => {
  it.for(stores)(
    'is for those of its owners who are among its readers, on %s',
    async (kind, context) => {
      const files = {
        '.access.yaml': 'owners: it',
        'hr/.access.yaml': 'owners: [hr]\nfiles:\n  Next.CSV: {status: 草稿}',
        'hr/meals.md': page('Status: Draft'),
        'hr/next.csv': 'Meal,Limit\nLunch,50',
        'hr/shared.md': page('status: draft\nowners: it', 'Laptops.'),
        'hr/for-it.md': page('readers: it', 'Servers.'),
        'hr/narrow.md': page('status: draft\nreaders: it', 'Desks.'),
        'hr/open.md': page('status: published\nowner: Jane', 'Leave.'),
      };
      const folder = await watch(context, files, kind);

      const names = ['meals.md', 'next.csv', 'shared.md', 'for-it.md', 'narrow.md', 'open.md'];
      const readers = await Promise.all(names.map((name) => folder.readers(`hr/${name}`)));
      expect(readers).toEqual(['hr', 'hr', 'hr,it', 'it', 'nobody', 'all']);
      expect(await folder.edition('hr/meals.md')).toBeUndefined();
      expect(await folder.edition('hr/meals.md', 'hr')).toMatchObject({
        isDraft: true,
        owners: ['hr'],
      });
      const { 'hr/for-it.md': unreadable, ...rest } = await folder.owned('hr');
      expect([unreadable.mayRead, unreadable.title]).toEqual([false, undefined]);
      expect(Object.keys(rest)).toHaveLength(5);
    },
  );

  it('is for nobody without owners, and the report says so', async (context) => {
    const folder = await watch(context, { 'meals.md': page('title: Meals: 2027\nstatus: draft') });

    expect(await folder.readers('meals.md')).toBe('nobody');
    expect(await folder.reported()).toMatchObject([
      { path: 'meals.md', code: 'draft_without_owners' },
    ]);
  });

  it('is hidden before it is parsed, and its text is not published in place of a newer one', async (context) => {
    const settings = 'owners: hr\nfiles: {b.md: {status: draft}}';
    const folder = await watch(context, {
      '.access.yaml': settings,
      'a.md': 'Old.',
      'b.md': 'Rough.',
    });
    const release = folder.stall();
    folder.write('a.md', page('status: draft'));
    folder.write('b.md', 'Finished.');
    folder.write('.access.yaml', 'owners: hr');
    await folder.sync.check();
    await folder.sync.check();
    expect([await folder.readers('a.md'), await folder.readers('b.md')]).toEqual(['hr', 'hr']);

    release();
    await folder.poll();
    expect([await folder.readers('a.md'), await folder.text('b.md')]).toEqual(['hr', 'Finished.']);
  });

  it('stays one when its settings are lost, until they are written again', async (context) => {
    const folder = await watch(context, {
      'hr/.access.yaml': 'owners: hr\nstatus: draft',
      'hr/a.md': 'A.',
    });
    folder.remove('hr/.access.yaml');
    await folder.poll();
    expect(await folder.readers('hr/a.md')).toBe('hr');
    expect(await folder.reported()).toMatchObject([{ code: 'settings_kept' }]);

    folder.write('hr/.access.yaml', 'status: published');
    await folder.poll();
    expect([await folder.readers('hr/a.md'), await folder.reported()]).toEqual(['all', []]);
  });
});

describe("a folder's settings", () => {
  it('apply with no parsing, below front matter, and above it for one file', async (context) => {
    const folder = await watch(context, {
      'hr/a.md': page('effective: 2026-02-01\nreview: 2026-09-01'),
    });
    folder.parser.parsed.length = 0;
    folder.write(
      'hr/.access.yaml',
      'effective: 2026-01-01\napplies_to: {location: 上海}\nowners: hr\nfiles: {a.md: {review: 2026-12-01}}',
    );
    await folder.poll();

    expect((await folder.owned('hr'))['hr/a.md'].edition).toMatchObject({
      effective: '2026-02-01',
      review: '2026-12-01',
      appliesTo: { location: ['Shanghai'] },
      problems: [],
    });
    expect(folder.parser.parsed).toEqual([]);
    expect(await folder.report()).toMatchObject({ added: 0, changed_paths: ['hr/a.md'] });
  });

  it('do not open the folder by losing its readers, and do not shut it for good by a typo', async (context) => {
    const files = {
      'a/.access.yaml': 'readers: hr',
      'a/a.md': 'A.',
      'b/.access.yaml': 'owners: [hr',
      'b/b.md': 'B.',
    };
    const folder = await watch(context, files);
    expect(await folder.readers('b/b.md')).toBe('nobody');
    for (const name of ['a', 'b']) folder.write(`${name}/.access.yaml`, 'owners: [hr]');
    await folder.poll();

    expect([await folder.readers('a/a.md'), await folder.readers('b/b.md')]).toEqual(['hr', 'all']);
  });

  it('follow a file that is renamed, and its owner is told', async (context) => {
    const settings = (name: string, status: string) =>
      `owners: hr\nfiles: {${name}: {status: ${status}, effective: 2099-01-01}}`;
    const folder = await watch(context, {
      'hr/.access.yaml': settings('a.md', 'draft'),
      'hr/a.md': 'A.',
    });
    folder.move('hr/a.md', 'hr/b.md');
    await folder.poll();
    expect(await folder.readers('hr/b.md')).toBe('hr');
    expect(await folder.owned('hr')).toMatchObject({
      'hr/.access.yaml': { state: 'skipped', reason: expect.stringContaining('a.md') },
      'hr/b.md': { edition: { effective: '2099-01-01', problems: [{ code: 'settings_kept' }] } },
    });

    folder.write('hr/.access.yaml', settings('b.md', 'published'));
    await folder.poll();
    expect(await folder.edition('hr/b.md')).toMatchObject({ isDraft: false, problems: [] });
    expect(Object.keys(await folder.owned('hr'))).toEqual(['hr/b.md']);
  });
});

describe('problems', () => {
  it('reach the owner, and put in doubt what may not be the rule', async (context) => {
    const matters = {
      'dates.md': 'effective: 2027-02-01\nexpires: 2027-01-01',
      'day.md': 'effective: 03/04/2027',
      'egg.md': 'supersedes: hr/hen.md',
      'hen.md': 'supersedes: [/hr/egg.md]',
      'lost.md': 'supersedes: hr/gone.md',
      'office.md': 'applies_to: {location: Shangai}',
      'pay.md': 'readers: [HR]',
      'review.md': 'review: yearly',
    };
    const files = Object.entries(matters).map(([name, matter]) => [
      `hr/${name}`,
      page(matter, name),
    ]);
    const folder = await watch(context, {
      'hr/.access.yaml': 'owners: hr',
      ...Object.fromEntries(files),
    });

    const owned = Object.values(await folder.owned('hr'));
    expect(owned.map(({ edition }) => [isInDoubt(edition), ...edition.problems])).toEqual([
      [true, { code: 'expires_before_effective' }],
      [true, { code: 'ambiguous_date', field: 'effective', value: '03/04/2027' }],
      [true, { code: 'supersedes_circle', value: 'hr/hen.md' }],
      [true, { code: 'supersedes_circle', value: 'hr/egg.md' }],
      [false, { code: 'supersedes_nothing', value: 'hr/gone.md' }],
      [true, { code: 'unknown_value', field: 'location', value: 'Shangai', closest: 'Shanghai' }],
      [false, { code: 'unknown_group', field: 'readers', value: 'HR', closest: 'hr' }],
      [false, { code: 'unreadable_date', field: 'review', value: 'yearly' }],
    ]);
    expect((await folder.reported()).map(({ path }) => path).toSorted()).toEqual(
      owned.map(({ path }) => path),
    );
    expect(await folder.owned('it')).toEqual({});
  });

  it.for(stores)('know a group once someone in it has called, on %s', async (kind, context) => {
    const folder = await watch(context, { 'a.md': page('readers: [legal, Legal]') }, kind);
    expect(await folder.reported()).toHaveLength(2);

    await folder.text('a.md', 'legal');
    expect(await folder.reported()).toMatchObject([{ value: 'Legal', closest: 'legal' }]);
  });

  it('say that an office cannot be checked, if the company lists none', async (context) => {
    const { store } = await watch(context, { 'a.md': page('applies_to: {location: Shangai}') });
    const problemsOf = await problemReporter(store, ANY_EMPLOYEE, { groups: [], attributes: {} });

    expect(problemsOf('folder', await store.inventory('folder'))).toMatchObject([
      { code: 'unchecked_values', value: 'Shangai' },
    ]);
  });

  it('tell nothing of a hidden document', async (context) => {
    const folder = await watch(context, {
      'a.md': page('owners: hr\nsupersedes: [secret.md, absent.md]'),
      'secret.md': page('readers: hr2\nsupersedes: merger.md', 'Secret.'),
    });

    const problems = ['secret.md', 'absent.md'].map((value) => ({
      code: 'supersedes_nothing',
      value,
    }));
    expect(await folder.edition('a.md')).toMatchObject({ supersedes: [], problems });
    expect((await folder.owned('hr'))['a.md'].edition.problems).toEqual(problems);
    expect(JSON.stringify(await folder.reported())).not.toContain('merger');
    expect(JSON.stringify(await folder.reported('hr2'))).toContain('merger');
  });
});

describe('a file that moves', () => {
  it.for(stores)(
    'opens by its old ids, for those who may read it now, on %s',
    async (kind, context) => {
      const files = {
        'a.md': 'Meals.',
        'new.md': page('supersedes: a.md'),
        'hr/.access.yaml': 'readers: hr',
      };
      const folder = await watch(context, files, kind);
      folder.move('a.md', 'archive/b.md');
      await folder.poll();
      expect(await folder.text('a.md')).toBe('Meals.');
      expect(await folder.edition('new.md')).toMatchObject({
        supersedes: ['archive/b.md'],
        problems: [],
      });

      folder.write('archive/b.md', 'Meals, edited.');
      await folder.poll();
      folder.move('archive/b.md', 'hr/c.md');
      await folder.poll();
      expect([await folder.readers('a.md'), await folder.readers('archive/b.md')]).toEqual([
        'hr',
        'hr',
      ]);

      folder.remove('hr/c.md');
      await folder.poll();
      expect(await folder.readers('a.md')).toBe('nobody');
    },
  );

  it('is followed when it is copied first, or edited on its way', async (context) => {
    const folder = await watch(context, { 'a.md': 'Copied.', 'b.md': '# Leave\n\nTen days.' });
    folder.write('copy.md', 'Copied.');
    await folder.poll();
    folder.remove('a.md');
    folder.remove('b.md');
    folder.write('hr/b.md', '# Leave\n\nTwelve days.');
    await folder.poll();

    expect(await folder.text('a.md')).toBe('Copied.');
    expect(await folder.text('b.md')).toContain('Twelve');
  });

  it('is not looked for when its key would have survived a move', async (context) => {
    const { store } = await watch(context, {});
    const content = { title: 'Leave', updatedAt: '2026-01-01', text: 'Ten days.', passages: [] };
    const item = { path: 'Leave', version: '1', restrictions: [], fingerprint: 'same', content };
    await store.revise('wiki', ['1'], () => item);
    await store.remove('wiki', ['1']);
    await store.revise('wiki', ['2'], () => item);

    const view = await store.viewOf(ANY_EMPLOYEE);
    const found = ['1', '2'].map((key) => store.document(documentId('wiki', key), view));
    expect(await Promise.all(found)).toMatchObject([undefined, { text: 'Ten days.' }]);
  });

  it('does not lend its old id to outsiders when a restricted file takes its path', async (context) => {
    const folder = await watch(context, { 'a.md': 'Open.' });
    folder.move('a.md', 'b.md');
    await folder.poll();
    folder.write('a.md', page('readers: hr', 'Closed.'));
    await folder.poll();

    expect([await folder.text('a.md'), await folder.text('a.md', 'hr')]).toEqual([
      undefined,
      'Closed.',
    ]);
  });
});

it('reports the one file that was added, by name, when reading it outlasts a poll', async (context) => {
  const folder = await watch(context, {});
  const release = folder.stall();
  folder.write('new.md', 'New.');
  await folder.sync.check();
  await folder.sync.check();
  release();
  await folder.sync.settled();

  expect(await folder.report()).toMatchObject({ added: 1, added_paths: ['new.md'], changed: 0 });
});

it('reads the front matter of a document that an earlier version stored', async (context) => {
  const folder = await watch(context, { 'a.md': page('status: draft\nowners: hr') });
  const earlier = { statements: [], readerVersion: 'earlier' };
  await folder.store.revise('folder', ['a.md'], (item) => ({ ...item, ...earlier }));
  expect(await folder.readers('a.md')).toBe('all');

  await folder.start().run();
  expect(await folder.readers('a.md')).toBe('hr');
});

it("gives a wiki's pages the owners of their space", async (context) => {
  const root = scratchFolder({ 'HR/a.md': 'A.', 'Ops/b.md': 'B.' });
  const { store, start } = await openTestSync(
    context,
    withOwners(folderSource(root), 'hr=hr, legal; it'),
  );
  await start().run();

  const editions = await store.editions(await store.viewOf(ANY_EMPLOYEE));
  expect(
    Object.fromEntries([...editions.values()].map(({ path, owners }) => [path, owners])),
  ).toEqual({
    'HR/a.md': ['hr', 'legal'],
    'Ops/b.md': ['it'],
  });
});
