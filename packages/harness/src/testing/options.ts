import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Files, PiFs, Storage } from "@pi-testkit/fs";
import { FAULT_CODES, type FaultCode } from "../core/faults/error.ts";
import type { Credential, Settings } from "../core/pi-types.ts";
import { unwrapDefault } from "../core/values/interop.ts";
import { isPlainObject } from "../core/values/snapshot.ts";
import { listOf, show } from "../core/values/text.ts";
import type { ExtensionSource, FlagValues } from "../pi/extensions/types.ts";
import type { FakeModel, Login, LoginKind, ModelOption } from "../world/model/types.ts";
import type { Http } from "../world/network/types.ts";
import type { Processes } from "../world/processes/types.ts";
import type { SubagentScripts } from "../world/subagents/types.ts";
import type { FakeUi } from "../world/user/types.ts";

export interface FakePiOptions {
	/** Factories, or paths and file URLs on the real disk. Their handlers run in this order. */
	extensions?: readonly ExtensionSource[];
	/** Package folders on the real disk, discovered as Pi discovers an installed `npm:` package. */
	packages?: readonly (string | URL)[];
	/** Relative paths count from the fake project, `~/` from the fake home. */
	files?: Files;
	/** `"memory"` by default. `"disk"` is a temp folder, for real programs such as git. */
	storage?: Storage;
	/** A workspace from `createPiFs`, in place of `files` and `storage`. The caller disposes it. */
	fs?: PiFs;
	/** The folder of the workspace that `process.cwd()` gives. By default the project, as under the `pi` command. */
	launchedIn?: string;
	/** `"tui"` by default. `ctx.hasUI` and `ctx.ui` behave as in that mode of Pi. */
	mode?: ExtensionContext["mode"];
	/** Runs Pi's own interactive UI on a headless terminal. */
	terminal?: boolean | { columns?: number; rows?: number; keyboard?: "legacy" | "kitty" };
	/** Values of the flags that extensions register, by name without the dashes. */
	flags?: FlagValues;
	/** Laid over `~/.pi/agent/settings.json`. */
	settings?: Settings;
	/** Environment variables for Pi and the extensions. `undefined` removes one. */
	env?: Readonly<Record<string, string | undefined>>;
	/** The active tools, as for `pi --tools`. */
	tools?: readonly string[];
	/** Scripted models to choose among. A new session starts with the first. */
	models?: readonly ModelOption[];
	/** `"provider/id"`, as for `pi --model`. If it is a real provider's, the script answers that provider's HTTP requests. */
	model?: string;
	/** What Pi's login gives for the scripted models and for `model`. An extension's own request must then carry all of it. */
	login?: LoginKind | Login;
	/** Credentials by provider, laid over `~/.pi/agent/auth.json`. */
	auth?: Readonly<Record<string, Credential>>;
	/** The user's answer if Pi asks whether to trust the project, `true` by default. `"never"` is `pi --no-approve`. */
	trusted?: boolean | "never";
	/** Whether to load the `pi` command's built-in extensions. `false` by default. */
	builtins?: boolean;
	/** `"closed"` by default: a request that nobody scripted is a fault. `"open"` lets it out, until `pi.http` is used. */
	network?: "open" | "closed";
	/** What may reach your machine past the kit: native addons by their package's name, and `"worker_threads"`. */
	unguarded?: readonly string[];
	/** Runs before any extension loads, to script what start-up needs. */
	setup?(world: {
		ui: FakeUi;
		processes: Processes;
		http: Http;
		model: FakeModel;
		subagents: SubagentScripts;
		fs: PiFs;
	}): unknown;
	/** Also makes a fault of what works in Pi and harms its users. Later releases may add to that. */
	strict?: boolean;
	/** Milliseconds of real time for start-up, each call and `dispose()`. The vitest fixture takes it from the test's. */
	timeout?: number;
	/** These faults are only listed in `pi.errors`, and Pi carries on as it would. */
	allowFaults?: readonly FaultCode[] | "all";
}

type Check = [accepts: (value: unknown) => boolean, expected: string];

