import { installIsolation, loadHost, project } from "@pi-testkit/harness/internal";
import { followRunningTest } from "./running-test.ts";

export {
	createPiFs,
	type Files,
	fromDisk,
	type PiFs,
	type PiFsOptions,
	piPackage,
	promptTemplate,
	type Storage,
	skill,
	symlink,
	theme,
} from "@pi-testkit/fs";
export * from "@pi-testkit/harness";

installIsolation();
project.onStart ??= followRunningTest;
// Importing Pi takes a second or more, which would count against the first test's time limit.
// If it fails, createFakePi rejects with the reason.
await Promise.allSettled([loadHost()]);
