import { hostPackagesOf } from "../../inspect/host.ts";
import { runtimeDependencies } from "../../targets/manifest.ts";
import { defineRule } from "../core/rule.ts";

const HARM = "That copy doesn't share Pi's classes, theme or registries, and stays behind when Pi is updated.";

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
