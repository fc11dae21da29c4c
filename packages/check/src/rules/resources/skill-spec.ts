import { basename, dirname, join } from "node:path";
import { type Document, isAlias, isCollection, isMap, type Node, parseDocument, visit } from "yaml";
import type { MarkdownResource } from "../../inspect/resources.ts";
import { firstOfEach } from "../../system/lists.ts";
import { isStringList } from "../../targets/manifest.ts";
import { defineRule } from "../core/rule.ts";
import { isValidSkillName, lineOfField, readFrontmatterText } from "./frontmatter.ts";

interface Breach {
	readonly field: string;
	readonly what: string;
	readonly fix: string;
	readonly severity?: "note";
}

const MAX_DESCRIPTION = 1024;
const MAX_COMPATIBILITY = 500;
const isText = (value: unknown): value is string => typeof value === "string";

const lengthOf = (text: string): number => [...text].length;

/** The optional fields of the Agent Skills specification, and the one that Pi adds. */
export const OPTIONAL_FIELDS: Record<string, [accepts: (value: unknown) => boolean, expected: string]> = {
	license: [() => true, "text"],
	compatibility: [
		(value) => isText(value) && lengthOf(value) <= MAX_COMPATIBILITY,
		`text of up to ${MAX_COMPATIBILITY} characters`,
	],
	metadata: [() => true, "a map"],
	"allowed-tools": [(value) => isText(value) || isStringList(value), "a line or a list of tool names"],
	"disable-model-invocation": [(value) => typeof value === "boolean", "true or false, without quotes"],
};

/** The validator reads a strict part of YAML, in which each scalar is text. */
function checkYaml(document: Document): Breach[] {
	const fields = isMap(document.contents) ? document.contents.items : [];
	return fields.flatMap(({ key, value }) => {
		let feature: string | undefined;
		visit(value as Node, {
			Node(_, node) {
				if (isCollection(node) && node.flow) feature ??= "[…] or {…}";
				if (isAlias(node) || node.anchor || node.tag) feature ??= "an anchor or a tag";
			},
		});
		const field = String(key);
		const fix = "Write a list or a map with one item a line, and put quotes around a text.";
		return feature ? { field, what: `its ${field} is written with ${feature}, which its validator refuses`, fix } : [];
	});
}

function checkName(root: string, { file, name, frontmatter }: MarkdownResource): Breach[] {
	const folder = basename(dirname(join(root, file)));
	const breach = (what: string, fix: string): Breach[] => [{ field: "name", what, fix }];
	if (!isText(frontmatter.name) || !frontmatter.name)
		return breach(`it has no name, so Pi calls it "${name}" after its folder`, "Add a name.");
	if (!isValidSkillName(frontmatter.name))
		return breach(
			`its name "${name}" is malformed or too long`,
			"Use up to 64 lowercase letters, digits and single hyphens, for the folder too.",
		);
	if (basename(file) !== "SKILL.md" || frontmatter.name.normalize("NFKC") === folder.normalize("NFKC")) return [];
	return breach(
		`its name "${name}" is not that of its folder, "${folder}"`,
		"Rename one of the two. Other agents refuse such a skill.",
	);
}

/** The field that a name such as `disable_model_invocation` or `allowedTools` was meant to be. */
function meantField(name: string): string | undefined {
	const letters = (text: string): string => text.toLowerCase().replace(/[-_ ]|s$/g, "");
	return Object.keys(OPTIONAL_FIELDS).find((field) => letters(field) === letters(name));
}

/** A field such as `context` or `argument-hint` is there for another agent, and does no harm in Pi. */
function checkUnknown(fields: readonly string[]): Breach[] {
	const foreign = fields.filter((field) => !meantField(field));
	return [
		...fields.filter(meantField).map((field) => ({
			field,
			what: `its field ${field} is misspelt, and so ignored`,
			fix: `Write ${meantField(field)}.`,
		})),
		...foreign.slice(0, 1).map((field) => ({
			field,
			what: `it has fields that neither the specification nor Pi knows: ${foreign.join(", ")}`,
			fix: "Correct their spelling, or move them under metadata.",
			severity: "note" as const,
		})),
	];
}

function checkFields(frontmatter: Record<string, unknown>): Breach[] {
	const length = lengthOf(String(frontmatter.description));
	const tooLong = {
		field: "description",
		what: `its description exceeds ${MAX_DESCRIPTION} characters (${length})`,
		fix: "Shorten it: it is sent with every request.",
	};
	const optional = Object.entries(frontmatter).filter(([field]) => field !== "name" && field !== "description");
	const unknown = optional.map(([field]) => field).filter((field) => !Object.hasOwn(OPTIONAL_FIELDS, field));
	return [
		...(length > MAX_DESCRIPTION ? [tooLong] : []),
		...optional.flatMap(([field, value]) => {
			const [accepts, expected] = (Object.hasOwn(OPTIONAL_FIELDS, field) && OPTIONAL_FIELDS[field]) || [];
			return !accepts || accepts(value)
				? []
				: { field, what: `its ${field} is not ${expected}`, fix: `Make ${field} ${expected}.` };
		}),
		...checkUnknown(unknown),
	];
}

function findBreaches(root: string, skill: MarkdownResource): Breach[] {
	const document = parseDocument(readFrontmatterText(root, skill.file), { schema: "failsafe" });
	const asText = Object.entries(skill.frontmatter).map(([field, value]) => {
		const isPis = field === "disable-model-invocation";
		return [field, isPis || (typeof value === "object" && value !== null) ? value : String(value ?? "")];
	});
	// A field that the specification lacks is refused however it is written.
	const ofYaml = checkYaml(document).filter(({ field }) => /^(name|description)$/.test(field) || meantField(field));
	const breaches = [...checkName(root, skill), ...checkFields(Object.fromEntries(asText)), ...ofYaml];
	return firstOfEach(breaches, ({ field }) => field);
}

/**
 * Pi loads the skill, but it breaks the Agent Skills specification, and other agents may refuse it. The name is
 * missing, malformed or unlike its folder, the description is over 1,024 characters, a field is misspelt or of the
 * wrong type, or a list is written as `[read, bash]`. The rule follows
 * [the specification's validator](https://github.com/agentskills/agentskills/tree/main/skills-ref), but allows a byte
 * order mark and `disable-model-invocation`, which Pi documents. A field of another agent's, such as `context`, is a note.
 * Fix: correct the field. Put fields of your own under `metadata`.
 */
export const skillSpec = defineRule({
	id: "skill-spec",
	severity: "warning",
	check: ({ root, resources }) =>
		resources.skills
			.filter(({ name }) => name !== undefined)
			.flatMap((skill) =>
				findBreaches(root, skill).map(({ field, what, ...rest }) => ({
					message: `This skill breaks the Agent Skills specification: ${what}.`,
					...rest,
					file: skill.file,
					line: lineOfField(root, skill.file, field),
				})),
			),
});
