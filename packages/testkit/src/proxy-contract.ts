import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type Environment, findingsSchema } from '@kb/runtime';
import { expect, it } from 'vitest';
import { behindCompanyProxy } from './company-network.ts';
import { scratchFolder } from './scratch.ts';

/** That a built server reaches its system through a proxy and a private CA, or says what is missing. */
export function describeProxyContract(
  server: string,
  urlSetting: string,
  settings: () => Environment,
): void {
  it(`reaches ${urlSetting} through a company's proxy and CA`, async (context) => {
    const { url, env, proxyPassword, seen } = await behindCompanyProxy(
      context,
      settings()[urlSetting]?.replace(/\/(wiki\/)?$/, '') ?? '',
    );
    async function failuresWith(change: Environment): Promise<string> {
      const { stdout, stderr } = await promisify(execFile)(
        process.execPath,
        [`apps/${server}/dist/main.js`, '--check'],
        {
          env: {
            KB_MODE: 'demo',
            KB_ISSUER: url,
            KB_JWKS_URL: url,
            KB_DATA_DIR: scratchFolder(),
            KB_EMBEDDINGS: 'off',
            ...settings(),
            [urlSetting]: url,
            ...env,
            ...change,
          },
        },
      );
      expect(stdout + stderr).not.toContain(proxyPassword);
      const failures = findingsSchema.parse(JSON.parse(stdout)).filter(({ ok }) => !ok);
      return failures.map(({ message }) => message).join();
    }

    expect(await failuresWith({ NODE_EXTRA_CA_CERTS: undefined })).toContain(
      'set NODE_EXTRA_CA_CERTS',
    );
    expect(await failuresWith({ HTTPS_PROXY: env.HTTPS_PROXY.replace('kb:', 'other:') })).toContain(
      'check HTTPS_PROXY',
    );
    expect(seen).toEqual([]);
    expect(await failuresWith({})).toBe('');
    expect(seen).not.toEqual([]);
  });
}
