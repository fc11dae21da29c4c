import { basename, dirname, join } from "node:path";
import type { SkillResource } from "../../inspect/resources.ts";
import { isRecord, isStringList } from "../../targets/manifest.ts";
import { defineRule } from "../core/rule.ts";
import { isValidSkillName, lineOfField } from "./frontmatter.ts";

interface Breach {
	readonly field: string;
	readonly what: string;
	readonly fix: string;
}

const MAX_DESCRIPTION = 1024;
const MAX_COMPATIBILITY = 500;
const isText = (value: unknown): value is string => typeof value === "string";

/** The optional fields of the Agent Skills specification, and the one that Pi adds. */
export const OPTIONAL_FIELDS: Record<string, [accepts: (value: unknown) => boolean, expected: string]> = {
	license: [isText, "text"],
	compatibility: [
		(value) => isText(value) && value.length > 0 && value.length <= MAX_COMPATIBILITY,
		`text of 1 to ${MAX_COMPATIBILITY} characters`,
	],
	metadata: [
		(value) => isRecord(value) && Object.values(value).every(isText),
		"a map whose values are all text, with numbers in quotes",
	],
	"allowed-tools": [(value) => isText(value) || isStringList(value), "a line or a list of tool names"],
	"disable-model-invocation": [(value) => typeof value === "boolean", "true or false, without quotes"],
};

function checkName(root: string, { file, name, frontmatter }: SkillResource): Breach[] {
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

function checkFields({ frontmatter }: SkillResource): Breach[] {
	const { length } = String(frontmatter.description);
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
		...unknown.slice(0, 1).map((field) => ({
			field,
			what: `it has fields that neither the specification nor Pi knows: ${unknown.join(", ")}`,
			fix: "Correct their spelling, or move them under metadata.",
		})),
	];
}

/**
 * Pi loads the skill, but it breaks the Agent Skills specification, and other agents may refuse it. The name is
 * missing, malformed or unlike its folder, the description is over 1,024 characters, or a field is unknown or of the
 * wrong type. `disable-model-invocation`, which Pi documents, is fine. So are a list for `allowed-tools` and a name
 * such as `café`, which [the specification's validator](https://github.com/agentskills/agentskills/tree/main/skills-ref)
 * accepts.
 * Fix: correct the field. Put fields of your own under `metadata`, as text.
 */
export const skillSpec = defineRule({
	id: "skill-spec",
	severity: "warning",
	check: ({ root, resources }) =>
		resources.skills
			.filter(({ name }) => name !== undefined)
			.flatMap((skill) =>
				[...checkName(root, skill), ...checkFields(skill)].map(({ field, what, fix }) => ({
					message: `This skill breaks the Agent Skills specification: ${what}.`,
					fix,
					file: skill.file,
					line: lineOfField(root, skill.file, field),
				})),
			),
});
