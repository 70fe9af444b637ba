import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createRemoteJWKSet, decodeJwt, jwtVerify } from 'jose';
import { expect, test } from 'vitest';
import { testClient } from '../testing/client.ts';
import { json, startDeployment } from '../testing/deployment.ts';
import { skip } from '../testing/time.ts';

test('an exchanged token has one audience, only the scopes asked for, the client and the actor', async () => {
  const identity = await startDeployment();
  const { body: signedIn } = await testClient(identity).signIn('engineer');
  const { body } = await identity.exchange(signedIn.access_token, 'hr-server', 'hr:read');

  const keys = createRemoteJWKSet(new URL(`${identity.origin}/oauth/jwks`));
  const { payload } = await jwtVerify(body.access_token, keys, { typ: 'at+jwt' });
  expect(payload).toMatchObject({
    iss: identity.origin,
    aud: 'hr-server',
    sub: 'engineer',
    kind: 'person',
    scope: 'hr:read',
    client_id: 'kb-cli',
    act: { sub: 'gateway' },
    groups: ['engineering'],
    employee_number: 'E0100231',
  });
  expect(payload.exp! - payload.iat!).toBeLessThanOrEqual(60);
});

test('an exchanged token never outlives the original', async () => {
  const identity = await startDeployment();
  const original = await identity.demoToken('engineer', { expires_in: 30 });
  const { body } = await identity.exchange(original, 'kb-server', 'kb:read');
  expect(decodeJwt(body.access_token).exp).toBe(decodeJwt(original).exp);

  skip(31);
  expect((await identity.exchange(original, 'kb-server', 'kb:read')).body.error).toBe(
    'invalid_grant',
  );
  expect(await identity.isActive(original)).toBe(false);
});

test('the gateway cannot widen a token, or get one for a person who has not called it', async () => {
  const identity = await startDeployment();
  const narrow = await identity.demoToken('engineer', { scope: 'kb:read' });
  const forServer = await identity.demoToken('engineer', { audience: 'kb-server' });
  const foreign = await (await startDeployment({ KB_PUBLIC_URL: identity.origin })).demoToken('hr');
  const refusal = async (...request: [string, string, string]) =>
    (await identity.exchange(...request)).body.error;

  expect(await refusal(narrow, 'hr-server', 'hr:read')).toBe('invalid_scope');
  expect(await refusal(narrow, 'payroll', 'kb:read')).toBe('invalid_target');
  expect(await refusal(narrow, `${identity.origin}/mcp`, 'kb:read')).toBe('invalid_target');
  expect(await refusal(forServer, 'hr-server', 'hr:read')).toBe('invalid_grant');
  expect(await refusal(foreign, 'hr-server', 'hr:read')).toBe('invalid_grant');
  expect(await refusal('', 'hr-server', 'hr:read')).toBe('invalid_grant');
});

test('only the gateway may use the internal routes', async () => {
  const identity = await startDeployment();
  const wrong = [
    undefined,
    `Basic ${btoa('gateway:guess')}`,
    `Bearer ${await identity.demoToken('admin')}`,
  ];
  for (const authorization of wrong) {
    const headers = { ...(authorization && { authorization }) };
    expect((await identity.send('/internal/accounts/hr', { headers })).status).toBe(401);
  }
  expect((await identity.internal('/accounts/hr')).body).toMatchObject({
    groups: ['hr'],
    blocked: false,
  });
  expect((await identity.internal('/accounts/nobody')).status).toBe(404);
});

test('asking for a demo account that does not exist lists those that do', async () => {
  const { send } = await startDeployment();
  const { body } = await send('/demo/token', {
    method: 'POST',
    headers: json,
    body: '{"account":"enginer"}',
  });
  expect(body.error_description).toMatch(/no demo account enginer. Try one of: engineer,/);
});

test('checking a token a hundred times leaves no memory in use', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const identity = await startDeployment();
  const token = await identity.demoToken('engineer');
  async function heapAfter(checks: number) {
    for (let done = 0; done < checks; done++) expect(await identity.isActive(token)).toBe(true);
    collectGarbage();
    return process.memoryUsage().heapUsed / 2 ** 20;
  }

  const warm = await heapAfter(10);
  expect((await heapAfter(100)) - warm).toBeLessThan(10);
});
