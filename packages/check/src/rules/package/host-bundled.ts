import { hostPackagesOf } from "../../inspect/host.ts";
import { firstOfEach } from "../../system/lists.ts";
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
	check({ host, files, modules, manifest }) {
		const names = hostPackagesOf(host).filter((name) => !(name in runtimeDependencies(manifest?.data ?? {})));
		const published = names.flatMap((name) => {
			const file = files.find((one) => `/${one}`.endsWith(`/node_modules/${name}/package.json`));
			return file ? { name, file } : [];
		});
		const inlined = firstOfEach(
			modules.flatMap(({ file, inlined }) => inlined.map((copy) => ({ ...copy, file }))),
			({ name }) => name,
		).filter(({ name }) => names.includes(name) && !published.some((copy) => copy.name === name));
		// The same words for every copy of a kind, so that the report has one finding.
		const [ofTarball, ofBundler] = [published, inlined].map((copies) => copies.map(({ name }) => name).join(", "));
		return [
			...published.map(({ name, file }) => ({
				message: `It publishes a copy of ${ofTarball}. ${HARM}`,
				fix: `Leave ${ofTarball} out of the bundle, and keep that in peerDependencies.`,
				cause: `the published copy of ${name}`,
				file,
			})),
			...inlined.map(({ name, ...place }) => ({
				message: `A bundler copied ${ofBundler} into this package. ${HARM}`,
				fix: `Mark ${ofBundler} as external in the bundler.`,
				cause: `the inlined copy of ${name}`,
				...place,
			})),
		];
	},
});
