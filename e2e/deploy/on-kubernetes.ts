import { scratchFolder } from '@kb/testkit';
import { vi } from 'vitest';
import { z } from 'zod';
import { cliPath } from '../demo.ts';
import type { Platform } from './platform.ts';
import { run, SERVERS, SERVICES } from './program.ts';

export type Kubectl = (...args: string[]) => Promise<string>;

/** Always a context that was named for the purpose, never whichever is current. */
export const kubectlFor =
  (context: string): Kubectl =>
  (...args) =>
    run('kubectl', ['--context', context, '--namespace', 'kb-assistant', ...args]);

/** Installs an overlay as docs/deployment.md says to. A warning from the API server is a failure. */
export async function install(context: string, overlay: string): Promise<void> {
  const kubectl = kubectlFor(context);
  if (await kubectl('get', 'namespace', 'kb-assistant', '--ignore-not-found'))
    throw new Error(`${context} already has the namespace kb-assistant. Use an empty cluster.`);
  const secrets = scratchFolder();
  await run(process.execPath, [cliPath, 'secrets', secrets, ...SERVERS]);
  await run('deploy/k8s/load-secrets', [secrets, '--context', context]);
  await kubectl('apply', '--kustomize', overlay, '--warnings-as-errors');
}

const count = z.number().default(0);
const workloads = z.object({
  items: z.array(
    z.object({
      kind: z.string(),
      metadata: z.object({
        name: z.string(),
        generation: count,
        deletionTimestamp: z.string().optional(),
      }),
      spec: z.object({ replicas: count }),
      status: z.object({
        observedGeneration: count,
        replicas: count,
        updatedReplicas: count,
        availableReplicas: count,
      }),
    }),
  ),
});

/** "kubectl rollout status" returns before an autoscaler's minimum is met, and while old pods still answer. */
function settled(kubectl: Kubectl): Promise<void> {
  return vi.waitFor(
    async () => {
      const { items } = workloads.parse(
        JSON.parse(await kubectl('get', 'deployments,pods', '-o', 'json')),
      );
      const moving = items.filter(({ kind, metadata, spec, status }) =>
        kind === 'Pod'
          ? metadata.deletionTimestamp
          : spec.replicas < 2 ||
            status.observedGeneration < metadata.generation ||
            [status.replicas, status.updatedReplicas, status.availableReplicas].some(
              (pods) => pods !== spec.replicas,
            ),
      );
      if (moving.length > 0)
        throw new Error(`Not settled: ${moving.map(({ metadata }) => metadata.name).join(', ')}.`);
    },
    { timeout: 500_000, interval: 1000 },
  );
}

export async function onKubernetes(context: string): Promise<Platform> {
  const kubectl = kubectlFor(context);
  await install(context, 'deploy/drill');
  await settled(kubectl);

  return {
    // Where deploy/k8s/overlays/kind/cluster.yaml publishes the gateway.
    origin: 'http://localhost:8080',
    async deployCanary(fault) {
      await kubectl('set', 'env', 'deployment/kb-server-canary', `DRILL_FAULT=${fault}`);
      await settled(kubectl);
    },
    async restartInTurn() {
      await kubectl('rollout', 'restart', 'deployment', ...SERVICES);
      await settled(kubectl);
    },
    // The cluster stays as it is, for a look around.
    stop: () => Promise.resolve(),
  };
}
