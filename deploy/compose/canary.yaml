# A new version of kb-server beside the stable one. It gets no traffic until "kb-assistant canary start".
services:
  kb-server-canary:
    extends: { file: deploy/compose/kb-server.yaml, service: kb-server }
    image: ${KB_CANARY_IMAGE:?Set KB_CANARY_IMAGE to the image of the new version}
