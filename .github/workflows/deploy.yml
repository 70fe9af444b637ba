name: Deployment
on:
  push: { branches: [main] }
  pull_request:
permissions: { contents: read }
env: { TURBO_TELEMETRY_DISABLED: '1' }

jobs:
  compose:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      - run: deploy/build-images --drill
      - run: npm run test:deploy -- compose canary
        env: { KB_TEST_NO_SKIP: '1', KB_TEST_CHROMIUM: /usr/bin/google-chrome }

  kind-canary:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      - uses: helm/kind-action@v1
        with: { install_only: true }
      - run: npm run kind:canary
      - if: failure()
        run: kubectl --context kind-kb-assistant --namespace kb-assistant get pods,events