const is = (type: string) => (value: unknown) => typeof value === type;
const among = (choices: readonly string[]) => (value: unknown) => choices.includes(value as string);
const arrayOf = (accepts: Check[0]) => (value: unknown) => Array.isArray(value) && value.every(accepts);
const recordOf = (accepts: Check[0]) => (value: unknown) => isPlainObject(value) && Object.values(value).every(accepts);
const isPath = (value: unknown): boolean => typeof value === "string" || value instanceof URL;
const isModel = (value: unknown): boolean => is("string")(isPlainObject(value) ? value.id : value);
const isTerminal = (value: unknown): boolean =>
	isPlainObject(value) &&
	Object.entries(value).every(([key, given]) =>
		key === "keyboard"
			? given === undefined || among(["legacy", "kitty"])(given)
			: among(["columns", "rows"])(key) && Number.isInteger(given) && Number(given) > 0,
	);

const CHECKS: Record<keyof FakePiOptions, Check> = {
	extensions: [
		arrayOf((value) => is("function")(unwrapDefault(value)) || isPath(value)),
		"an array of factories, paths or file URLs",
	],
	packages: [arrayOf(isPath), "an array of paths or file URLs"],
	files: [is("object"), "an object of contents by path"],
	storage: [among(["memory", "disk"]), '"memory" or "disk"'],
	fs: [(value) => is("string")((value as PiFs | null)?.agentDir), "the result of createPiFs()"],
	launchedIn: [is("string"), 'a folder of the workspace, such as "~"'],
	mode: [among(["tui", "rpc", "json", "print"]), '"tui", "rpc", "json" or "print"'],
	terminal: [
		(value) => is("boolean")(value) || isTerminal(value),
		'true, or { columns, rows } in positive whole numbers, with keyboard: "legacy" or "kitty"',
	],
	flags: [recordOf((value) => is("boolean")(value) || is("string")(value)), "an object of booleans and strings"],
	settings: [isPlainObject, "an object of Pi's settings"],
	env: [recordOf((value) => value === undefined || is("string")(value)), "an object of strings"],
	tools: [arrayOf(is("string")), "an array of tool names"],
	models: [
		(value) => arrayOf(isModel)(value) && (value as []).length > 0,
		'an array of at least one "provider/id" or { id }',
	],
	model: [is("string"), 'a string, such as "anthropic/claude-haiku-4-5"'],
	login: [(value) => is("string")(value) || isPlainObject(value), "a login"],
	auth: [
		recordOf((value) => isPlainObject(value) && among(["api_key", "oauth"])(value.type)),
		'an object of { type: "api_key", key } or { type: "oauth", access, refresh, expires } by provider',
	],
	trusted: [(value) => is("boolean")(value) || value === "never", 'true, false or "never"'],
	builtins: [is("boolean"), "true or false"],
	network: [among(["open", "closed"]), '"open" or "closed"'],
	unguarded: [arrayOf(is("string")), 'an array of names, such as ["@img/sharp"]'],
	strict: [is("boolean"), "true or false"],
	timeout: [(value) => is("number")(value) && Number(value) > 0, "a positive number of milliseconds"],
	setup: [is("function"), "a function"],
	allowFaults: [
		(value) => value === "all" || arrayOf(among(FAULT_CODES))(value),
		`"all", or an array of: ${listOf(FAULT_CODES)}`,
	],
};

/** @internal */
export function checkOptions(options: FakePiOptions): void {
	if (!isPlainObject(options as unknown)) {
		throw new TypeError(`createFakePi takes options, such as { extensions: [myExtension] }, not ${show(options)}.`);
	}
	for (const [name, value] of Object.entries(options)) {
		if (!Object.hasOwn(CHECKS, name)) {
			throw new TypeError(`createFakePi has no option ${show(name)}.\nOptions: ${listOf(Object.keys(CHECKS))}.`);
		}
		const [accepts, expected] = CHECKS[name as keyof FakePiOptions];
		if (value !== undefined && !accepts(value))
			throw new TypeError(`The option ${name} must be ${expected}, not ${show(value)}.`);
	}
	if (options.fs && (options.files || options.storage)) {
		throw new TypeError("The option fs takes the place of files and storage. Give those to createPiFs instead.");
	}
	if (options.terminal && (options.mode ?? "tui") !== "tui") {
		throw new TypeError(`Only the "tui" mode has a terminal. Leave out terminal, or mode: ${show(options.mode)}.`);
	}
}
