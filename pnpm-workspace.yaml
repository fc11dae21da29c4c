packages:
  - packages/*
  - examples/*
  - demo
  - conformance
  - doc-tests
  - bench
  - e2e
  - lint

engineStrict: true

allowBuilds:
  "@swc/core": false
  better-sqlite3: false
  esbuild: false
  protobufjs: false

catalog:
  "@earendil-works/pi-ai": 1.11.0
  "@earendil-works/pi-coding-agent": 1.11.0
  "@earendil-works/pi-tui": 1.11.0
  "@mswjs/interceptors": 0.45.15
  "@types/node": ^22.19.0
  "@xterm/headless": ^6.0.0
  fast-check: ^5.0.1
  ignore: ^7.0.8
  memfs: 4.80.1
  minimatch: ^11.0.9
  typebox: 1.3.27
  typescript: ^7.1.2
  unbash: ^6.0.6
  vitest: ^5.1.2
  yaml: ^2.9.0

permissions:
  "@aliou/pi-processes":
    skills: false
  pi-prompt-template-model:
    skills: false
