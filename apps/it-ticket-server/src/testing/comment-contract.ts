import type { Caller } from '@kb/auth-audit';
import { scratchFolder, startTestServer, type TestServer } from '@kb/testkit';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { z } from 'zod';
import { itTicketServer } from '../server.ts';
import type { RemoteSystemUnderTest, SystemUnderTest } from './system-under-test.ts';

const TEXT = 'Still down: 还是连不上 & "more"\n\n*Tried* \\\\files\\a_b_';
const withTicket = z.object({
  ticket: z.object({
    id: z.string(),
    comments: z.array(z.object({ author: z.string(), text: z.string() })).default([]),
  }),
});

/** A person with a ticket of their own. */
interface Case {
  author: Partial<Caller>;
  id: string;
  /** Sends a comment as the author, and gives its status or the error's text. */
  comment: (args?: object, on?: TestServer, as?: Partial<Caller>) => Promise<string>;
  comments: () => Promise<{ author: string; text: string }[]>;
}

/** Starts two replicas on one database for the enclosing suite. */
function useReplicas(system: SystemUnderTest): {
  replica: (index: number) => TestServer;
  openCase: (args?: object) => Promise<Case>;
} {
  const servers: TestServer[] = [];
  beforeAll(async () => {
    const env = { ...system.env(), KB_DATA_DIR: scratchFolder() };
    while (servers.length < 2) servers.push(await startTestServer(itTicketServer, env));
  });
  afterAll(() => Promise.all(servers.map(({ stop }) => stop())));
  const replica = (index: number): TestServer => servers[index % 2] ?? expect.unreachable();

  async function openCase(args = {}): Promise<Case> {
    const author = { ...(await system.addPerson()), name: 'Test Person', department: 'sales' };
    const draft = { title: 'VPN', description: 'It is down.', dry_run: false, ...args };
    const filed = await replica(0).call('create_ticket', draft, author);
    const { id } = withTicket.parse(filed.data).ticket;
    return {
      author,
      id,
      async comment(more = {}, on = replica(0), as = author) {
        const sent = { ticket_id: id, text: TEXT, dry_run: false, ...more };
        const reply = await on.call('comment_on_ticket', sent, as);
        return reply.isError
          ? reply.text
          : z.object({ status: z.string() }).parse(reply.data).status;
      },
      async comments() {
        const reply = await replica(0).call('get_ticket', { ticket_id: id }, author);
        return withTicket.parse(reply.data).ticket.comments;
      },
    };
  }
  return { replica, openCase };
}

