import { createRequire } from "node:module";
import type { Static } from "typebox";
import type * as Yaml from "yaml";
import type { Files } from "../core/files.ts";
import { checkOptions } from "./check.ts";

let yaml: typeof Yaml | undefined;

function withFrontmatter(frontmatter: object, body: string): string {
	yaml ??= createRequire(import.meta.url)("yaml") as typeof Yaml;
	// One line a value: Pi trims the last line break of the frontmatter, which would change a block of text.
	const text = yaml.stringify(frontmatter, {
		lineWidth: 0,
		blockQuote: false,
		doubleQuotedAsJSON: true,
		singleQuote: false,
	});
	// The block is there even when it is empty, so that a body may start with "---".
	return `---\n${text}---\n\n${body}\n`;
}

const SkillSchema = {
	type: "object",
	required: ["name", "description"],
	properties: {
		name: {
			type: "string",
			pattern: "^[a-z0-9]+(-[a-z0-9]+)*$",
			maxLength: 64,
			description: "up to 64 lowercase letters and digits, with single hyphens between them",
		},
		description: { type: "string", pattern: "\\S", maxLength: 1024, description: "a text of 1 to 1024 characters" },
		body: { type: "string", description: "a text" },
		files: { type: "object", description: "an object of contents by path" },
		license: { type: "string", description: "a text" },
		compatibility: { type: "string", description: "a text" },
		"disable-model-invocation": { type: "boolean", description: "true or false" },
	},
} as const;

export interface SkillOptions extends Omit<Static<typeof SkillSchema>, "files"> {
	/** What lies beside SKILL.md, such as `{ "references/api.md": "…" }`. */
	files?: Files;
	/** Any other key goes into the frontmatter. */
	[key: string]: unknown;
}

/** A skill's folder: `files: { ".pi/skills/db": skill({ name: "db", description: "…" }) }`. */
export function skill(options: SkillOptions): Files {
	checkOptions("skill", SkillSchema, options);
	const { body = `# ${options.name}`, files = {}, ...frontmatter } = options;
	if ("SKILL.md" in files) throw new TypeError("skill() writes SKILL.md itself.\nPass its text as `body`.");
	return { "SKILL.md": withFrontmatter(frontmatter, body), ...files };
}

const PromptTemplateSchema = {
	type: "object",
	required: ["body"],
	properties: {
		body: { type: "string", description: "a text" },
		description: { type: "string", description: "a text" },
		"argument-hint": { type: "string", description: "a text" },
	},
} as const;

export interface PromptTemplateOptions extends Static<typeof PromptTemplateSchema> {
	/** Any other key goes into the frontmatter. */
	[key: string]: unknown;
}

/** The text of a prompt template, which its file names: `{ ".pi/prompts/fix.md": promptTemplate({ body: "Fix $1" }) }`. */
export function promptTemplate(options: PromptTemplateOptions): string {
	checkOptions("promptTemplate", PromptTemplateSchema, options);
	const { body, ...frontmatter } = options;
	return withFrontmatter(frontmatter, body);
}
