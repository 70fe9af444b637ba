import { describe, expect, it, onTestFinished } from 'vitest';
import type { ToolReply } from './clients.ts';
import type { Relay } from './relay.ts';
import type { TestServer } from './test-server.ts';

export interface RemoteSetUp {
  /** A new server whose adapter reaches its system through `relay`. */
  server: TestServer;
  relay: Relay;
  /** A call that reads from the system, and succeeds. */
  read: () => Promise<ToolReply>;
  /** The credential, in each form that it travels in. */
  secrets: string[];
}

/** How every adapter behaves when the system behind it does not. */
export function describeRemoteContract(name: string, start: () => Promise<RemoteSetUp>): void {
  async function checked(): Promise<RemoteSetUp> {
    const setUp = await start();
    onTestFinished(setUp.server.stop);
    onTestFinished(setUp.relay.reset);
    await expect.poll(() => setUp.server.logs.join(), { timeout: 30_000 }).toContain('"checked"');
    expect(setUp.server.logs.join()).toContain('"ok":true');
    setUp.relay.reset();
    return setUp;
  }

  describe(`${name} keeps the contract of a remote system`, () => {
    it.each(['cut', { status: 503 }] as const)('repeats a read after %j', async (fault) => {
      const { relay, read } = await checked();
      relay.fail(/^GET/, fault, 2);

      expect((await read()).isError).toBe(false);
    });

    it('waits out a short Retry-After', async () => {
      const { relay, read } = await checked();
      relay.fail(/^GET/, { status: 429, headers: { 'retry-after': '1' } }, 1);
      const startedAt = performance.now();

      expect((await read()).isError).toBe(false);
      expect(performance.now() - startedAt).toBeGreaterThan(990);
    });

    it.each(['600', new Date(Date.now() + 3_600_000).toUTCString()])(
      'passes on a long Retry-After, and sends nothing meanwhile (%#)',
      async (wait) => {
        const { relay, read } = await checked();
        relay.fail(/^GET/, { status: 429, headers: { 'retry-after': wait } }, 1);

        expect((await read()).text).toMatch(/Try again in \d{3,4} seconds/);
        relay.reset();
        expect((await read()).isError).toBe(true);
        expect(relay.seen).toEqual([]);
      },
    );

    it.each([
      [401, /should check \w+_(KEY|TOKEN)/],
      [403, /permissions of the account/],
      [302, /_URL is its final address/],
      [200, /not in the form expected/],
      [500, /Try again/],
    ])('says what to do after %d, and repeats no secret', async (status, advice) => {
      const { server, relay, read, secrets } = await checked();
      relay.fail(/^GET/, { status, body: `<html>${secrets.join(' ')}</html>` });
      const reply = await read();

      expect(reply.isError).toBe(true);
      expect(reply.text).toMatch(advice);
      for (const secret of secrets) expect(reply.text + server.logs.join()).not.toContain(secret);
    });
  });
}
