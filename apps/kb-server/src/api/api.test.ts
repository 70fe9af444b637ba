import { readFileSync } from 'node:fs';
import { scratchFolder } from '@kb/testkit';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { startKb, type TestKb } from '../test-kb.ts';

let kb: TestKb;
beforeAll(async () => {
  kb = await startKb({ KB_DOCS_DIR: scratchFolder({ 'watched.md': 'The ibis rule.' }) });
  await kb.indexed();
});
afterAll(() => kb.stop());

const push = async (...documents: object[]) =>
  (await kb.api('PUT /documents', { source: 'crm', documents })).body as {
    results: { status: string }[];
  };

it('has a rule in the registry for each route, with its scope, and no other', () => {
  const registry = parse(
    readFileSync(new URL('../../../../registry.yaml', import.meta.url), 'utf8'),
  );
  const rules = Object.entries<{ scope: string; clients?: string[] }>(
    registry.servers['kb-server'].routes,
  );
  const listed = rules.map(([key, { scope }]) => `${key.replace('*', ':id')} ${scope}`);
  const served = kb.routes.map(
    ({ contract, scope }) => `${contract.method} ${contract.path} ${scope}`,
  );

  expect(listed.toSorted()).toEqual(served.toSorted());
  // Owners' changes need no approval, so no model's client may make them.
  for (const [key, { clients }] of rules.filter(([, { scope }]) => scope === 'kb:manage'))
    expect(clients, key).toEqual(['assistant', 'kb-cli']);
});

