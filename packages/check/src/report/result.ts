import type { Resource } from "../inspect/resources.ts";
import type { Subject } from "../rules/core/rule.ts";
import { relativePath } from "../system/paths.ts";
import type { Finding, Result } from "./schema.ts";

/** The ratio that Pi itself estimates with. */
const CHARACTERS_PER_TOKEN = 4;

export function toResult(subject: Subject, findings: Finding[]): Result {
	const { target, origin, host, discovered, resources, inventory, exercised } = subject;
	const loaded = (all: readonly Resource[]): string[] => all.flatMap(({ name }) => name ?? []);
	const registered = (kind: string): string[] => [
		...new Set(inventory?.registrations.filter((one) => one.kind === kind).map(({ name }) => name)),
	];
	const tokens = (characters = 0): number => Math.ceil(characters / CHARACTERS_PER_TOKEN);
	return {
		target: target.label,
		...(origin && { folder: relativePath(process.cwd(), origin) || "." }),
		piVersion: host.version,
		probed: inventory !== undefined || subject.observations.length > 0,
		resources: {
			extensions: [...discovered.extensions],
			tools: registered("tool"),
			commands: registered("command"),
			skills: loaded(resources.skills),
			prompts: loaded(resources.prompts),
			themes: loaded(resources.themes),
		},
		tokens: { tools: tokens(inventory?.toolCharacters), skills: tokens(resources.skillCharacters) },
		findings,
		...(exercised && { exercised }),
	};
}
