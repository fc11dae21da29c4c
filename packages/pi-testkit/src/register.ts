/**
 * For `node --import`, or vitest's `setupFiles`. Installs the isolation before any test file loads, and resolves the
 * imports of a directly imported extension as Pi's loader does.
 */
import { installIsolation, mapHostImports } from "@pi-testkit/harness/internal";

installIsolation();
mapHostImports();