describe('the push API', () => {
  it('needs a token with the scope', async () => {
    expect((await fetch(`${kb.origin}/api/documents`, { method: 'PUT', body: '{}' })).status).toBe(
      401,
    );
    for (const route of ['PUT /documents', 'DELETE /documents', 'GET /gaps', 'GET /sources']) {
      expect((await kb.api(route, undefined, ['kb:read'])).status).toBe(403);
    }
  });

  it('answers 400 to a body that is not JSON', async () => {
    const headers = { authorization: `Bearer ${await kb.token({ scopes: ['kb:write'] })}` };
    const request = { method: 'PUT', headers, body: '{"source":' };

    expect((await fetch(`${kb.origin}/api/documents`, request)).status).toBe(400);
  });

  it.each([
    [{ documents: [{ path: 'a', readers: 'all' }] }, /either text or base64[^]*documents\[0\]/],
    [{ documents: [{ path: 'a', text: 7 }] }, /expected string[^]*documents\[0\]\.text/],
    [{ documents: [{ path: 'a', text: 'a', readers: 'hr' }] }, /who may read[^]*\.readers/],
    [{ listing: [{ path: 'a', sha256: 'x' }], folders: [] }, /listing\[0\]\.sha256/],
    [{ listing: [] }, /at folders/],
  ])('says what is wrong with %j', async (request, cause) => {
    expect((await kb.api('PUT /documents', { source: 'crm', ...request })).body).toMatchObject({
      error: 'bad_input',
      error_description: expect.stringMatching(cause),
    });
  });

  it('takes an empty list of readers for nobody', async () => {
    await push({ path: 'sealed.md', text: 'The quokka rule.', readers: [] });
    expect(await kb.paths('quokka')).toEqual([]);
  });

  it('stores nothing from a request that does not say who may read', async () => {
    expect(
      await push({ path: 'a', text: 'gecko', readers: 'all' }, { path: 'b', text: 'gecko' }),
    ).toEqual({
      error: 'bad_input',
      error_description: expect.stringMatching(/who may read[^]*documents\[1\]\.readers/),
    });
    expect(await kb.paths('gecko')).toEqual([]);
  });

  it('adds, restricts, edits and deletes, under one id', async () => {
    const page = {
      path: 'kb/42',
      text: 'The lemur rule.',
      title: 'Lemurs',
      url: 'https://crm.example.com/42',
      readers: 'all',
    };
    const [{ source_id, status }] = (await push(page)).results;
    expect([status, (await push(page)).results[0].status]).toEqual(['added', 'unchanged']);
    expect(kb.auditEvents().slice(-2)).toMatchObject([
      { tool: 'PUT /documents', documents: [source_id] },
      { documents: [] },
    ]);
    expect((await kb.search('lemur')).hits).toMatchObject([
      { source_id, title: 'Lemurs', url: page.url },
    ]);

    const readers = [['hr', 'finance'], ['email:Ann@Example.com']];
    const ann = { groups: ['hr'], email: 'ann@example.com' };
    expect((await push({ ...page, readers })).results).toEqual([
      { path: 'kb/42', source_id, status: 'changed' },
    ]);
    expect([await kb.paths('lemur', { groups: ['hr'] }), await kb.paths('lemur', ann)]).toEqual([
      [],
      ['kb/42'],
    ]);

    expect(
      (await kb.api('DELETE /documents', { source: 'crm', paths: ['kb/42', 'other'] })).body,
    ).toEqual({ removed: ['kb/42'] });
    expect(await kb.paths('lemur', ann)).toEqual([]);
  });

  it('skips a bad file and takes the next', async () => {
    const base64 = Buffer.from('City,Limit\nLhasa,400').toString('base64');
    const { results } = await push(
      ...['a.pdf', 'b.exe', 'c.csv'].map((path) => ({ path, base64, readers: 'all' })),
    );
    expect(results.map(({ status }) => status)).toEqual(['skipped', 'skipped', 'added']);
    expect((await kb.search('Lhasa')).hits[0]?.snippet).toContain('City: Lhasa; Limit: 400');
  });

  it('keeps a restriction whose front matter is lost, until the request says that was meant', async () => {
    const page = { path: 'pay.md', readers: 'all' };
    await push({ ...page, text: '---\nreaders: hr\n---\nThe tapir rule.' });
    const documents = [{ ...page, text: 'The tapir rule.' }];
    expect((await push(...documents)).results).toMatchObject([
      { status: 'changed', reason: expect.stringContaining('hr (front matter)') },
    ]);
    expect([await kb.paths('tapir'), await kb.paths('tapir', { groups: ['hr'] })]).toEqual([
      [],
      ['pay.md'],
    ]);

    await kb.api('PUT /documents', { source: 'crm', documents, widen: true });
    expect(await kb.paths('tapir')).toEqual(['pay.md']);
  });

  it('lets no publisher open a text that they do not have', async () => {
    await push({ path: 'case.md', text: 'The okapi case.', readers: ['hr'] });
    const listing = [{ path: 'case.md' }];
    await kb.api('PUT /documents', { source: 'crm', listing, folders: [], readers: 'all' });
    await kb.api('PUT /confirmations?source=crm&confirm=opening');

    expect([await kb.paths('okapi'), await kb.paths('okapi', { groups: ['hr'] })]).toEqual([
      [],
      ['case.md'],
    ]);
  });

  it('keeps what a list of documents to keep has left out in bulk', async () => {
    const documents = [{ path: 'a.md', text: 'The eland rule.', readers: 'all' }];
    await kb.api('PUT /documents', { source: 'erp', documents });
    const { body } = await kb.api('DELETE /documents', { source: 'erp', except: [] });
    expect([body, await kb.paths('eland')]).toEqual([{ removed: ['a.md'], kept: true }, []]);

    await kb.api('PUT /documents', { source: 'erp', documents });
    expect(await kb.paths('eland')).toEqual(['a.md']);
  });

  it("cannot touch another source's documents", async () => {
    await kb.api('DELETE /documents', { source: 'folder', except: [] });
    expect(await kb.paths('ibis')).toEqual(['watched.md']);
  });
});

