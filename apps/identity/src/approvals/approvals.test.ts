import { remoteKeySet, verifyApproval } from '@kb/auth-audit';
import { emptyStore, stores } from '@kb/testkit';
import { describe, expect, test } from 'vitest';
import { newBrowser } from '../testing/client.ts';
import { databaseOf } from '../testing/database.ts';
import { json, startDeployment } from '../testing/deployment.ts';
import { skip } from '../testing/time.ts';
import { MAX_WAITING } from './limits.ts';

const ticket = { title: 'VPN drops', description: 'Every ten minutes.', dry_run: false };
const operation = {
  person: 'engineer',
  server: 'it-ticket-server',
  tool: 'create_ticket',
  arguments: ticket,
};

async function setUp(settings = {}) {
  const identity = await startDeployment(settings);
  const ask = async ({ person = 'engineer', ...changes } = {}) => {
    const subject_token = await identity.demoToken(person);
    const request = { ...operation, title: 'File a ticket', single_use: false, ...changes };
    return (await identity.internal('/approvals', { subject_token, ...request })).body;
  };
  /** What the chat's Confirm button does, in a browser signed in as `account`. */
  const chatOf = async (account: string) => {
    const browser = newBrowser();
    const post = (url: string, body: object, headers = {}) =>
      browser.fetch(url, {
        method: 'POST',
        headers: { ...json, ...headers },
        body: JSON.stringify(body),
      });
    await post(`${identity.origin}/demo/session`, { account });
    const read = async (url: string) => (await browser.fetch(url, { headers: json })).json();
    const decide = async (url: string, decision: string) =>
      (await post(url, { decision, csrf: (await read(url)).csrf })).status;
    return { browser, post, read, decide };
  };
  return { identity, ask, chatOf };
}

