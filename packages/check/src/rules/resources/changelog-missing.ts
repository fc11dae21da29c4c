import { resolve } from "node:path";
import { relativePath } from "../../system/paths.ts";
import { isRecord } from "../../targets/manifest.ts";
import { defineRule } from "../core/rule.ts";
import { fixForUnpublished } from "../core/unpublished.ts";

/**
 * `pi.changelogPath` names no published file. After an update, Pi shows users no changelog, and doesn't say why.
 * Fix: publish the file, or correct the path. `""` switches the changelog off.
 */
export const changelogMissing = defineRule({
	id: "changelog-missing",
	severity: "warning",
	check(subject) {
		const { root, manifest, files } = subject;
		const written = isRecord(manifest?.data.pi) && manifest.data.pi.changelogPath;
		if (!manifest || !written || typeof written !== "string") return [];
		const path = relativePath(root, resolve(root, written));
		if (files.includes(path)) return [];
		const message = `pi.changelogPath is "${written}", which is no file of the published package, so Pi shows no changelog after an update.`;
		const isFolder = files.some((file) => file.startsWith(`${path}/`));
		const fix = isFolder ? "Name the file, not its folder." : fixForUnpublished(subject, path);
		return [{ message, fix, ...manifest.locate("pi", "changelogPath") }];
	},
});
