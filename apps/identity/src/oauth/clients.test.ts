import { join } from 'node:path';
import { scratchFolder } from '@kb/testkit';
import { decodeJwt } from 'jose';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../clock.ts';
import { CALLBACK, newBrowser, register, testClient } from '../testing/client.ts';
import { type Deployment, startDeployment } from '../testing/deployment.ts';
import { skip } from '../testing/time.ts';

// A metadata document must be at a public address, which no test has. The guard has its own tests.
const documents = vi.hoisted(() => new Map<string, object>());
vi.mock('./public-fetch.ts', () => ({
  fetchPublic: async (url: string) => Response.json(documents.get(url) ?? {}),
}));

const machineToken = ({ send }: Deployment, form: Record<string, string>) =>
  send('/oauth/token', {
    method: 'POST',
    body: new URLSearchParams({ grant_type: 'client_credentials', ...form }),
  });

describe('dynamic registration', () => {
  test('a client cannot choose its id, or pass for a registered one', async () => {
    const identity = await startDeployment();
    const { body } = await register(identity, {
      client_id: 'assistant',
      client_name: 'KB Assistant',
    });
    const client = testClient(identity, body);
    const consent = await (await client.authorize(newBrowser())).press('engineer');
    expect(consent.text).toContain('The app chose this name itself');

    const { body: tokens } = await client.redeem(await consent.press('allow'));
    expect(decodeJwt(tokens.access_token).client_id).toBe(body.client_id);
    expect(body.client_id).not.toBe('assistant');
  });

  test('a client cannot give itself a machine account or the admin scope', async () => {
    const identity = await startDeployment();
    const { body } = await register(identity, {
      grant_types: ['authorization_code', 'client_credentials'],
      token_endpoint_auth_method: 'client_secret_post',
    });
    const { client_id, client_secret } = body;
    expect((await machineToken(identity, { client_id, client_secret })).status).toBe(400);

    const { body: tokens } = await testClient(identity, body).signIn('admin', {
      scope: 'kb:read admin',
    });
    expect(tokens.scope).toBe('kb:read');
  });

  test('a client is not granted a scope that the registry keeps for other clients', async () => {
    const identity = await startDeployment();
    const client = testClient(identity, (await register(identity)).body);
    const picker = await client.authorize(newBrowser(), { scope: 'kb:read kb:manage' });
    const consent = await picker.press('hr');
    expect(consent.text).not.toContain('collections');
    expect((await client.redeem(await consent.press('allow'))).body.scope).toBe('kb:read');
  });

  test('a client that registered with one scope can step up to another', async () => {
    const identity = await startDeployment();
    const { body } = await register(identity, { scope: 'kb:read vendor-specific' });
    const { body: tokens } = await testClient(identity, body).signIn('it', {
      scope: 'kb:read hr:read',
    });
    expect(tokens.scope).toBe('kb:read hr:read');
  });

  test('redirects go to HTTPS, loopback or an app, and the person is told which', async () => {
    const identity = await startDeployment();
    for (const unsafe of [
      'http://app.example/cb',
      'javascript:alert(1)',
      'https://app.example/#x',
    ]) {
      expect((await register(identity, { redirect_uris: [unsafe] })).status).toBe(400);
    }
    for (const [redirect_uri, told] of [
      ['https://app.example/cb', 'Access goes to app.example'],
      ['editor://oauth/callback', 'Access goes to editor://'],
      ['http://localhost:1/cb', 'a program on this computer'],
    ] as const) {
      const { body } = await register(identity, { redirect_uris: [redirect_uri] });
      const picker = await testClient(identity, { ...body, redirect_uri }).authorize(newBrowser());
      expect((await picker.press('hr')).text).toContain(told);
    }
  });

  test('a client that nobody consented to is forgotten, and one in use is kept', async () => {
    const identity = await startDeployment();
    const unused = testClient(identity, (await register(identity)).body);
    const used = testClient(identity, (await register(identity)).body);
    await used.signIn('engineer');

    skip(31 * DAY);
    expect((await unused.authorize(newBrowser())).text).toContain('This app is not known here');
    expect((await used.signIn('engineer')).status).toBe(200);
  });
});

