# kb-server under another version number, with a switch that breaks it, for rehearsing a canary.
# deploy/build-images --drill builds it.
ARG IMAGE=kb-assistant:0.1.0
FROM $IMAGE
USER 0
RUN sed -i -E '/^\/\/ package\.json$/{n;s/";$/-drill";/}' apps/kb-server/dist/main.js \
 && kb-start kb-server --version | grep -- -drill
COPY --chmod=644 fault.mjs .
ENV NODE_OPTIONS=--import=/app/fault.mjs
USER 1000:1000
