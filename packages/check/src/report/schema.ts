import { type Static, Type } from "typebox";
import type { RuleId } from "../rules/ids.ts";

const Names = Type.Array(Type.String());
const REGISTERED = { tools: Names, commands: Names, shortcuts: Names, events: Names };
const COUNTS = { statements: Type.Integer(), covered: Type.Integer() };
const PLACE = {
	file: Type.String({ description: "From the package's root, with forward slashes" }),
	line: Type.Optional(Type.Integer({ minimum: 1 })),
};

/** One problem, with its cause and its remedy. */
export const FindingSchema = Type.Object({
	id: Type.Optional(Type.String({ description: "The same after lines have moved. Only older reports have none." })),
	rule: Type.Unsafe<RuleId>(Type.String({ description: "An older report may name a rule that has gone" })),
	severity: Type.Enum(["error", "warning", "note"]),
	message: Type.String({ description: "What happens to users" }),
	fix: Type.String({ description: "What to change" }),
	file: PLACE.file,
	line: PLACE.line,
	places: Type.Optional(
		Type.Array(Type.Object(PLACE), { description: "For a repeated finding: all its places, file and line first" }),
	),
	steps: Type.Optional(
		Type.Array(Type.Object({ type: Type.String() }), {
			description: "The shortest steps that showed it, after start-up",
		}),
	),
	conditions: Type.Optional(
		Type.Record(Type.String(), Type.Unknown(), { description: "How the world differed from the plainest one" }),
	),
	code: Type.Optional(Type.Array(Type.String(), { description: "The steps as test code, one a line" })),
	trace: Type.Optional(Type.String({ description: "The page of those steps that writeTraces asked for" })),
});

/** The check of one package against one version of Pi. */
export const ResultSchema = Type.Object({
	target: Type.String(),
	folder: Type.Optional(
		Type.String({ description: "Where the package's root is, from the working directory. A tarball has none." }),
	),
	piVersion: Type.String(),
	probed: Type.Boolean({ description: "Whether extensions were run. Only then are their tools and commands known." }),
	resources: Type.Object({
		extensions: Names,
		tools: Names,
		commands: Names,
		skills: Names,
		prompts: Names,
		themes: Names,
	}),
	tokens: Type.Object(
		{
			tools: Type.Integer(),
			skills: Type.Integer(),
			prompt: Type.Optional(
				Type.Integer({ description: "What the extensions add to the system prompt and the messages" }),
			),
		},
		{ description: "About how many each request carries" },
	),
	findings: Type.Array(FindingSchema),
	baseline: Type.Optional(
		Type.Object(
			{ accepted: Type.Integer(), gone: Type.Integer() },
			{ description: "How many of the baseline's findings were left out, and how many are no longer found" },
		),
	),
	fixed: Type.Optional(
		Type.Array(Type.Object({ file: PLACE.file, change: Type.String() }), {
			description: "What the option fix changed",
		}),
	),
	exercised: Type.Optional(
		Type.Object(
			{
				runs: Type.Integer(),
				steps: Type.Integer(),
				...REGISTERED,
				unreached: Type.Object(REGISTERED),
				alwaysFailed: Names,
			},
			{ description: "What the explorer ran, and what it never reached" },
		),
	),
	coverage: Type.Optional(
		Type.Object(
			{
				...COUNTS,
				files: Type.Array(
					Type.Object({
						file: PLACE.file,
						...COUNTS,
						gaps: Type.Array(Type.Object({ ...PLACE, statements: Type.Integer() }), {
							description: "Where its largest parts that never ran begin",
						}),
					}),
				),
			},
			{ description: "How many of the package's own statements the explorer ran" },
		),
	),
	tests: Type.Optional(Type.Array(Type.String(), { description: "The test files that writeTests asked for" })),
});

/** What `checkPackage` resolves to, and `pi-testkit check --format json` prints. */
export const ReportSchema = Type.Object({
	schemaVersion: Type.Literal(1),
	results: Type.Array(ResultSchema),
});

/** One problem, with its cause and its remedy. */
export type Finding = Static<typeof FindingSchema>;
/** The check of one package against one version of Pi. */
export type Result = Static<typeof ResultSchema>;
/** One result for each package and version of Pi. */
export type Report = Static<typeof ReportSchema>;
