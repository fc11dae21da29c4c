import { basename, dirname, join } from "node:path";
import type { SkillResource } from "../../inspect/resources.ts";
import { isRecord } from "../../targets/manifest.ts";
import { defineRule } from "../core/rule.ts";
import { lineOfField } from "./frontmatter.ts";

interface Breach {
	readonly field: string;
	readonly what: string;
	readonly fix: string;
}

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
	"allowed-tools": [isText, "one line of tool names with spaces between them"],
	"disable-model-invocation": [(value) => typeof value === "boolean", "true or false, without quotes"],
};

function checkName(root: string, { file, name, frontmatter, complaints }: SkillResource): Breach[] {
	const folder = basename(dirname(join(root, file)));
	const breach = (what: string, fix: string): Breach[] => [{ field: "name", what, fix }];
	if (!isText(frontmatter.name) || !frontmatter.name)
		return breach(`it has no name, so Pi calls it "${name}" after its folder`, "Add a name.");
	const complaint = complaints.find((one) => one.startsWith("name "));
	if (complaint)
		return breach(
			`its ${complaint}: "${name}"`,
			"Use up to 64 lowercase letters, digits and single hyphens, for the folder too.",
		);
	if (basename(file) !== "SKILL.md" || name === folder) return [];
	return breach(
		`its name "${name}" is not that of its folder, "${folder}"`,
		"Rename one of the two. Other agents refuse such a skill.",
	);
}

function checkFields({ frontmatter, complaints }: SkillResource): Breach[] {
	const ofPi = complaints.filter((one) => !one.startsWith("name "));
	const optional = Object.entries(frontmatter).filter(([field]) => field !== "name" && field !== "description");
	const unknown = optional.map(([field]) => field).filter((field) => !Object.hasOwn(OPTIONAL_FIELDS, field));
	return [
		...ofPi.map((complaint) => ({
			field: "description",
			what: `its ${complaint}`,
			fix: "Shorten it: it is sent with every request.",
		})),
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
 * wrong type. `disable-model-invocation`, which Pi documents, is fine.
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
