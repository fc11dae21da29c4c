import { inspect } from "node:util";
import type { CheckOptions } from "./options.ts";
import { RULE_IDS } from "./rules/ids.ts";
import { CheckError } from "./system/error.ts";
import { isRecord, isStringList, type Manifest } from "./targets/manifest.ts";

/** With no `explore` there is the usual search, which no number stands for. */
type Settings = Required<
	Omit<CheckOptions, "explore" | "timeout" | "writeTests" | "writeTraces" | "baseline" | "writeBaseline">
> &
	CheckOptions;

const DEFAULTS: Settings = { seed: 1, static: false, fix: false, pi: [], with: [], ignore: [], onProgress() {} };
const MAX_TIMEOUT = 86_400;

type Check = [accepts: (value: unknown) => boolean, expected: string];

const FOLDER: Check = [(value) => typeof value === "string" && value !== "", "the path of a folder"];
const FILE: Check = [FOLDER[0], "the path of a file"];
const SWITCH: Check = [(value) => typeof value === "boolean", "true or false"];
const CHECKS: Record<keyof CheckOptions, Check> = {
	static: SWITCH,

	pi: [isStringList, "an array of versions"],
	with: [isStringList, "an array of targets"],
	ignore: [isStringList, "an array of rule ids"],
	baseline: FILE,
	writeBaseline: FILE,
	fix: SWITCH,
	timeout: [
		(value) => typeof value === "number" && value > 0 && value <= MAX_TIMEOUT,
		`a number of seconds above 0, up to ${MAX_TIMEOUT}`,
	],
	explore: [
		(value) => typeof value === "number" && value >= 0 && value <= MAX_TIMEOUT,
		`a number of seconds from 0 to ${MAX_TIMEOUT}`,
	],
	seed: [Number.isSafeInteger, "a whole number"],
	writeTests: FOLDER,
	writeTraces: FOLDER,
	onProgress: [(value) => typeof value === "function", "a function"],
};

export function withDefaults(options: CheckOptions): Settings {
	const given = Object.entries(options).filter(([, value]) => value !== undefined);
	for (const [name, value] of given) {
		if (!Object.hasOwn(CHECKS, name))
			throw new CheckError(`There is no option "${name}". The options: ${Object.keys(CHECKS).join(", ")}.`);
		const [accepts, expected] = CHECKS[name as keyof CheckOptions];
		if (!accepts(value)) throw new CheckError(`The option ${name} must be ${expected}, not ${inspect(value)}.`);
	}
	if (options.static && options.explore)
		throw new CheckError("The explorer runs the package's code. Leave out either static or explore.");
	if ((options.writeTests || options.writeTraces) && (options.static || options.explore === 0))
		throw new CheckError("Tests and traces are written from the explorer's findings. Leave out static and explore 0.");
	if (options.baseline && options.writeBaseline)
		throw new CheckError("A baseline is either read or written. Leave out one of the two options.");
	const unknown = options.ignore?.find((id) => !RULE_IDS.includes(id));
	if (unknown !== undefined)
		throw new CheckError(`There is no rule "${unknown}" to ignore. The rules: ${Array.from(RULE_IDS).join(", ")}.`);
	return { ...DEFAULTS, ...Object.fromEntries(given) };
}

/** The rules under `"pi-testkit": { "ignore": [...] }`. A name may be that of a rule which has gone. */
export function ignoredByManifest(manifest: Manifest | undefined, label: string): string[] {
	const settings = manifest?.data["pi-testkit"] ?? {};
	const { ignore = [], ...others } = isRecord(settings) ? settings : { ignore: null };
	if (!isStringList(ignore) || Object.keys(others).length > 0) {
		throw new CheckError(`In the package.json of ${label}, "pi-testkit" must look like { "ignore": ["rule-id"] }.`);
	}
	return ignore;
}