describe('client ID metadata documents', () => {
  const client_id = 'https://editor.example/client.json';
  const document = { client_id, client_name: 'Editor', redirect_uris: [CALLBACK] };

  test("the document's address is the client id, and its host is shown", async () => {
    documents.set(client_id, document);
    const client = testClient(await startDeployment(), { client_id });
    const consent = await (await client.authorize(newBrowser())).press('engineer');
    expect(consent.text).toContain('Connect Editor? Published by editor.example.');

    const { body } = await client.redeem(await consent.press('allow'));
    expect(decodeJwt(body.access_token).client_id).toBe(client_id);
    expect((await client.refresh(body.refresh_token)).status).toBe(200);
  });

  test('a document that claims another id is refused', async () => {
    documents.set(client_id, { ...document, client_id: 'assistant' });
    const page = await testClient(await startDeployment(), { client_id }).authorize(newBrowser());
    expect(page.text).toContain('does not match');
  });

  test('KB_UNLISTED_CLIENTS=registration stops offering them, so that clients register', async () => {
    const identity = await startDeployment({ KB_UNLISTED_CLIENTS: 'registration' });
    const { body } = await identity.send('/.well-known/oauth-authorization-server');
    expect(body).not.toHaveProperty('client_id_metadata_document_supported');
    expect((await register(identity)).status).toBe(201);
  });

  test('KB_UNLISTED_CLIENTS=refuse shuts out these and registrations, past ones too', async () => {
    documents.set(client_id, document);
    const before = await startDeployment();
    const { body: registered } = await register(before);
    const identity = await startDeployment({ ...before.env, KB_UNLISTED_CLIENTS: 'refuse' });

    expect((await register(identity)).status).toBe(404);
    for (const own of [{ client_id }, registered]) {
      const page = await testClient(identity, own).authorize(newBrowser(), { resource: undefined });
      expect(page.text).toContain('This app is not known here');
    }
  });
});

describe('KB_CLIENTS_FILE', () => {
  const client_secret = 's'.repeat(32);
  const yaml = `
    clients:
      - { id: portal, name: Staff portal, redirect_uris: ['${CALLBACK}'], scopes: [kb:read] }
    machines:
      - { id: docs-ci, name: Docs pipeline, secret_env: DOCS_CI_SECRET, scopes: [kb:read, tickets:read] }`;

  function start() {
    vi.stubEnv('DOCS_CI_SECRET', client_secret);
    onTestFinished(() => void vi.unstubAllEnvs());
    return startDeployment({ KB_CLIENTS_FILE: join(scratchFolder({ 'c.yaml': yaml }), 'c.yaml') });
  }

  test('a listed client gets no more than its scopes', async () => {
    const client = testClient(await start(), { client_id: 'portal' });
    const { body } = await client.signIn('hr', { scope: 'kb:read hr:read' });
    expect(decodeJwt(body.access_token)).toMatchObject({ client_id: 'portal', scope: 'kb:read' });
  });

  test('a pipeline gets a machine token by client credentials, until it is blocked', async () => {
    const identity = await start();
    const own = { client_id: 'docs-ci', client_secret };
    const { body } = await machineToken(identity, own);
    expect(decodeJwt(body.access_token)).toMatchObject({
      sub: 'docs-ci',
      kind: 'machine',
      sign_in: 'client_credentials',
      aud: `${identity.origin}/mcp`,
      scope: 'kb:read tickets:read',
    });
    expect((await machineToken(identity, { ...own, scope: 'kb:read hr:read' })).body.scope).toBe(
      'kb:read',
    );
    expect((await machineToken(identity, { ...own, client_secret: 'guess' })).status).toBe(401);

    await identity.admin('PUT', '/blocks/docs-ci');
    expect(await identity.isActive(body.access_token)).toBe(false);
    expect((await machineToken(identity, own)).body.error_description).toContain('blocked');
  });
});
