import { expect, it } from 'vitest';
import { type Access, accessChecks } from './access.ts';

function policy(toolGroups: 'all' | string[]): Access {
  const rule = { server: 'desk', name: 'triage', scope: 'desk', machines: [] };
  return {
    admins: { groups: ['admin'], machines: [] },
    permissions: [
      { ...rule, kind: 'tool', groups: toolGroups },
      { ...rule, kind: 'prompt', groups: 'all' },
    ],
  };
}

it('sees a change to a tool that has the name of a prompt', async () => {
  const since = (now: Access) =>
    accessChecks(now, { mode: 'production', servers: [] }, policy(['it']))[
      'since the last review'
    ]!(new AbortController().signal);

  expect(await since(policy(['it']))).toBe('No rule has changed.');
  await expect(since(policy('all'))).rejects.toThrow('desk triage');
});
