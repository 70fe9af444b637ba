import { fileURLToPath } from 'node:url';
import { callOverHttp, type CallOptions } from '@kb/e2e/load/caller';
import { startCompany } from '@kb/e2e/load/company';
import { listingOf } from '@kb/server-kit';
import { median, printTable } from './figures.ts';
import { startPeer } from './peer.ts';
import { echoServer } from './servers/echo-server.ts';

const CALLERS = 16;
const ROUNDS = 5;

interface Contender extends Pick<CallOptions, 'revision'> {
  name: string;
  url: string;
  tool: string;
  tokens?: string[];
}

/** Each caller calls again as soon as it is answered. A failed call ends the run. */
async function drive(
  contender: Contender,
  callers: number,
  seconds: number,
): Promise<{ rate: number; median: number }> {
  const { name, url, tool, tokens = [], revision } = contender;
  const args = tool.endsWith('echo') ? { text: 'Hello' } : {};
  const times: number[] = [];
  const startedAt = performance.now();
  const loops = Array.from({ length: callers }, async () => {
    for (let now = startedAt; now < startedAt + seconds * 1000; now = performance.now()) {
      const token = tokens[times.length % tokens.length];
      const { data, text } = await callOverHttp(url, tool, args, { token, revision });
      if (!data) throw new Error(`${name} failed a call: ${text}`);
      times.push(performance.now() - now);
    }
  });
  await Promise.all(loops);
  return { rate: (1000 * times.length) / (performance.now() - startedAt), median: median(times) };
}

const built = (name: string): string =>
  fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));

/** What the gateway and the kit cost, beside a bare server and a peer gateway. */
export async function overhead(): Promise<void> {
  const { stack, people } = await startCompany({ people: 50, documents: 1 });
  let peer: Awaited<ReturnType<typeof startPeer>>;
  try {
    const bare = `${(await stack.launch(built('bare'))).origin}/mcp`;
    const endpoint = `${(await stack.launch(built('echo'))).origin}/mcp`;
    const tools = { echo: { scope: 'notes', groups: 'all' } };
    await stack.register('echo', { endpoint, tools }, { '1.0.0': listingOf(echoServer).tools });
    const tokens = await Promise.all(people.map(({ id }) => stack.token(id)));
    const ours = { url: `${stack.gateways[0]?.origin}/mcp`, tokens };
    peer = await startPeer(bare);

    const contenders = (['2026-07-28', '2025-11-25'] as const).flatMap((revision): Contender[] => [
      { name: 'Bare SDK server', url: bare, tool: 'echo', revision },
      { name: 'Gateway and kit, echo', ...ours, tool: 'echo', revision },
      { name: 'Gateway and hr-server, leave', ...ours, tool: 'get_my_leave_balance', revision },
    ]);
    if (peer) contenders.push({ ...peer, revision: '2025-11-25' });

    for (const contender of contenders) await drive(contender, CALLERS, 5);
    const runs = contenders.map((contender) => ({
      contender,
      rates: [] as number[],
      alone: [] as number[],
    }));
    // In turns, so that whatever else the machine does falls on all of them.
    for (let round = 0; round < ROUNDS; round++) {
      for (const { contender, rates, alone } of runs) {
        rates.push((await drive(contender, CALLERS, 3)).rate);
        alone.push((await drive(contender, 1, 1)).median);
      }
    }

    printTable(
      `Overhead: ${CALLERS} callers for the rate, one for the time; medians of ${ROUNDS} rounds`,
      ['Revision', 'What', 'Calls a second', 'Share of bare', 'Median, ms', 'Added, ms'],
      runs.map(({ contender: { name, revision = '' }, rates, alone }) => {
        const base = runs.find(({ contender }) => contender.revision === revision) ?? {
          rates,
          alone,
        };
        const share = median(rates) / median(base.rates);
        return [
          revision,
          name,
          median(rates),
          share,
          median(alone),
          median(alone) - median(base.alone),
        ];
      }),
    );
  } finally {
    await Promise.all([stack.stop(), peer?.stop()]);
  }
}
