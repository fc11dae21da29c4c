import { installFsIsolation } from "@pi-testkit/fs/internal";
import { installEnvironment } from "./environment/index.ts";
import { installLeakTracking } from "./leaks/index.ts";
import { installProcessRouting } from "./processes/index.ts";

/** Patches the parts of Node through which an extension reaches the machine. Best done before Pi is imported. */
export function installIsolation(): void {
	installFsIsolation();
	installEnvironment();
	installProcessRouting();
	installLeakTracking();
}
