/** Text that a formatter accepts and damages: `{{ a }}` in YAML becomes `{ { a } }`, and `>>>>>>> b` a quote. */

const CONFLICT_MARKER = /^(<{7,}|>{7,}|\|{7,})(\s|$)/m;

// The tags of Helm, Jinja, Liquid, Mustache, ERB, EJS and their kin. `${{` is an expression of GitHub Actions.
const TAG = /(?<!\$)\{\{|\{%|<%|<\?php/;
const TAG_ON_ITS_OWN = new RegExp(`^[ \\t]*(${TAG.source})`, "m");

/** The formatter knows these languages' own tags. */
const WITH_OWN_TAGS = /\.(vue|svelte|astro|hbs|handlebars|component\.html)$/;
/** Within a line of these, `{{` is most often code or part of a string. */
const SCRIPTS = /\.([cm]?[jt]sx?|json[c5]?)$/;

/** Why no formatter may touch this text, if there is a reason. */
export function whyUnsafe(file: string, text: string): string | undefined {
	if (CONFLICT_MARKER.test(text)) return "It has an open conflict.";
	if (WITH_OWN_TAGS.test(file)) return undefined;
	return (SCRIPTS.test(file) ? TAG_ON_ITS_OWN : TAG).test(text) ? "It looks like a template." : undefined;
}
