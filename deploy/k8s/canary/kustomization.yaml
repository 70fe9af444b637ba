# A new version of kb-server beside the stable one. List it under "resources" in your overlay,
# and set the image kb-assistant-canary there. It gets no traffic until "kb-assistant canary start".
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kb-assistant
resources:
  - kb-server-canary.yaml
components:
  - ../conventions
