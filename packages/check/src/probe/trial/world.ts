/** Makes the options of an instance from a scenario's conditions. */
import type { FakePiOptions, HttpReply, ProcessReply } from "@pi-testkit/harness";
import { neighbour } from "../core/neighbour.ts";
import type { Conditions } from "../core/scenario.ts";
import { BASH_COMMAND, FILES, NOTES_FILE } from "../core/steps.ts";
import type { Clock } from "./clock.ts";

type Members = Parameters<NonNullable<FakePiOptions["setup"]>>[0];

const MEGABYTE = "A line of output that goes on for some fifty bytes.\n".repeat(20_000);
const SLOW_MS = 500;

const PROGRAMS: Record<NonNullable<Conditions["programs"]>, ProcessReply> = {
	working: { stdout: "{}\n" },
	failing: { stderr: "It failed.\n", code: 1 },
	verbose: { stdout: MEGABYTE },
	endless: { running: true },
};

const SERVERS: Record<NonNullable<Conditions["servers"]>, HttpReply> = {
	working: { json: {} },
	failing: { status: 500, body: "Internal Server Error" },
	verbose: { headers: { "content-type": "text/plain" }, body: MEGABYTE },
	slow: { json: {} },
	silent: { hang: true },
};

const CHOICES: Record<keyof Conditions, object | undefined> = {
	programs: PROGRAMS,
	servers: SERVERS,
	...{
		mode: undefined,
		longFile: undefined,
		neighbour: undefined,
		otherPi: undefined,
		model: undefined,
		flags: undefined,
	},
	...{ env: undefined, files: undefined, settings: undefined, launchedIn: undefined },
};

/** A misspelt condition would otherwise make a test pass that shows nothing. */
export function checkConditions(conditions: Conditions): void {
	for (const [name, value] of Object.entries(conditions)) {
		if (!Object.hasOwn(CHOICES, name))
			throw new TypeError(`There is no condition "${name}". Conditions: ${Object.keys(CHOICES).join(", ")}.`);
		const choices = CHOICES[name as keyof Conditions];
		if (choices && !Object.hasOwn(choices, value))
			throw new TypeError(`The condition ${name} is one of ${Object.keys(choices).join(", ")}, not "${value}".`);
	}
}

export function scriptPrograms(processes: Members["processes"], programs: Conditions["programs"]): void {
	processes.on(/^/, programs ? PROGRAMS[programs] : { missing: true });
	processes.on(new RegExp(BASH_COMMAND), { stdout: "checked\n" });
}

function script({ processes, http }: Members, { programs, servers, model }: Conditions, clock: () => Clock): void {
	// Pi would never start if it waited for an endless program, so those begin only afterwards.
	scriptPrograms(processes, programs === "endless" ? "working" : programs);
	// A route would come before the server that the harness plays for a real provider.
	if (!servers || model) return;
	http.on(/^/, async () => {
		if (servers === "slow") await clock().sleep(SLOW_MS);
		return SERVERS[servers];
	});
}

/** @param base The options of every trial. Its `setup` runs last, so that what it scripts wins. */
export function optionsFor(base: FakePiOptions, conditions: Conditions, clock: () => Clock): FakePiOptions {
	const { mode = base.mode, model = base.model, launchedIn = base.launchedIn } = conditions;
	const provider = conditions.model?.split("/")[0];
	return {
		strict: true,
		network: "closed",
		...base,
		mode,
		model,
		launchedIn,
		extensions: [...(conditions.neighbour ? [neighbour] : []), ...(base.extensions ?? [])],
		files: base.fs
			? undefined
			: { ...FILES, ...(conditions.longFile && { [NOTES_FILE]: MEGABYTE }), ...conditions.files, ...base.files },
		flags: { ...base.flags, ...conditions.flags },
		env: { ...conditions.env, ...base.env },
		settings: { ...base.settings, ...conditions.settings },
		auth: provider ? { [provider]: { type: "api_key", key: "made-up" }, ...base.auth } : base.auth,
		// The explorer is the user and the timekeeper, and reads the faults from the journal.
		terminal: undefined,
		timeout: undefined,
		allowFaults: "all",
		setup(members) {
			script(members, conditions, clock);
			return base.setup?.(members);
		},
	};
}
