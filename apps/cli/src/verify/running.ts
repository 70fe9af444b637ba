import type { Checks } from '@kb/runtime';
import type { Servers, Target } from './target.ts';

export function demoModeChecks({ url }: Target, { mode }: Servers): Checks {
  return {
    async gateway() {
      if (mode !== 'production') throw new Error(`It runs with KB_MODE=${mode}.`);
      return 'It runs in production mode.';
    },
    // The request names no account, so not even a demo issues a token for it.
    async 'sign-in with no password'() {
      const { status } = await fetch(`${url}/demo/token`, { method: 'POST', redirect: 'manual' });
      if (status !== 404) throw new Error(`/demo/token answered ${status}, and must not exist.`);
      return 'There is none.';
    },
  };
}

export function toolLockChecks({ servers }: Servers): Checks {
  const check = async (server: Servers['servers'][number]): Promise<string> => {
    const { health, lock_checked, quarantined, running_version } = server;
    if (health === 'off') return 'It is not approved, and gets no traffic.';
    if (!lock_checked) throw new Error(`Its tools could not be read. It is ${health}.`);
    if (quarantined.length > 0)
      throw new Error(quarantined.map(({ tool, reason }) => `${tool}: ${reason}.`).join(' '));
    return `Version ${running_version} matches the lock.`;
  };
  return Object.fromEntries(servers.map((server) => [server.name, () => check(server)]));
}
