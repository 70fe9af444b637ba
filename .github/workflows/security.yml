name: Security
on:
  push: { branches: [main] }
  pull_request:
  # New advisories concern code that has not changed.
  schedule: [{ cron: '17 3 * * 1' }]
permissions: { contents: read }

jobs:
  dependencies:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      - run: npm run -s setup
      - run: npx pnpm audit --prod --audit-level high

  secrets:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0 }
      - run: docker run --rm -v "$PWD:/repo:ro" zricethezav/gitleaks:v8.28.0 git --redact --verbose /repo

  image:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: docker build -f deploy/Dockerfile -t kb-assistant:scanned .
      - uses: anchore/scan-action@v6
        with:
          {
            image: 'kb-assistant:scanned',
            severity-cutoff: high,
            only-fixed: true,
            output-format: table,
          }