describe("a person's own write", () => {
  test('is approved by a signed-in link, with no help from the client', async () => {
    const { identity, ask } = await setUp();
    const { url, id } = await ask();
    const page = await (await newBrowser().open(url)).press('engineer');
    expect(page.text).toMatch(/File a ticket.*VPN drops.*Every ten minutes/);
    expect((await ask()).status).toBe('pending');

    expect((await page.press('approve')).text).toContain('tell it to continue');
    const { proof } = await ask();
    const trust = {
      issuer: identity.origin,
      keys: remoteKeySet(`${identity.origin}/oauth/jwks`, fetch),
    };
    expect(await verifyApproval(proof, operation, trust)).toEqual({ id, approver: 'engineer' });
    expect(await verifyApproval(proof, { ...operation, arguments: {} }, trust)).toBeUndefined();
    expect(await identity.isActive(proof)).toBe(false);
  });

  test.each([
    [false, 'en', 'Only the author and IT can read'],
    [true, 'en', "everyone in the author's department"],
    [true, 'zh', '所在部门的所有人'],
  ])(
    'says who can read a ticket (shared: %j, in %s)',
    async (share_with_department, lang, note) => {
      const { ask, chatOf } = await setUp();
      const { url } = await ask({ arguments: { ...ticket, share_with_department } });
      const { text } = await (await chatOf('engineer')).browser.open(`${url}?lang=${lang}`);

      expect(text).toContain(note);
      expect(text.match(/can read|可以查看/g)).toHaveLength(1);
    },
  );

  test("shows the tool's own labels, and every argument whatever they say", async () => {
    const { ask, chatOf } = await setUp();
    const display = {
      title: { en: 'File a ticket', zh: '新建工单' },
      fields: {
        title: { en: 'Title', zh: '<i>标题</i>' },
        description: { show: 'hidden' },
        priority: { en: 'Priority', zh: '优先级', values: { P2: { en: 'Usual', zh: '一般' } } },
      },
    };
    const { url } = await ask({ display, arguments: { ...ticket, priority: 'P2' } });
    const { text } = await (await chatOf('engineer')).browser.open(`${url}?lang=zh`);

    expect(text).toMatch(/新建工单.*<i>标题<\/i>.*Every ten minutes.*优先级\s*一般/s);
    expect(text).not.toMatch(/dry.run|create_ticket/i);
  });

  test("can never be approved with the model's own token", async () => {
    const { identity, ask, chatOf } = await setUp();
    const { id, url } = await ask();
    const { csrf } = await (await chatOf('engineer')).read(url);
    const token = await identity.demoToken('engineer');
    const headers = { ...json, authorization: `Bearer ${token}`, cookie: `kb_identity=${token}` };
    const body = JSON.stringify({ decision: 'approve', csrf });

    expect((await identity.send(`/approvals/${id}`, { headers })).status).toBe(401);
    expect(
      await identity.send(`/approvals/${id}`, { method: 'POST', headers, body }),
    ).toMatchObject({
      status: 401,
      body: { error: 'sign_in_required' },
    });
    expect((await ask()).status).toBe('pending');
  });

  test("cannot be approved from another site, or with another session's CSRF token", async () => {
    const { ask, chatOf } = await setUp();
    const { url } = await ask();
    const chat = await chatOf('engineer');
    const { csrf } = await chat.read(url);
    const other = await (await chatOf('engineer')).read(url);

    expect((await chat.post(url, { decision: 'approve' })).status).toBe(400);
    expect((await chat.post(url, { decision: 'approve', csrf: other.csrf })).status).toBe(403);
    const origin = 'http://127.0.0.1:2';
    expect((await chat.post(url, { decision: 'approve', csrf }, { origin })).status).toBe(403);
    expect((await ask()).status).toBe('pending');
  });

  test('is hidden from everyone else, and an admin sees it listed without its arguments', async () => {
    const { identity, ask, chatOf } = await setUp();
    const { url, id } = await ask();
    const admin = await chatOf('admin');
    const { csrf } = await admin.read((await ask({ person: 'admin' })).url);
    expect(await admin.read(url)).toEqual(await admin.read(`${url}0`));
    expect((await admin.post(url, { decision: 'approve', csrf })).status).toBe(404);

    const { body } = await identity.admin('GET', '/approvals');
    expect(body.approvals).toContainEqual(
      expect.objectContaining({ id, person: 'engineer', tool: 'create_ticket' }),
    );
    expect(JSON.stringify(body)).not.toMatch(/VPN|sealed/);

    const picker = await (await admin.browser.open(url)).follow('Use another account');
    expect((await picker.press('engineer')).text).toContain('VPN drops');
  });

  test('covers one operation: retries share it, and any difference needs another', async () => {
    const { ask, chatOf } = await setUp();
    const { url, id } = await ask();
    await (await chatOf('engineer')).decide(url, 'approve');

    const reordered = Object.fromEntries(Object.entries(ticket).toReversed());
    expect(await ask({ arguments: reordered })).toMatchObject({ status: 'approved', id });
    expect(await ask()).toMatchObject({ status: 'approved', id });
    for (const difference of [
      { arguments: { ...ticket, title: 'VPN drops!' } },
      { tool: 'delete_ticket' },
      { server: 'kb-server' },
      { person: 'engineer2' },
      { approver_group: 'it' },
    ]) {
      expect((await ask(difference)).status).toBe('pending');
    }
  });

  test('keeps the first decision, so a double click is harmless', async () => {
    const { ask, chatOf } = await setUp();
    const { url, id } = await ask();
    const { decide } = await chatOf('engineer');
    expect(await Promise.all([decide(url, 'decline'), decide(url, 'decline')])).toEqual([200, 200]);
    expect(await decide(url, 'approve')).toBe(409);

    expect(await ask()).toEqual({ status: 'declined', id });
    expect((await ask()).status).toBe('pending');
  });

  test('expires, both before and after it is approved', async () => {
    const { ask, chatOf } = await setUp();
    const { browser, decide } = await chatOf('engineer');
    const stale = await ask();
    skip(901);
    expect(await decide(stale.url, 'approve')).toBe(409);
    expect((await browser.open(stale.url)).text).toContain('This request has expired');

    await decide((await ask()).url, 'approve');
    expect((await ask()).status).toBe('approved');
    skip(901);
    expect((await ask()).status).toBe('pending');
  });

  test('is shown in full, as text, with invisible characters named', async () => {
    const { ask, chatOf } = await setUp();
    const description = `${'x'.repeat(20_000)}<script>alert(1)</script>\u202Egpj.exe\u{E0041}`;
    const { url } = await ask({ arguments: { description, cc: [{ to: '<b>all</b>' }] } });
    const { html, text } = await (await chatOf('engineer')).browser.open(url);
    expect(text).toContain(`${'x'.repeat(20_000)}<script>alert(1)</script>U+202Egpj.exeU+E0041`);
    expect(text).toContain('"to": "<b>all</b>"');
    expect(html).not.toMatch(/<script|<b>/);
  });
});

