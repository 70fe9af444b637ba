import type { YamlPath } from './edit-yaml.ts';

interface DeploymentFile {
  template: string;
  path: string;
  /** The file that includes it, the list there, and its name in that list. */
  list: { file: string; at: YamlPath; item: string };
}

/** A server has one file for Compose and one for Kubernetes. */
export function deploymentFiles(server: string): DeploymentFile[] {
  const compose = `deploy/compose/${server}.yaml`;
  return [
    {
      template: 'entries/compose.yaml',
      path: compose,
      list: { file: 'compose.yaml', at: ['include', 0, 'path'], item: compose },
    },
    {
      template: 'entries/kubernetes.yaml',
      path: `deploy/k8s/base/${server}.yaml`,
      list: {
        file: 'deploy/k8s/base/kustomization.yaml',
        at: ['resources'],
        item: `${server}.yaml`,
      },
    },
  ];
}
