import {
  openTestRedmine,
  type Relay,
  startRelay,
  startTestServer,
  type TestRedmine,
} from '@kb/testkit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { itTicketServer } from '../server.ts';
import { describeRemoteTicketContract, findingFor } from '../testing/ticket-contract.ts';

let redmine: TestRedmine;
let relay: Relay;
beforeAll(async () => {
  redmine = await openTestRedmine();
  relay = await startRelay(redmine.url);
});
afterAll(() => Promise.all([relay.close(), redmine.close()]));

const env = (more = {}) => ({
  TICKETS_SYSTEM: 'redmine',
  REDMINE_URL: relay.url,
  REDMINE_API_KEY: redmine.apiKey,
  REDMINE_KEY_FIELD: redmine.keyField,
  REDMINE_PROJECT: redmine.project,
  ...more,
});
const admin = (...call: Parameters<TestRedmine['admin']>) => redmine.admin(...call);
const update = (id: string, issue: object) => admin('PUT', `/issues/${id}.json`, { issue });

/** In a role that sees every issue and private note, so that only the adapter keeps them out. */
async function addPerson() {
  const { id, login, mail } = await redmine.addUser();
  await redmine.addMember(id);
  return { id: `subject-${id}`, username: login, email: mail, redmineId: id };
}

describeRemoteTicketContract('Redmine', {
  env,
  addPerson,
  relay: () => relay,
  secrets: () => [redmine.apiKey],
  comment: (id, notes, isPublic) => update(id, { notes, private_notes: !isPublic }),
  async resolve(id) {
    const statuses = await admin('GET', '/issue_statuses.json');
    await update(id, { status_id: statuses.find(({ name }) => name === 'Resolved').id });
  },
  makeConfidential: (id) => update(id, { is_private: true }),
  dropFilters({ searchParams }) {
    for (const filter of ['author_id', `cf_${redmine.keyField}`]) searchParams.delete(filter);
  },
});

describe('Redmine', () => {
  async function start(more = {}) {
    const server = await startTestServer(itTicketServer, env(more));
    onTestFinished(server.stop);
    onTestFinished(relay.reset);
    const file = (person: object, title = 'Help') =>
      server.call('create_ticket', { title, description: 'Please.', dry_run: false }, person);
    return { server, file };
  }

  it.each(['login', 'email'])('makes the employee the author, found by %s', async (by) => {
    const { file } = await start({ REDMINE_MATCH_BY: by });
    const { id, username, email, redmineId } = await addPerson();
    const { ticket } = (
      await file(by === 'login' ? { id, username } : { id, email: email.toUpperCase() })
    ).data;

    expect((await admin('GET', `/issues/${ticket.id}.json`)).author.id).toBe(redmineId);
  });

  it('adds a comment as a public note of the employee, and changes nothing else', async () => {
    const { server, file } = await start();
    const person = await addPerson();
    const ticket_id = (await file(person)).data.ticket.id;
    await server.call('comment_on_ticket', { ticket_id, text: 'Hi', dry_run: false }, person);

    expect(
      (await admin('GET', `/issues/${ticket_id}.json?include=journals`)).journals,
    ).toMatchObject([
      { user: { id: person.redmineId }, notes: 'Hi', private_notes: false, details: [] },
    ]);
  });

  it('reads every page of a list', async () => {
    const { server, file } = await start();
    const person = await addPerson();
    for (const title of 'abcde') await file(person, title);
    relay.rewrite(({ searchParams }) => searchParams.set('limit', '2'));

    expect((await server.call('list_my_tickets', {}, person)).data.total).toBe(5);
  });

  it('shows IT a private issue only if their own account may see it', async () => {
    const { server, file } = await start();
    const ticket_id = (await file(await addPerson())).data.ticket.id;
    const member = { ...(await addPerson()), groups: ['it'] };
    const outsider = { id: 'outsider', username: (await redmine.addUser()).login, groups: ['it'] };
    const read = (reader: object, id = ticket_id) =>
      server.call('get_ticket', { ticket_id: id }, reader);

    expect((await read(outsider)).isError).toBe(false);
    await update(ticket_id, { is_private: true });
    expect((await read(member)).isError).toBe(false);
    expect(await read(outsider)).toEqual(await read(outsider, '999999'));
  });

  it("says at start when Redmine itself shows staff each other's tickets", async () => {
    const own = await openTestRedmine();
    onTestFinished(own.close);
    const finding = () => findingFor(env({ REDMINE_PROJECT: own.project }));
    const failsFor = (role: string) => ({ ok: false, msg: expect.stringContaining(role) });
    await own.addMember((await own.addUser()).id);
    expect(await finding()).toMatchObject({ ok: true });

    await admin('PUT', `/projects/${own.project}.json`, { project: { is_public: true } });
    expect(await finding()).toMatchObject(failsFor('Non member'));
    const reporter = (await admin('GET', '/roles.json')).find(({ name }) => name === 'Reporter');
    const membership = { user_id: (await own.addUser()).id, role_ids: [reporter.id] };
    await admin('POST', `/projects/${own.project}/memberships.json`, { membership });
    expect(await finding()).toMatchObject(failsFor('Reporter'));
  });

  it('tells someone outside the project what to ask for', async () => {
    const { file } = await start();

    expect((await file({ username: (await redmine.addUser()).login })).text).toContain(
      'add you to it',
    );
  });

  it("files nothing with a key that is not an administrator's, which could not switch user", async () => {
    const { api_key } = await admin('GET', `/users/${(await addPerson()).redmineId}.json`);
    const { file } = await start({ REDMINE_API_KEY: api_key });

    expect((await file(await addPerson())).text).toContain('REDMINE_API_KEY');
    expect(relay.seen.join()).not.toContain('POST');
  });

  it.each([
    [{ REDMINE_API_KEY: 'wrong' }, 'REDMINE_API_KEY'],
    [{ REDMINE_PROJECT: 'missing' }, 'REDMINE_PROJECT'],
    [{ REDMINE_TRACKER: '999' }, 'REDMINE_TRACKER'],
    [{ REDMINE_KEY_FIELD: '999' }, 'REDMINE_KEY_FIELD'],
    [{ REDMINE_PRIORITIES: 'a,b,c' }, 'Normal, High'],
  ])('says at start what is wrong with %j', async (wrong, advice) => {
    expect(await findingFor(env(wrong))).toMatchObject({
      ok: false,
      msg: expect.stringContaining(advice),
    });
  });
});