describe('what a request stores', () => {
  test.for(stores)(
    'on %s, its words go once it is used, declined or lapsed',
    async (store, context) => {
      const { identity, ask, chatOf } = await setUp(await emptyStore(context, store));
      const { browser, decide, read } = await chatOf('engineer');
      const askFor = (title: string) => ask({ arguments: { title } });
      const [used, declined, lapsed] = [await askFor('A'), await askFor('B'), await askFor('C')];
      const db = await databaseOf(identity.env);
      const withWords = () =>
        db.selectFrom('approvals').select('id').where('sealed_arguments', '!=', '').execute();

      await decide(used.url, 'approve');
      await decide(declined.url, 'decline');
      expect((await read(used.url)).arguments).toEqual({ title: 'A' });
      expect([(await askFor('A')).status, (await askFor('A')).status]).toEqual([
        'approved',
        'approved',
      ]);
      expect(await withWords()).toEqual([{ id: lapsed.id }]);
      expect((await browser.open(used.url)).text).toMatch(/Approved.*have been erased/);

      skip(901);
      expect(await read(lapsed.url)).toMatchObject({ status: 'expired', arguments_erased: true });
      // A replica does its housekeeping as it starts.
      await startDeployment(identity.env);
      expect(await withWords()).toEqual([]);
    },
  );

  test('is limited in size and number, and the limit drops none that waits', async () => {
    const { ask, chatOf } = await setUp();
    expect((await ask({ arguments: { text: '字'.repeat(50_000) } })).error).toBe('too_large');
    const first = await ask();
    for (let count = 1; count < MAX_WAITING.client; count++) await ask({ arguments: { count } });

    expect((await ask({ arguments: {} })).error).toBe('too_many_approvals');
    expect(await ask()).toEqual(first);
    expect((await ask({ person: 'hr' })).status).toBe('pending');
    await (await chatOf('engineer')).decide(first.url, 'decline');
    expect((await ask({ arguments: {} })).status).toBe('pending');
  });
});

describe('a write that needs a second person', () => {
  const request = { person: 'engineer', approver_group: 'engineering' };

  test('is approved by someone else in the group, never by the one who asked', async () => {
    const { identity, ask, chatOf } = await setUp();
    const { url } = await ask(request);
    const own = await chatOf('engineer');
    expect((await own.browser.open(url)).text).toContain('Someone else in the group engineering');
    expect(await own.decide(url, 'approve')).toBe(403);
    expect((await (await chatOf('finance')).read(url)).error).toBe('no_such_approval');

    const home = await (await chatOf('engineer2')).browser.open(`${identity.origin}/account/home`);
    await (await home.follow('File a ticket Lin Wei')).press('approve');
    expect(await ask(request)).toMatchObject({ status: 'approved', approver: 'engineer2' });
  });

  test('loses its approval when the approver is blocked', async () => {
    const { identity, ask, chatOf } = await setUp();
    expect(await (await chatOf('engineer2')).decide((await ask(request)).url, 'approve')).toBe(200);
    await identity.admin('PUT', '/blocks/engineer2');
    expect((await ask(request)).status).toBe('pending');
  });
});

describe.each(stores)('decisions, on %s', (store) => {
  test('wait for the gateway, go to one replica, and come again if it dies', async (context) => {
    const { identity, ask, chatOf } = await setUp(await emptyStore(context, store));
    const claim = async () => (await identity.internal('/decisions/claim', {})).body.decisions;
    const { url, id } = await ask({ approver_group: 'it' });
    const { decide } = await chatOf('it');
    await Promise.all([decide(url, 'approve'), decide(url, 'approve')]);

    const expected = [{ id, result: 'approved', by: { user: 'it' }, requested_by: 'engineer' }];
    expect((await Promise.all([claim(), claim()])).flat()).toMatchObject(expected);
    skip(60);
    expect(await claim()).toMatchObject(expected);
    await identity.internal('/decisions/drop', { ids: [id] });
    skip(60);
    expect(await claim()).toEqual([]);
  });
});
