import { randomBytes } from 'node:crypto';
import { z } from 'zod';

export interface TestRedmine {
  url: string;
  apiKey: string;
  keyField: string;
  /** The identifier of a private project that was made for this test. */
  project: string;
  /** Calls the API as the administrator, and unwraps the answer: `{user: X}` gives X. */
  admin: (method: string, path: string, body?: object) => Promise<unknown>;
  /** A new account, in no project yet. */
  addUser: () => Promise<{ id: number; login: string; mail: string }>;
  /** Makes a user or a group a member, in a role that sees everything. Gives the id. */
  addMember: (principal: number) => Promise<number>;
  close: () => Promise<void>;
}

const settings = z.object({
  REDMINE_URL: z.url(),
  REDMINE_API_KEY: z.string(),
  REDMINE_KEY_FIELD: z.string(),
});
const withId = z.object({ id: z.number() });
const uniqueName = (): string => `kb-test-${randomBytes(5).toString('hex')}`;

/** A project of its own on the throw-away Redmine that `npm run test:systems` is given. */
export async function openTestRedmine(): Promise<TestRedmine> {
  const env = settings.safeParse(process.env).data;
  if (!env) {
    throw new Error(
      'Set REDMINE_URL, REDMINE_API_KEY and REDMINE_KEY_FIELD to a throw-away Redmine.',
    );
  }
  const url = env.REDMINE_URL.replace(/\/$/, '');

  const admin: TestRedmine['admin'] = async (method, path, body) => {
    const response = await fetch(url + path, {
      method,
      headers: {
        'x-redmine-api-key': env.REDMINE_API_KEY,
        'content-type': 'application/json',
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text.trim() ? Object.values(JSON.parse(text) as Record<string, unknown>)[0] : undefined;
  };

  const project = uniqueName();
  const trackers = z.array(withId).parse(await admin('GET', '/trackers.json'));
  const [manager] = z.array(withId).parse(await admin('GET', '/roles.json'));
  await admin('POST', '/projects.json', {
    project: {
      name: project,
      identifier: project,
      is_public: false,
      tracker_ids: trackers.map(({ id }) => id),
      enabled_module_names: ['issue_tracking', 'wiki'],
    },
  });
  const users: number[] = [];

  return {
    url,
    apiKey: env.REDMINE_API_KEY,
    keyField: env.REDMINE_KEY_FIELD,
    project,
    admin,
    async addUser() {
      const login = uniqueName();
      const mail = `${login}@example.test`;
      const user = { login, mail, firstname: 'Test', lastname: login, generate_password: true };
      const { id } = withId.parse(await admin('POST', '/users.json', { user }));
      users.push(id);
      return { id, login, mail };
    },
    async addMember(user_id) {
      const membership = { user_id, role_ids: [manager?.id] };
      return withId.parse(
        await admin('POST', `/projects/${project}/memberships.json`, { membership }),
      ).id;
    },
    async close() {
      await admin('DELETE', `/projects/${project}.json`);
      for (const id of users) await admin('DELETE', `/users/${id}.json`);
    },
  };
}
