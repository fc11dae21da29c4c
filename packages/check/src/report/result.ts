import type { Coverage } from "@pi-testkit/explore";
import type { Resource } from "../inspect/resources.ts";
import type { Subject } from "../rules/core/rule.ts";
import { relativePath } from "../system/paths.ts";
import type { Finding, Result } from "./schema.ts";
import { createSourceMaps, type SourceMaps } from "./source-maps.ts";

/** The ratio that Pi itself estimates with. */
const CHARACTERS_PER_TOKEN = 4;

/** A built file keeps its name, since it may be made of many. Its gaps get their places in the source. */
function inSource(coverage: Coverage, { toSource }: SourceMaps): Result["coverage"] {
	const files = coverage.files.map(({ gaps, ...counts }) => ({
		...counts,
		gaps: gaps.map(({ line, statements }) => {
			const place = toSource({ file: counts.file, line });
			return { file: place.file, line: place.line ?? line, statements };
		}),
	}));
	return { ...coverage, files };
}

export function toResult(subject: Subject, findings: Finding[]): Result {
	const { target, origin, host, discovered, resources, inventory, exercised, coverage } = subject;
	const loaded = (all: readonly Resource[]): string[] => all.flatMap(({ name }) => name ?? []);
	const registered = (kind: string): string[] => [
		...new Set(inventory?.registrations.filter((one) => one.kind === kind).map(({ name }) => name)),
	];
	const tokens = (characters = 0): number => Math.ceil(characters / CHARACTERS_PER_TOKEN);
	return {
		target: target.label,
		...(origin && { folder: relativePath(process.cwd(), origin) || "." }),
		piVersion: host.version,
		probed: inventory !== undefined || subject.observed.length > 0,
		resources: {
			extensions: [...discovered.extensions],
			tools: registered("tool"),
			commands: registered("command"),
			skills: loaded(resources.skills),
			prompts: loaded(resources.prompts),
			themes: loaded(resources.themes),
		},
		tokens: {
			tools: tokens(inventory?.characters.tools),
			skills: tokens(resources.skillCharacters),
			prompt: tokens(inventory?.characters.prompt),
		},
		findings,
		...(exercised && { exercised }),
		...(coverage && { coverage: inSource(coverage, createSourceMaps(subject)) }),
	};
}
