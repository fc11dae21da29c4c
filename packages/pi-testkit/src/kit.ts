/** The main entry, but for the wait for Pi: `require` can't load a module that has a top-level await. */
import { installIsolation, project } from "@pi-testkit/harness/internal";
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
