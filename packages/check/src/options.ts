import { inspect } from "node:util";
import { CheckError } from "./error.ts";
import { RULE_IDS, type RuleId } from "./rules/ids.ts";
import { isRecord, isStringList, type Manifest } from "./targets/manifest.ts";

/** The options of `pi-testkit check` that decide what is found. */
export interface CheckOptions {
	/** Runs none of the package's code, and so finds less. */
	static?: boolean;
	/** Versions or tags of Pi, each installed once into a cache. By default, the Pi installed beside the kit. */
	pi?: readonly string[];
	/** Other targets to load beside the package, to find clashes with them. */
	with?: readonly string[];
	/** Rules whose findings are left out, besides those that the package's package.json lists. */
	ignore?: readonly RuleId[];
	/** For how many seconds the probe of one package may run. 60 by default. */
	timeout?: number;
	/** Told of each slow step as it begins. */
	onProgress?(message: string): void;
}

const DEFAULTS: Required<CheckOptions> = { static: false, pi: [], with: [], ignore: [], timeout: 60, onProgress() {} };
const MAX_TIMEOUT = 86_400;

const CHECKS: Record<keyof CheckOptions, [accepts: (value: unknown) => boolean, expected: string]> = {
	static: [(value) => typeof value === "boolean", "true or false"],
	pi: [isStringList, "an array of versions"],
	with: [isStringList, "an array of targets"],
	ignore: [isStringList, "an array of rule ids"],
	timeout: [
		(value) => typeof value === "number" && value > 0 && value <= MAX_TIMEOUT,
		`a number of seconds above 0, up to ${MAX_TIMEOUT}`,
	],
	onProgress: [(value) => typeof value === "function", "a function"],
};

function checkRuleIds(ids: readonly string[], source: string): RuleId[] {
	const unknown = ids.find((id) => !RULE_IDS.includes(id as RuleId));
	if (unknown === undefined) return ids as RuleId[];
	throw new CheckError(`There is no rule "${unknown}" to ignore${source}. The rules: ${RULE_IDS.join(", ")}.`);
}

export function withDefaults(options: CheckOptions): Required<CheckOptions> {
	const given = Object.entries(options).filter(([, value]) => value !== undefined);
	for (const [name, value] of given) {
		if (!Object.hasOwn(CHECKS, name))
			throw new CheckError(`There is no option "${name}". The options: ${Object.keys(CHECKS).join(", ")}.`);
		const [accepts, expected] = CHECKS[name as keyof CheckOptions];
		if (!accepts(value)) throw new CheckError(`The option ${name} must be ${expected}, not ${inspect(value)}.`);
	}
	checkRuleIds(options.ignore ?? [], "");
	return { ...DEFAULTS, ...Object.fromEntries(given) };
}

/** The rules under `"pi-testkit": { "ignore": [...] }`. */
export function ignoredByManifest(manifest: Manifest | undefined, label: string): RuleId[] {
	const settings = manifest?.data["pi-testkit"] ?? {};
	const { ignore = [], ...others } = isRecord(settings) ? settings : { ignore: null };
	if (!isStringList(ignore) || Object.keys(others).length > 0) {
		throw new CheckError(`In the package.json of ${label}, "pi-testkit" must look like { "ignore": ["rule-id"] }.`);
	}
	return checkRuleIds(ignore, `, as the package.json of ${label} asks`);
}
