import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@modelcontextprotocol/client';
import { z } from 'zod';

/** A longer wait is a day's limit, which is better reported than sat out. */
const passing = z.object({
  'kb-assistant/failure': z.object({ retry_after_seconds: z.number().positive().max(60) }),
});

/** Makes a client wait out the gateway's limit on calls a minute, which a long list would fail on. */
export function patient<C extends Pick<Client, 'callTool'>>(client: C): C {
  const callOnce = client.callTool.bind(client);
  const callTool: Client['callTool'] = async (...call) => {
    for (;;) {
      const result = await callOnce(...call);
      const failure = passing.safeParse(result._meta).data?.['kb-assistant/failure'];
      if (!failure) return result;
      await sleep(failure.retry_after_seconds * 1000);
    }
  };
  return Object.assign(client, { callTool });
}
