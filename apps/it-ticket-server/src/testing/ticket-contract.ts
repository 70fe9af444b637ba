import { randomUUID } from 'node:crypto';
import type { Caller } from '@kb/auth-audit';
import type { Environment } from '@kb/runtime';
import {
  describeRemoteContract,
  scratchFolder,
  startTestServer,
  type TestServer,
} from '@kb/testkit';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import type { Person } from '../domain/ticket-system.ts';
import { itTicketServer } from '../server.ts';
import { describeCommentContract, describeRemoteCommentContract } from './comment-contract.ts';
import type { RemoteSystemUnderTest, SystemUnderTest } from './system-under-test.ts';

const draft = {
  title: 'VPN 连不上 & "more"',
  description: 'Path \\\\files\\a_b_\n\n*Tried* twice.',
};
const shared = { share_with_department: true };
const ticket = z.looseObject({ id: z.string() });
const outcome = z.object({ status: z.string(), ticket: ticket.optional() });

type Outcome = z.output<typeof outcome>;

async function file(server: TestServer, person: Person, args = {}): Promise<Outcome> {
  const reply = await server.call('create_ticket', { ...draft, dry_run: false, ...args }, person);
  return reply.isError ? { status: reply.text } : outcome.parse(reply.data);
}

async function mayRead(
  server: TestServer,
  ticket_id: unknown,
  reader: Partial<Caller>,
): Promise<boolean> {
  return !(await server.call('get_ticket', { ticket_id }, reader)).isError;
}

async function idsOf(server: TestServer, person: Person, args = {}): Promise<string[]> {
  const reply = await server.call('list_my_tickets', args, person);
  return z
    .object({ tickets: z.array(ticket) })
    .parse(reply.data)
    .tickets.map(({ id }) => id);
}

/** What the tools promise, whichever system holds the tickets. */
export function describeTicketContract(name: string, system: SystemUnderTest): void {
  describeCommentContract(name, system);

  describe(`${name} keeps the ticket contract`, () => {
    let server: TestServer;
    let replica: TestServer;
    beforeAll(async () => {
      const env = { ...system.env(), KB_DATA_DIR: scratchFolder() };
      server = await startTestServer(itTicketServer, env);
      replica = await startTestServer(itTicketServer, env);
    });
    afterAll(() => Promise.all([server.stop(), replica.stop()]));

    it.each(['P0', 'P1', 'P2'])('gives back a %s ticket as it was filed', async (priority) => {
      const person = await system.addPerson();
      const filed = await file(server, person, { priority });
      const read = await server.call('get_ticket', { ticket_id: filed.ticket?.id }, person);

      expect(filed).toMatchObject({ status: 'created', ticket: { title: draft.title, priority } });
      expect(read.data).toMatchObject({
        ticket: { ...draft, priority, status: 'open', comments: [] },
      });
    });

    it('lists only own tickets, newest first', async () => {
      const [person, other] = [await system.addPerson(), await system.addPerson()];
      const first = await file(server, person);
      await file(server, other);
      const second = await file(server, person, { title: 'Another' });

      expect(await idsOf(server, person)).toEqual([second.ticket?.id, first.ticket?.id]);
    });

    const inTeam = async (
      department: string,
      ...groups: string[]
    ): Promise<Person & Pick<Caller, 'groups'>> => ({
      ...(await system.addPerson()),
      department,
      groups,
    });

    it('shows a ticket to its author and IT, and makes it look missing to everyone else', async () => {
      const author = await inTeam('sales');
      const ticket_id = (await file(server, author)).ticket?.id;

      expect(await mayRead(server, ticket_id, author)).toBe(true);
      expect(await mayRead(server, ticket_id, await inTeam('support', 'it'))).toBe(true);
      for (const other of [await inTeam('sales'), await inTeam('it', 'admin')]) {
        const hidden = await server.call('get_ticket', { ticket_id }, other);
        expect(hidden.text).toContain('no such ticket');
        for (const missing of [`${ticket_id}999`, '../users', '1&author_id=*']) {
          expect(await server.call('get_ticket', { ticket_id: missing }, other)).toEqual(hidden);
        }
        expect(await idsOf(server, other)).toEqual([]);
        expect((await file(server, other)).status).toBe('created');
      }
    });

    it("shows a shared ticket to the author's department, until the author takes that back", async () => {
      const [author, colleague] = [await inTeam('sales'), await inTeam('sales')];
      const ticket_id = (await file(server, author, shared)).ticket?.id;

      expect((await replica.call('get_ticket', { ticket_id }, colleague)).data).toMatchObject({
        ticket: { ...draft, shared_with: 'sales' },
      });
      expect(await mayRead(server, ticket_id, await inTeam('legal'))).toBe(false);
      expect(await file(server, author)).toMatchObject({ status: 'duplicate' });
      expect(await mayRead(replica, ticket_id, colleague)).toBe(false);
    });

    it.each([undefined, 'k'])(
      'files once for ten calls on two replicas, key %j',
      async (idempotency_key) => {
        const person = await system.addPerson();
        const outcomes = await Promise.all(
          Array.from({ length: 10 }, (_, n) =>
            file(n % 2 ? server : replica, person, { idempotency_key }),
          ),
        );

        expect(outcomes.filter(({ status }) => status === 'created')).toHaveLength(1);
        expect([...new Set(outcomes.map((each) => each.ticket?.id))]).toEqual(
          await idsOf(server, person),
        );
      },
    );
  });
}