describe('gaps', () => {
  const gaps = async () => ((await kb.api('GET /gaps')).body as { gaps: object[] }).gaps;

  it('reports a question once three people have asked it, until a document answers it', async () => {
    for (const query of ['sabbatical length', 'Sabbatical length?', 'the sabbatical length'])
      await kb.search(query, { id: 'engineer' });
    await kb.search('sabbatical length', { id: 'service', kind: 'machine' });
    await kb.search('What is the length of a sabbatical? 13812345678', { id: 'finance' });
    await kb.search('divorce counselling', { id: 'it' });
    expect(await gaps()).toEqual([]);

    await kb.search('sabbatical length', { id: 'hr' });
    const reported = await gaps();
    expect(reported).toMatchObject([{ question: 'sabbatical length', people: 3 }]);
    expect(JSON.stringify(reported)).not.toMatch(/13812345678|engineer|divorce/);

    await push({ path: 'new.md', text: 'The length of a sabbatical is 3 months.', readers: 'all' });
    expect(await gaps()).toEqual([]);
  });
});

describe('a pushed edition', () => {
  const send = async (fields: object, source = 'policies') => {
    const documents = [{ path: 'a.md', text: 'The okapi rule.', readers: 'all', ...fields }];
    return (await kb.api('PUT /documents', { source, documents })).body.results[0];
  };
  const reportOf = async (source: string) =>
    (await kb.api('GET /sources')).body.sources.find(({ name }) => name === `push:${source}`);

  it('keeps a draft from every tool until it is published in so many words', async () => {
    const { source_id } = await send({ status: 'Draft', owners: 'hr' });
    async function reach(groups: string[]) {
      const citations = [{ source_id, quote: 'The okapi rule.' }];
      const verified = await kb.call('verify_citations', { citations }, { groups });
      const opened = await kb.call('get_doc', { source_id }, { groups });
      return [verified.data.results[0].verified, opened.text.includes('okapi')];
    }
    expect(await send({})).toMatchObject({ status: 'unchanged' });
    expect(await send({ status: 'pubished' })).toMatchObject({
      reason: expect.stringContaining('pubished'),
    });
    expect([await reach([]), await reach(['hr'])]).toEqual([
      [false, false],
      [true, true],
    ]);
    expect(await kb.paths('okapi')).toEqual([]);
    expect((await kb.api('GET /files?source=policies')).body.files).toMatchObject([
      { may_read: false },
    ]);

    expect(await send({ status: 'published' })).toEqual({
      path: 'a.md',
      source_id,
      status: 'changed',
    });
    expect(await kb.paths('okapi')).toEqual(['a.md']);
  });

  it('has its mistakes told to the sender and in the report, until the field is taken back', async () => {
    const { reason } = await send({ text: 'Tapirs.', expires: '03/04/2027' }, 'dates');
    expect(reason).toContain('either of two days');
    expect(await reportOf('dates')).toMatchObject({
      added_paths: ['a.md'],
      problems: [{ path: 'a.md', code: 'ambiguous_date', field: 'expires' }],
    });

    await send({ text: 'Tapirs.', expires: null }, 'dates');
    expect(await reportOf('dates')).toMatchObject({ changed_paths: ['a.md'], problems: [] });
  });

  it("takes a folder's settings from a listing, whose batches are reported as one change", async () => {
    const folder_settings = [{ origin: './', isDraft: true, owners: ['hr'] }];
    const listing = ['a.md', 'b.md'].map((path) => ({
      path,
      folder_settings,
      sha256: 'a'.repeat(64),
    }));
    await kb.api('PUT /documents', { source: 'tree', listing, folders: [], whole: true });
    for (const { path } of listing) {
      const sent = await send({ path, text: `Quokka ${path}`, readers: undefined }, 'tree');
      expect(sent.readers).toEqual([['group:hr']]);
    }

    expect(await reportOf('tree')).toMatchObject({ added: 2, added_paths: ['a.md', 'b.md'] });
  });
});