/** What `comment_on_ticket` promises, whichever system holds the tickets. */
export function describeCommentContract(name: string, system: SystemUnderTest): void {
  describe(`${name} keeps the comment contract`, () => {
    const { replica, openCase } = useReplicas(system);

    it("previews by default, then adds the same words in the person's name", async () => {
      const { comment, comments } = await openCase();

      expect(await comment({ dry_run: undefined })).toBe('preview');
      expect(await comments()).toEqual([]);
      expect(await comment()).toBe('created');
      expect(await comments()).toEqual([
        { author: expect.stringMatching(/^Test /) as unknown, text: TEXT },
      ]);
    });

    it('takes a number as people write it, but not with the prefix of something else', async () => {
      const { author, id, comment, comments } = await openCase();
      const digits = id.replace(/^.*-/, '');
      const prefix = id.includes('-') ? id.replace(/-.*/, '') : 'IT';
      const fullWidth = `${prefix}-${digits}`.replace(/./g, (character) =>
        String.fromCharCode(character.charCodeAt(0) - '!'.charCodeAt(0) + '！'.charCodeAt(0)),
      );
      const read = (ticket_id: string): ReturnType<TestServer['call']> =>
        replica(0).call('get_ticket', { ticket_id }, author);

      await comment();
      const lower = `${prefix.toLowerCase()}-${digits}`;
      for (const ticket_id of [digits, `#${digits}`, lower, `${prefix} ${digits}`, fullWidth]) {
        expect((await read(ticket_id)).data).toMatchObject({ ticket: { id } });
        expect(await comment({ ticket_id })).toBe('duplicate');
      }
      expect((await read(`SF-${digits}`)).text).toContain('no such ticket');
      expect(await comment({ ticket_id: `SF-${digits}`, text: 'Hi' })).toContain('no such ticket');
      expect(await comments()).toHaveLength(1);
    });

    it('lets the author and IT comment, a department only read, and nobody else see it', async () => {
      const { id, comment, comments } = await openCase({ share_with_department: true });
      const from = async (department: string, group: string, args = {}): Promise<string> =>
        comment(args, replica(0), { ...(await system.addPerson()), department, groups: [group] });
      const missing = await from('legal', 'admin', { ticket_id: `${id}999` });

      expect(missing).toContain('no such ticket');
      for (const dry_run of [true, false]) {
        expect(await from('legal', 'admin', { dry_run })).toBe(missing);
        expect(await from('sales', 'sales', { dry_run })).toContain('only its author');
      }
      expect(await comments()).toEqual([]);
      expect(await from('support', 'it')).toBe('created');
      expect(await comments()).toHaveLength(1);
    });

    it.each([undefined, 'k'])(
      'adds one comment for six calls on two replicas, key %j',
      async (idempotency_key) => {
        const { comment, comments } = await openCase();
        const statuses = await Promise.all(
          Array.from({ length: 6 }, (_, n) => comment({ idempotency_key }, replica(n))),
        );

        expect(statuses.toSorted()).toEqual(['created', ...Array<string>(5).fill('duplicate')]);
        expect(await comments()).toHaveLength(1);
      },
    );

    it("adds the same words again for a new key, and keeps keys apart from a ticket's", async () => {
      const { comment, comments } = await openCase({ idempotency_key: 'a' });

      expect(await comment({ idempotency_key: 'a' })).toBe('created');
      expect(await comment({ idempotency_key: 'a', text: 'Other' })).toContain('already used');
      expect(await comment({ idempotency_key: 'b' })).toBe('created');
      expect(await comments()).toHaveLength(2);
    });
  });
}

/** What it promises besides when the system is another server, whose answers can be lost. */
export function describeRemoteCommentContract(name: string, system: RemoteSystemUnderTest): void {
  describe(`${name} adds a comment once when answers are lost`, () => {
    const { replica, openCase } = useReplicas(system);
    const WRITE = /^PUT|^POST .*comment/;
    const writes = (): string[] => system.relay().seen.filter((line) => WRITE.test(line));
    beforeEach(() => system.relay().reset());
    afterEach(() => system.relay().reset());

    it('finds the comment when the connection drops after the commit', async () => {
      const { comment, comments } = await openCase();
      system.relay().fail(WRITE, 'cut');

      expect(await comment()).toBe('created');
      expect(await comment({}, replica(1))).toBe('duplicate');
      expect(await comments()).toHaveLength(1);
      expect(writes()).toHaveLength(1);
    });

    it('says unknown while it cannot look, then finds it from another replica', async () => {
      const { comment, comments } = await openCase();
      system.relay().fail(WRITE, 'cut');
      system.relay().rewrite((address) => {
        const isLookUp = writes().length > 0 && address.search !== '';
        if (isLookUp) address.pathname = '/nowhere';
      });

      expect(await comment()).toBe('unknown');
      system.relay().reset();
      expect(await comment({}, replica(1))).toBe('duplicate');
      expect(await comments()).toHaveLength(1);
    });

    it('takes no earlier comment, nor one by someone else, for the one that was lost', async () => {
      const { id, comment } = await openCase();
      await comment({ idempotency_key: 'first' });
      system.relay().fail(WRITE, { status: 504 }, 1);

      expect(await comment({ idempotency_key: 'second' })).toBe('unknown');
      await system.comment(id, TEXT, true);
      expect(await comment({ idempotency_key: 'second' })).toBe('unknown');
      expect(writes()).toHaveLength(2);
    });

    it('lets a comment be sent again when it is certain that nothing was added', async () => {
      const { comment, comments } = await openCase();
      system.relay().fail(WRITE, { status: 400 }, 1);

      expect(await comment()).toContain('should check');
      expect(await comment()).toBe('created');
      expect(await comments()).toHaveLength(1);
    });
  });
}
