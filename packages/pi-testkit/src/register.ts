/** Installs the isolation before any test file loads: for vitest's `setupFiles`, or `node --import`. */
import { installIsolation } from "@pi-testkit/harness/internal";

installIsolation();
