import { hostPackagesOf } from "../../inspect/host.ts";
import { runtimeDependencies } from "../../targets/manifest.ts";
import { defineRule } from "../core/rule.ts";

const HARM = "That copy doesn't share Pi's classes, theme or registries, and stays behind when Pi is updated.";

/**
 * The tarball holds a copy of such a package, in `node_modules` or inlined by a bundler. The copy doesn't share Pi's
 * theme or registries. An inlined one is known by the bundler's comments, so minified output hides it.
 * Fix: mark Pi's packages as external.
 */
export const hostBundled = defineRule({
	id: "host-bundled",
	severity: "warning",
	check: ({ host, files, modules, manifest }) =>
		hostPackagesOf(host)
			.filter((name) => !(name in runtimeDependencies(manifest?.data ?? {})))
			.flatMap((name) => {
				const copy = files.find((file) => `/${file}`.endsWith(`/node_modules/${name}/package.json`));
				const fix = `Leave ${name} out of the bundle, and keep it in peerDependencies.`;
				if (copy) return { message: `It publishes a copy of ${name}. ${HARM}`, fix, file: copy };
				const [place] = modules.flatMap(({ file, inlined }) =>
					inlined.filter((one) => one.name === name).map(({ line }) => ({ file, line })),
				);
				return place
					? {
							message: `A bundler copied ${name} into this file. ${HARM}`,
							fix: `Mark ${name} as external in the bundler.`,
							...place,
						}
					: [];
			}),
});
