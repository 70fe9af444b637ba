import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { exportJWK, generateKeyPair, type JWK, type JWTPayload, SignJWT, UnsecuredJWT } from 'jose';
import { afterEach, expect, it, vi } from 'vitest';
import { APPROVAL_PROOF_TYPE, approvalClaims, verifyApproval } from './approval-proof.ts';
import { remoteKeySet } from './key-set.ts';
import { createTokenVerifier } from './verify-token.ts';

const issuer = 'https://assistant.example.com';
const claims = () => ({ iss: issuer, aud: 'hr', sub: 'lin', exp: Date.now() / 1000 + 3600 });
const later = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
afterEach(() => void vi.useRealTimers());

async function newKey() {
  const { publicKey, privateKey } = await generateKeyPair('ES256');
  const kid = randomUUID();
  return {
    jwk: { ...(await exportJWK(publicKey)), kid },
    sign: (own: JWTPayload = {}, header = {}) =>
      new SignJWT({ ...claims(), ...own })
        .setProtectedHeader({ alg: 'ES256', kid, typ: 'at+jwt', ...header })
        .sign(privateKey),
  };
}

function trusting(published: JWK[], peopleThrough?: string[]) {
  const site = { fetches: 0, isUp: true };
  const keys = remoteKeySet(`${issuer}/jwks`, async () => {
    site.fetches++;
    if (!site.isUp) throw new Error('down');
    return Response.json({ keys: published });
  });
  return {
    site,
    keys,
    verify: createTokenVerifier({ issuer, audience: 'hr', keys, peopleThrough }),
  };
}

const [key, stranger] = [await newKey(), await newKey()];

it.each([
  ['no token', 'no_token', async () => ''],
  ['text', 'invalid_token', async () => 'let me in'],
  ['no signature', 'invalid_token', async () => new UnsecuredJWT(claims()).encode()],
  ["a stranger's key", 'invalid_token', () => stranger.sign({}, { kid: key.jwk.kid })],
  [
    'the public key used as a shared secret',
    'invalid_token',
    () =>
      new SignJWT(claims())
        .setProtectedHeader({ alg: 'HS256', kid: key.jwk.kid })
        .sign(Buffer.from(JSON.stringify(key.jwk))),
  ],
  ['another issuer', 'invalid_token', () => key.sign({ iss: 'https://other.example.com' })],
  ['no expiry', 'invalid_token', () => key.sign({ exp: undefined })],
  ['a past expiry', 'expired_token', () => key.sign({ exp: 1 })],
  ['a start in the future', 'invalid_token', () => key.sign({ nbf: claims().exp })],
  ['groups that are no list', 'invalid_token', () => key.sign({ groups: 'hr' })],
  ['a proof of approval', 'invalid_token', () => key.sign({}, { typ: APPROVAL_PROOF_TYPE })],
])('refuses %s as %s', async (_what, code, token) => {
  await expect(trusting([key.jwk]).verify(await token())).rejects.toMatchObject({ code });
});

it.each([undefined, 'account', ['account', 'hr2']])(
  'names the audience that it expects to a token for %j',
  async (aud) => {
    await expect(trusting([key.jwk]).verify(await key.sign({ aud }))).rejects.toThrow(
      'audience hr',
    );
  },
);

it('stops accepting a remembered token the moment it expires', async () => {
  const { verify } = trusting([key.jwk]);
  later(0);
  const token = await key.sign({ exp: Date.now() / 1000 + 2 });
  expect((await verify(token)).id).toBe('lin');
  later(3);
  await expect(verify(token)).rejects.toMatchObject({ code: 'expired_token' });
});

it('frees the memory of a token that is not sent again', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const { verify } = trusting([key.jwk]);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const caller = new WeakRef(await verify(await key.sign()));
  async function isKeptAfter(seconds: number) {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + seconds * 1000);
    vi.advanceTimersByTime(seconds * 1000);
    clock.mockRestore();
    await setImmediate();
    collectGarbage();
    return caller.deref() !== undefined;
  }

  expect(await isKeptAfter(0)).toBe(true);
  expect(await isKeptAfter(11)).toBe(false);
  // A verifier that is no longer used would be collected whole.
  expect((await verify(await key.sign())).id).toBe('lin');
});

it('fetches the keys once, again for a new key, and not for each unknown one', async () => {
  const published = [key.jwk];
  const { site, verify } = trusting(published);
  later(0);
  await verify(await key.sign({ sub: 'a' }));
  await verify(await key.sign({ sub: 'b' }));
  expect(site.fetches).toBe(1);

  const next = await newKey();
  published.push(next.jwk);
  later(2);
  expect((await verify(await next.sign())).id).toBe('lin');
  for (const sub of 'abc')
    await expect(verify(await stranger.sign({ sub }))).rejects.toThrow(issuer);
  expect(site.fetches).toBe(2);
});

it('rides out an outage on cached keys, and fails closed once they are old', async () => {
  const { site, verify } = trusting([key.jwk]);
  await verify(await key.sign({ sub: 'a' }));
  site.isUp = false;
  expect((await verify(await key.sign({ sub: 'b' }))).id).toBe('b');
  later(301);
  await expect(verify(await key.sign())).rejects.toMatchObject({ code: 'keys_unavailable' });
});

it.each([
  ['untrusted_actor', {}],
  ['untrusted_actor', { act: { sub: 'kb-server' } }],
  ['machine_token', { act: { sub: 'gateway' }, kind: 'machine' }],
])('when only people through the gateway count, gives %s for %j', async (code, own) => {
  const { verify } = trusting([key.jwk], ['gateway']);
  await expect(verify(await key.sign(own))).rejects.toMatchObject({ code });
  expect((await verify(await key.sign({ act: { sub: 'gateway' } }))).actor).toBe('gateway');
});

it('takes a proof of approval for its own operation only, and never an access token', async () => {
  const operation = { person: 'lin', server: 'hr', tool: 'delete', arguments: { a: 1, b: [2] } };
  const approval = { id: 'one', approver: 'lin' };
  const trust = { issuer, keys: trusting([key.jwk]).keys };
  const proof = await key.sign(approvalClaims(operation, approval), { typ: APPROVAL_PROOF_TYPE });
  const check = (change: object, given = proof) =>
    verifyApproval(given, { ...operation, ...change }, trust);

  expect(await check({ arguments: { b: [2], a: 1 } })).toEqual(approval);
  for (const change of [{ person: 'x' }, { server: 'x' }, { tool: 'x' }, { arguments: { a: 1 } }])
    expect(await check(change)).toBeUndefined();
  expect(await check({}, await key.sign(approvalClaims(operation, approval)))).toBeUndefined();
});
