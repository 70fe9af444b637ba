import { decodeProtectedHeader } from 'jose';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR } from '../clock.ts';
import { testClient } from '../testing/client.ts';
import { type Deployment, startDeployment } from '../testing/deployment.ts';
import { skip } from '../testing/time.ts';

const patiently = { timeout: 30_000 };
const kidOf = (token: string) => decodeProtectedHeader(token).kid;

/** What each of the two replicas says. */
const fromBoth = async <T>(ask: () => Promise<T>) => [await ask(), await ask()];
const published = async ({ send }: Deployment): Promise<string[]> =>
  (await send('/oauth/jwks')).body.keys.map(({ kid }: { kid: string }) => kid);

test('a rotation publishes the new key before it signs, and signs nobody out', async () => {
  const identity = await startDeployment();
  const client = testClient(identity);
  const { body: before } = await client.signIn('engineer');
  const signers = () => fromBoth(async () => kidOf(await identity.demoToken('hr')));

  // The clock stands still, so the new key's turn cannot come until the test lets it.
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());
  const [oldKid, newKid] = (await identity.admin('POST', '/keys/rotate')).body.keys;
  expect(oldKid).toBe(kidOf(before.access_token));
  await expect
    .poll(() => fromBoth(() => published(identity)), patiently)
    .toEqual([
      [oldKid, newKid],
      [oldKid, newKid],
    ]);
  expect(await signers()).toEqual([oldKid, oldKid]);

  vi.setSystemTime(Date.now() + 5000);
  await expect.poll(signers, patiently).toEqual([newKid, newKid]);

  expect(await published(identity)).toEqual([oldKid, newKid]);
  expect(await fromBoth(() => identity.isActive(before.access_token))).toEqual([true, true]);
  const { body: after } = await client.refresh(before.refresh_token);
  expect(kidOf(after.access_token)).toBe(newKid);
});

test('revoking the keys ends every access token, and clients recover by refreshing', async () => {
  const identity = await startDeployment();
  const client = testClient(identity);
  const { body: before } = await client.signIn('engineer');

  await identity.admin('POST', '/keys/rotate', { revoke: true });
  await expect
    .poll(() => fromBoth(() => identity.isActive(before.access_token)), patiently)
    .toEqual([false, false]);
  const { body: after } = await client.refresh(before.refresh_token);
  expect(await identity.isActive(after.access_token)).toBe(true);
});

test('an old key is replaced unasked, and dropped once its tokens have expired', async () => {
  const first = await startDeployment();
  const [original] = await published(first);

  skip(91 * DAY);
  const later = await startDeployment(first.env);
  await expect.poll(() => published(later), patiently).toHaveLength(2);

  skip(3 * HOUR);
  const last = await startDeployment(first.env);
  await expect.poll(() => published(last), patiently).not.toContain(original);
});
