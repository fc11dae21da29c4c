import { isAbsolute } from "node:path";
import type { LoadExtensionsResult } from "@earendil-works/pi-coding-agent";
import { createScopeSlot, type Scope } from "@pi-testkit/fs/internal";
import type { Host } from "../host/load.ts";
import { PRIVATE, patchPi } from "../host/patches.ts";
import type { Activity } from "../session/activity.ts";

interface Loader {
	[PRIVATE.loadFiles](paths: string[], runtime?: LoadExtensionsResult["runtime"]): Promise<LoadExtensionsResult>;
}

const activities = createScopeSlot<Activity>("factories");

/** Has Pi load an instance's files one call at a time, so that the kit knows whose factory is running. */
export function watchFactories({ pi }: Host, scope: Scope, activity: Activity): void {
	activities.set(scope, activity);
	const loader = pi.DefaultResourceLoader.prototype as unknown as Loader;
	patchPi(loader, PRIVATE.loadFiles, "factories", async (load, [paths, runtime]) => {
		const activity = activities.current();
		if (!activity) return load(paths, runtime);
		const files = paths.filter(isAbsolute);
		const loaded: LoadExtensionsResult[] = [];
		for (const file of files) {
			const one = await activity.call(file, { kind: "factory" }, () => load([file], runtime));
			runtime = one.runtime;
			loaded.push(one);
		}
		// Pi's built-in extensions, which it too loads after the files.
		const rest = await load(
			paths.filter((path) => !files.includes(path)),
			runtime,
		);
		loaded.push(rest);
		return {
			...rest,
			extensions: loaded.flatMap(({ extensions }) => extensions),
			errors: loaded.flatMap(({ errors }) => errors),
			warnings: loaded.flatMap(({ warnings = [] }) => warnings),
		};
	});
}
