# The demo, with its own PostgreSQL, at http://localhost:8080. Anyone can sign in as anyone.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kb-assistant
resources:
  - ../../base
  - postgres.yaml
  - node-port.yaml

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - KB_MODE=demo
      - KB_PUBLIC_URL=http://localhost:8080
      - KB_ACCOUNTS_FILE=sample/accounts.yaml
      - KB_DOCS_DIR=sample/handbook
      - KB_EMBEDDINGS=off
      - TICKETS_SAMPLE_FILE=sample/tickets.yaml
      - HR_EXPORT_DIR=sample/hr
      - KB_RATE_LIMIT_PER_MINUTE=6000

patches:
  # Everything shares one small node.
  - target: { kind: Deployment }
    patch: |
      - op: replace
        path: /spec/template/spec/containers/0/resources/requests
        value: { cpu: 25m, memory: 128Mi }