/** What they promise besides when the system is another server, with its own staff and faults. */
export function describeRemoteTicketContract(name: string, system: RemoteSystemUnderTest): void {
  describeTicketContract(name, system);
  describeRemoteCommentContract(name, system);

  describeRemoteContract(name, async () => {
    const server = await startTestServer(itTicketServer, system.env());
    const person = await system.addPerson();
    const read = (): ReturnType<TestServer['call']> => server.call('list_my_tickets', {}, person);
    return { server, read, relay: system.relay(), secrets: system.secrets() };
  });

  describe(`${name} keeps the contract of a remote ticket system`, () => {
    let server: TestServer;
    const KB_DATA_DIR = scratchFolder();
    const start = (): Promise<TestServer> =>
      startTestServer(itTicketServer, { ...system.env(), KB_DATA_DIR });
    const posts = (): string[] => system.relay().seen.filter((line) => line.startsWith('POST'));
    beforeAll(async () => {
      server = await start();
    });
    afterEach(() => system.relay().reset());
    afterAll(() => server.stop());

    it("shows the help desk's progress, but not its internal notes", async () => {
      const person = await system.addPerson();
      const ticket_id = (await file(server, person)).ticket?.id ?? '';
      for (const text of ['One', 'Internal', 'Two', 'Three']) {
        await system.comment(ticket_id, text, text !== 'Internal');
      }
      await system.resolve(ticket_id);

      expect((await server.call('get_ticket', { ticket_id }, person)).data).toMatchObject({
        ticket: {
          status: 'resolved',
          comments: [{ text: 'One' }, { text: 'Two' }, { text: 'Three' }],
        },
      });
    });

    it('keeps a confidential ticket from colleagues, even if it was shared', async () => {
      const [person, colleague] = [await system.addPerson(), await system.addPerson()];
      const ticket_id = (await file(server, person, shared)).ticket?.id ?? '';
      expect(await mayRead(server, ticket_id, colleague)).toBe(true);
      await system.makeConfidential(ticket_id);

      expect((await server.call('get_ticket', { ticket_id }, person)).isError).toBe(false);
      expect((await server.call('get_ticket', { ticket_id }, colleague)).isError).toBe(true);
    });

    it("drops other people's rows, and other keys, when the system ignores a filter", async () => {
      const person = await system.addPerson();
      await file(server, await system.addPerson());
      const own = await file(server, person);
      system.relay().rewrite(system.dropFilters);
      system.relay().fail(/^POST/, { status: 504 });

      expect(await idsOf(server, person)).toEqual([own.ticket?.id]);
      expect(await file(server, person, { title: 'Lost' })).toEqual({ status: 'unknown' });
    });

    it('files nothing for someone without an account', async () => {
      const { username = '', email = '' } = await system.addPerson();
      const lookalike = {
        id: randomUUID(),
        username: username.slice(0, -1),
        email: email.slice(0, -1),
      };

      expect((await file(server, lookalike)).status).toContain('account with your');
      expect(posts()).toEqual([]);
    });

    it('takes no id or display name for a missing username or email', async () => {
      const victim = await system.addPerson();
      const ticket_id = (await file(server, victim)).ticket?.id;
      const known = victim.username ?? victim.email ?? '';
      const impostor = { id: known, name: known };
      const refusal = expect.stringContaining('your sign-in gives no verified') as unknown;

      expect((await file(server, impostor)).status).toEqual(refusal);
      expect((await server.call('list_my_tickets', {}, impostor)).text).toEqual(refusal);
      for (const id of [ticket_id, `${ticket_id}999`])
        expect((await server.call('get_ticket', { ticket_id: id }, impostor)).text).toEqual(
          refusal,
        );
      expect(posts()).toHaveLength(1);
    });

    it('finds the ticket by its key when the connection drops after the commit', async () => {
      const person = await system.addPerson();
      system.relay().fail(/^POST/, 'cut');
      const { status, ticket: found } = await file(server, person);

      expect(status).toBe('created');
      expect(await idsOf(server, person)).toEqual([found?.id]);
      expect(posts()).toHaveLength(1);
    });

    it('says unknown until it can look, then finds the one ticket from another process', async () => {
      const person = await system.addPerson();
      system.relay().fail(/^POST/, 'cut');
      system.relay().fail(/^GET .*(issues\.json|jql)/, { status: 500 }, 2);

      expect(await file(server, person)).toEqual({ status: 'unknown' });
      expect(await file(server, person)).toEqual({ status: 'unknown' });
      const restarted = await start();
      onTestFinished(restarted.stop);
      const { status, ticket: found } = await file(restarted, person);
      expect(status).toBe('duplicate');
      expect(await idsOf(server, person)).toEqual([found?.id]);
      expect(posts()).toHaveLength(1);
    });

    it.each([500, 503, 201])('never sends a create again after an unclear %d', async (status) => {
      const person = await system.addPerson();
      system.relay().fail(/^POST/, { status, body: 'rubbish' }, 1);

      expect(await file(server, person)).toEqual({ status: 'unknown' });
      expect(await file(server, person)).toEqual({ status: 'unknown' });
      expect(posts()).toHaveLength(1);
    });

    it.each([
      [/^POST/, 400],
      [/^GET .*user/, 500],
    ])(
      'lets a request be repeated when it is certain that nothing was filed (%s %d)',
      async (when, status) => {
        const person = await system.addPerson();
        system.relay().fail(when, { status }, 1);

        expect((await file(server, person)).status).toMatch(/should check|Try again/);
        expect((await file(server, person)).status).toBe('created');
      },
    );

    it('sends a create again after a 429', async () => {
      system.relay().fail(/^POST/, { status: 429 }, 1);

      expect((await file(server, await system.addPerson())).status).toBe('created');
    });
  });
}

/** What the start-up check logs with these settings. */
export async function findingFor(env: Environment): Promise<unknown> {
  const server = await startTestServer(itTicketServer, env);
  onTestFinished(server.stop);
  const finding = (): string | undefined => server.logs.find((line) => line.includes('"checked"'));
  await expect.poll(finding, { timeout: 30_000 }).toBeDefined();
  return JSON.parse(finding() ?? '');
}
