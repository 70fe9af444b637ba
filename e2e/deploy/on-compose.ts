import { startBalancer } from '../stack/balancer.ts';
import { freePort, until } from '../stack/process.ts';
import { composeProject } from './compose.ts';
import type { Platform } from './platform.ts';
import { run, SERVICES } from './program.ts';

export async function onCompose(): Promise<Platform> {
  const first = await freePort();
  const balancer = await startBalancer(
    [first, first + 1].map((port) => `http://127.0.0.1:${port}`),
  );
  const origin = balancer.url.replace('127.0.0.1', 'localhost');
  const project = composeProject({
    COMPOSE_FILE: 'compose.yaml:deploy/drill/compose.yaml',
    DRILL_GATEWAY_PORTS: `${first}-${first + 1}`,
    KB_CANARY_IMAGE: 'kb-assistant:drill',
    KB_PUBLIC_URL: origin,
    KB_DRAIN_SECONDS: '3',
    KB_RATE_LIMIT_PER_MINUTE: '6000',
  });
  const stop = (): Promise<unknown> => Promise.all([balancer.close(), project.remove()]);
  const bothGateways = (): Promise<boolean> =>
    until('both gateways', () => Promise.resolve(balancer.ready() === 2));

  try {
    await project.up(...SERVICES);
    await bothGateways();
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    origin,
    stop,
    deployCanary(fault) {
      project.set({ DRILL_FAULT: fault });
      return project.up('--no-deps', 'kb-server-canary');
    },
    async restartInTurn() {
      const replicas = await Promise.all(SERVICES.map(project.containers));
      for (const turn of [0, 1]) {
        await run('docker', ['restart', ...replicas.flatMap((pair) => pair[turn] ?? [])]);
        await project.up('--no-deps', '--no-recreate', ...SERVICES);
        await bothGateways();
      }
    },
  };
}
