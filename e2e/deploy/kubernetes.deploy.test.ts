import { requireOrSkip } from '@kb/testkit';
import { expect, test, vi } from 'vitest';
import { install, kubectlFor } from './on-kubernetes.ts';
import { SERVICES } from './program.ts';

test.for(['deploy/k8s/overlays/kind', 'deploy/k8s/overlays/production', 'deploy/drill'])(
  'the pods of %s are admitted at the restricted level',
  async (overlay, context) => {
    const cluster = requireOrSkip(
      context,
      process.env.KB_TEST_KUBE_CONTEXT,
      'needs an empty Kubernetes cluster, named by KB_TEST_KUBE_CONTEXT',
    );
    const kubectl = kubectlFor(cluster);
    const all = async (kind: string) => JSON.parse(await kubectl('get', kind, '-o', 'json')).items;
    await install(cluster, overlay);
    context.onTestFinished(async () => {
      await kubectl('delete', 'namespace', 'kb-assistant');
    });

    // The autoscalers bring each service to two pods, which exist only if they were admitted.
    const pods = await vi.waitFor(
      async () => {
        const found = await all('pods');
        const named = (name: string) =>
          found.filter(({ metadata }) => metadata.labels['app.kubernetes.io/name'] === name);
        expect(SERVICES.map((name) => named(name).length)).toEqual(SERVICES.map(() => 2));
        expect(named('provision')).toHaveLength(1);
        return found;
      },
      { timeout: 120_000, interval: 1000 },
    );
    const secrets = (await all('secrets')).map(({ metadata }) => metadata.name);
    for (const { image, resources, envFrom } of pods.flatMap(({ spec }) => spec.containers)) {
      expect(image).toMatch(/:(\d|drill)/);
      expect(Object.keys(resources)).toEqual(['limits', 'requests']);
      expect(secrets).toContain(envFrom.at(-1).secretRef.name);
    }
    const hr = pods.find(({ metadata }) => metadata.name.startsWith('hr-server'));
    expect(hr.metadata.labels).not.toHaveProperty(['kb-assistant/egress']);
    await expect(
      kubectl('run', 'careless', '--image', 'kb-assistant:0', '--dry-run=server'),
    ).rejects.toThrow('violates PodSecurity');
  },
);
