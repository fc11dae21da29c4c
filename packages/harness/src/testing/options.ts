import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Files, PiFs, Storage } from "@pi-testkit/fs";
import type { XSchema } from "typebox/schema";
import { FAULT_CODES, type FaultCode } from "../core/faults/error.ts";
import type { Credential, Settings } from "../core/pi-types.ts";
import { unwrapDefault } from "../core/values/interop.ts";
import {
	BOOLEAN,
	COUNT,
	checkAgainst,
	type OptionSchemas,
	oneOf,
	recordOf,
	satisfying,
	shape,
	TEXT,
	TEXTS,
} from "../core/values/options.ts";
import { isPlainObject } from "../core/values/snapshot.ts";
import { listOf, show } from "../core/values/text.ts";
import type { ExtensionSource, FlagValues } from "../pi/extensions/types.ts";
import { LOGINS } from "../pi/models/credentials.ts";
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
	/** Makes the project a real repository on disk, with `files` committed. git may run there, and reaches no remote. */
	git?: boolean;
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

const PATH = { anyOf: [TEXT, satisfying((value) => value instanceof URL)] };
const arrayOf = (items: XSchema, description: string) => ({ type: "array", items, description });

const SCHEMAS: OptionSchemas<FakePiOptions> = {
	extensions: arrayOf(
		{ anyOf: [PATH, satisfying((value) => typeof unwrapDefault(value) === "function")] },
		"an array of factories, paths or file URLs",
	),
	packages: arrayOf(PATH, "an array of paths or file URLs"),
	files: { type: "object", description: "an object of contents by path" },
	storage: oneOf("memory", "disk"),
	git: BOOLEAN,
	fs: { type: "object", required: ["agentDir"], description: "the result of createPiFs()" },
	launchedIn: { ...TEXT, description: 'a folder of the workspace, such as "~"' },
	mode: oneOf("tui", "rpc", "json", "print"),
	terminal: {
		anyOf: [BOOLEAN, shape({ columns: COUNT, rows: COUNT, keyboard: oneOf("legacy", "kitty") })],
		description: 'true, or { columns, rows } in positive whole numbers, with keyboard: "legacy" or "kitty"',
	},
	flags: { ...recordOf({ type: ["boolean", "string"] }), description: "an object of booleans and strings" },
	settings: { ...recordOf(true), description: "an object of Pi's settings" },
	env: { ...recordOf({ type: ["string", "undefined"] }), description: "an object of strings" },
	tools: arrayOf(TEXT, "an array of tool names"),
	models: {
		...arrayOf(
			{ anyOf: [TEXT, { type: "object", required: ["id"], properties: { id: TEXT } }] },
			'an array of at least one "provider/id" or { id }',
		),
		minItems: 1,
	},
	model: { ...TEXT, description: 'a string, such as "anthropic/claude-haiku-4-5"' },
	login: {
		anyOf: [{ enum: Object.keys(LOGINS) }, shape({ apiKey: TEXT, headers: TEXTS, baseUrl: TEXT, env: TEXTS })],
		description: `${listOf(Object.keys(LOGINS).map(show))} or { apiKey, headers, baseUrl, env }`,
	},
	auth: {
		...recordOf({ type: "object", required: ["type"], properties: { type: oneOf("api_key", "oauth") } }),
		description: 'an object of { type: "api_key", key } or { type: "oauth", access, refresh, expires } by provider',
	},
	trusted: oneOf(true, false, "never"),
	builtins: BOOLEAN,
	network: oneOf("open", "closed"),
	unguarded: arrayOf(TEXT, 'an array of names, such as ["@img/sharp"]'),
	strict: BOOLEAN,
	timeout: {
		anyOf: [{ type: "number", exclusiveMinimum: 0 }, { const: Infinity }],
		description: "a positive number of milliseconds",
	},
	setup: { type: "function", description: "a function" },
	allowFaults: {
		anyOf: [{ const: "all" }, { type: "array", items: { enum: FAULT_CODES } }],
		description: `"all", or an array of: ${listOf(FAULT_CODES)}`,
	},
};

/** @internal */
export function checkOptions(options: FakePiOptions): void {
	if (!isPlainObject(options as unknown)) {
		throw new TypeError(`createFakePi takes options, such as { extensions: [myExtension] }, not ${show(options)}.`);
	}
	checkAgainst("createFakePi", options, SCHEMAS);
	if (options.fs && (options.files || options.storage)) {
		throw new TypeError("The option fs takes the place of files and storage. Give those to createPiFs instead.");
	}
	if (options.git && (options.fs?.storage ?? options.storage) === "memory") {
		throw new TypeError('The option git needs a workspace on disk. Use storage: "disk", which is its default.');
	}
	if (options.terminal && (options.mode ?? "tui") !== "tui") {
		throw new TypeError(`Only the "tui" mode has a terminal. Leave out terminal, or mode: ${show(options.mode)}.`);
	}
}
