name: The action

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  examples:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      # The second install links the command that the build has made.
      - run: pnpm install --frozen-lockfile && pnpm build && pnpm install --frozen-lockfile
      - uses: ./
        with:
          working-directory: examples/plan-gate
          targets: ../..
          strict: true
          pi: |
            1.3.0
            latest
