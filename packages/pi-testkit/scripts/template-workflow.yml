name: CI

on:
  push:
  pull_request:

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
