import type { ApiClient } from '@kb/server-kit';
import { z } from 'zod';
import type { Principal } from '../../domain/access.ts';
import { memoised } from '../wiki.ts';

/** Redmine makes this built-in role first, and lists it nowhere. */
const NON_MEMBER_ROLE = 1;

const withId = z.object({ id: z.number() });
const user = withId.extend({ login: z.string(), mail: z.string().nullish() });
const membership = z.object({
  user: withId.optional(),
  group_non_member: withId.optional(),
  roles: z.array(withId),
});
const role = z.object({ role: z.object({ permissions: z.array(z.string()) }) });
const project = z.object({ project: z.object({ is_public: z.boolean() }) });

/** Who may read a project's wiki, for the length of one listing. */
export function projectReaders(
  api: ApiClient,
  matchBy: 'login' | 'email',
  signal: AbortSignal,
): (projectPath: string) => Promise<Principal[]> {
  async function all<Row>(path: string, name: string, row: z.ZodType<Row>): Promise<Row[]> {
    const page = z
      .looseObject({ total_count: z.number() })
      .transform((body) => ({ total: body.total_count, rows: body[name] }))
      .pipe(z.object({ total: z.number(), rows: z.array(row) }));
    const found: Row[] = [];
    for (;;) {
      const query = { limit: 100, offset: found.length };
      const { rows, total } = await api.get(path, page, { query, signal });
      found.push(...rows);
      if (rows.length === 0 || found.length >= total) return found;
    }
  }

  // The list holds active accounts only, so a locked member drops out.
  let activeUsers: Promise<z.output<typeof user>[]> | undefined;
  const opensWiki = memoised(async (id) => {
    const { permissions } = (await api.get(`/roles/${id}.json`, role, { signal })).role;
    return permissions.includes('view_wiki_pages');
  });

  return async (projectPath) => {
    const users = await (activeUsers ??= all('/users.json', 'users', user));
    const { is_public } = (await api.get(`${projectPath}.json`, project, { signal })).project;
    // A group's members are listed one by one as well, with the roles that they inherit.
    const members = await all(`${projectPath}/memberships.json`, 'memberships', membership);
    const rolesOf = new Map(members.map((member) => [member.user?.id, member.roles]));
    const outsiders = members.find((member) => member.group_non_member)?.roles ?? [
      { id: NON_MEMBER_ROLE },
    ];

    const readers: Principal[] = [];
    for (const { id, login, mail } of users) {
      const roles = rolesOf.get(id) ?? (is_public ? outsiders : []);
      const opened = await Promise.all(roles.map((each) => opensWiki(String(each.id))));
      if (!opened.includes(true)) continue;
      if (matchBy === 'login') readers.push(`username:${login}`, `username:${login.toLowerCase()}`);
      else if (mail) readers.push(`email:${mail}`);
    }
    return readers;
  };
}
