/**
 * For `node --import`, or vitest's `setupFiles`. In a test file that uses the kit, it confines the extensions that the
 * test imports, and resolves their imports as Pi's loader does.
 */
import { mapHostImports, watchNodeImports, watchVitestImports } from "@pi-testkit/harness/internal";

const vitestWorker = (): { filepath: string } => Reflect.get(globalThis, "__vitest_worker__");

if (vitestWorker() ? watchVitestImports(() => vitestWorker().filepath) : watchNodeImports()) mapHostImports();
