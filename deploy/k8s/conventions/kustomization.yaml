# What every pod of ours has in common, so that a service's own file says only what differs.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

labels:
  - pairs: { app.kubernetes.io/part-of: kb-assistant }
    includeTemplates: true

patches:
  - { path: restricted.yaml, target: { kind: Deployment|Job } }
  - { path: serving.yaml, target: { kind: Deployment } }
