# The kind overlay, with the drill's image as the canary of kb-server.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kb-assistant
resources:
  - ../k8s/overlays/kind
  - ../k8s/canary

images:
  - { name: kb-assistant-canary, newName: kb-assistant, newTag: drill }

patches:
  - target: { kind: Deployment, name: kb-server-canary }
    patch: |
      - op: replace
        path: /spec/template/spec/containers/0/resources/requests
        value: { cpu: 25m, memory: 128Mi }
