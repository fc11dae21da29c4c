import { loadHost } from "@pi-testkit/harness/internal";

export * from "./kit.ts";

// Importing Pi takes a second or more, which would count against the first test's time limit.
// If it fails, createFakePi rejects with the reason.
await Promise.allSettled([loadHost()]);
