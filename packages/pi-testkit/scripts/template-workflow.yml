name: CI

on:
  push:
  pull_request:
  schedule:
    - cron: "0 5 * * 1"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npm run typecheck
      - run: npm test
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: pi-traces
          path: pi-traces
          if-no-files-found: ignore
      - run: npx --no -- pi-testkit check --strict --format github

  # Puts what a pull request changes for users in the job's summary. It never fails.
  diff:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npx --no -- pi-testkit diff --base HEAD^ --format github
        continue-on-error: true

  # Fails when the package behaves otherwise on the latest Pi than on the one in the lockfile.
  latest-pi:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npx --no -- pi-testkit diff --pi latest --format github
