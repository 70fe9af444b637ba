import { openTestRedmine, type Relay, startRelay, type TestRedmine } from '@kb/testkit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import type { TestKb } from '../../test-kb.ts';
import { describeSourceContract, patiently, search, startKbServer } from '../source-contract.ts';

let redmine: TestRedmine;
let relay: Relay;
beforeAll(async () => {
  redmine = await openTestRedmine();
  relay = await startRelay(redmine.url);
});
afterAll(() => Promise.all([relay.close(), redmine.close()]));

const env = (more = {}) => ({
  REDMINE_URL: relay.url,
  REDMINE_API_KEY: redmine.apiKey,
  REDMINE_WIKI_PROJECTS: redmine.project,
  ...more,
});
const admin = (...call: Parameters<TestRedmine['admin']>) => redmine.admin(...call);
const pagePath = (name: string) =>
  `/projects/${redmine.project}/wiki/${encodeURIComponent(name)}.json`;
const put = (name: string, text: string) => admin('PUT', pagePath(name), { wiki_page: { text } });
const updateProject = (project: object) =>
  admin('PUT', `/projects/${redmine.project}.json`, { project });

describeSourceContract('A Redmine wiki', {
  env,
  put,
  remove: (name) => admin('DELETE', pagePath(name)),
  async addReader() {
    const { id, login } = await redmine.addUser();
    const membership = await redmine.addMember(id);
    return {
      reader: { username: login },
      revoke: () => admin('DELETE', `/memberships/${membership}.json`),
    };
  },
  remote: {
    relay: () => relay,
    listing: /wiki\/index\.json/,
    permissions: /memberships\.json/,
    text: /wiki\/(?!index)/,
    secrets: () => [redmine.apiKey],
  },
});

describe('A Redmine wiki', () => {
  let server: TestKb;
  const expectHits = (count: number, email: string) =>
    expect.poll(() => search(server, '住宿', { email }), patiently).toHaveLength(count);
  async function addMember() {
    const user = await redmine.addUser();
    await redmine.addMember(user.id);
    await expectHits(1, user.mail);
    return user;
  }

  beforeAll(async () => {
    await put(
      '差旅_标准',
      'h1. 差旅标准\n\n{{toc}}\n\nh2. 住宿\n\n|_. 城市 |_. 上限 |\n| 上海 | 600 元 |\n\n见[[Expenses|报销制度]]。',
    );
    relay.rewrite(
      ({ searchParams }) => searchParams.has('limit') && searchParams.set('limit', '2'),
    );
    server = await startKbServer(env({ REDMINE_MATCH_BY: 'email' }));
  });
  afterAll(() => server.stop());

  it('reads Textile, and links back to the page', async () => {
    const { mail: email } = await addMember();
    const [hit] = await search(server, '住宿', { email });
    const { data, text } = await server.call('get_doc', { source_id: hit!.source_id }, { email });

    expect(hit).toMatchObject({ title: '差旅标准', path: `${redmine.project}/差旅_标准` });
    expect(data.text).toMatch(/上海.*600 元[^]*见报销制度。/);
    expect(data.text).not.toContain('toc');
    expect(text + JSON.stringify(data)).toContain(
      relay.url + pagePath('差旅_标准').replace('.json', ''),
    );
  });

  it('follows membership through a group', async () => {
    const { id, login, mail } = await redmine.addUser();
    const group = await admin('POST', '/groups.json', { group: { name: login, user_ids: [id] } });
    onTestFinished(() => admin('DELETE', `/groups/${group.id}.json`));
    await redmine.addMember(group.id);
    await expectHits(1, mail);
    await admin('DELETE', `/groups/${group.id}/users/${id}.json`);

    await expectHits(0, mail);
  });

  it('drops a member whose account is locked', async () => {
    const { id, mail } = await addMember();
    await admin('PUT', `/users/${id}.json`, { user: { status: 3 } });

    await expectHits(0, mail);
  });

  it("opens a public project to Redmine's other users, until it is made private", async () => {
    const { mail } = await redmine.addUser();
    await updateProject({ is_public: true });
    await expectHits(1, mail);
    await expectHits(0, 'no-account@example.test');
    await updateProject({ is_public: false });

    await expectHits(0, mail);
  });

  it('denies a member whose role may not view the wiki', async () => {
    const { mail } = await addMember();
    relay.fail(/roles/, { status: 200, body: '{"role": {"permissions": ["view_issues"]}}' });
    onTestFinished(relay.reset);

    await expectHits(0, mail);
  });

  it('forgets a wiki that is switched off', async () => {
    const { mail } = await addMember();
    await updateProject({ enabled_module_names: ['issue_tracking'] });

    await expectHits(0, mail);
  });
});
