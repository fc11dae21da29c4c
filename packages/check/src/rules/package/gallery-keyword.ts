import { defineRule } from "../core/rule.ts";

/**
 * A public package without the keyword `pi-package` doesn't appear in Pi's gallery.
 * Fix: add it to `keywords`.
 */
export const galleryKeyword = defineRule({
	id: "gallery-keyword",
	severity: "note",
	check({ manifest }) {
		if (!manifest || manifest.data.private) return [];
		const { keywords } = manifest.data;
		// npm splits a string of keywords at its commas.
		const listed = typeof keywords === "string" ? keywords.split(/,\s+/) : keywords;
		if (Array.isArray(listed) && listed.includes("pi-package")) return [];
		return [
			{
				message: `Without the keyword "pi-package", it doesn't appear in Pi's package gallery.`,
				fix: 'Add "pi-package" to keywords.',
				edits: [{ type: "add", field: "keywords", name: "pi-package" }],
				...manifest.locate("keywords"),
			},
		];
	},
});
