import { basename } from "node:path";
import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { type ModelReply, type PiTestError, type Step, say } from "@pi-testkit/harness";
import { type Host, type Instance, startFakePi, type World } from "@pi-testkit/harness/internal";
import { messageOf } from "../system/error.ts";
import { toIncident } from "./faults.ts";
import type { Incident, Observer } from "./observer.ts";
import type { Drawer } from "./renderers.ts";
import { createScreen, type Screen } from "./screen.ts";
import { CONTEXT_MARKER } from "./system-prompt.ts";
import { giveUp } from "./traps.ts";
import { type Mode, START_UP } from "./types.ts";

export interface SessionOptions {
	host: Host;
	observer: Observer;
	mode: Mode;
	sources: readonly string[];
	/** How the package's child processes end. None is really started. */
	programs: "missing" | "succeed";
	/** Given a function that tells the observer of the programs withheld since it last ran. */
	onWorld(catchUp: () => void): void;
}

/** A fake Pi with the package in it, wired to an observer. */
export interface Session extends Instance, Drawer {
	readonly observer: Observer;
	readonly mode: Mode;
	/** The model's next answers to the agent. After them it says that it is done. */
	readonly replies: ModelReply[];
	/** Does one thing that a user would, unless an extension has made Pi quit. */
	step(name: string, work: () => Promise<unknown>): Promise<void>;
}

export const BASH_COMMAND = "echo checked";

/** For one step. A run that needs more is taken to be endless. */
const MAX_REQUESTS = 100;
const FILES = { "AGENTS.md": `${CONTEXT_MARKER}\n`, "notes.txt": "alpha\nbeta\n" };
/** A handler for `project_trust` or `mcp_servers_change` changes what Pi does. The others fire inside another's. */
const NOT_FOLLOWED =
	/^(ui_prompt_|project_trust|mcp_servers_change|session_info_changed|model_select|thinking_level_select)/;

/** For all modes, because a module may keep a ctx from one to the next. */
const staleMessages = new Set<string>();

export async function startSession({
	host,
	observer,
	mode,
	sources,
	programs,
	onWorld,
}: SessionOptions): Promise<Session> {
	const replies: ModelReply[] = [];
	let collected: Incident[] | undefined;
	let world: World;
	let screen: Screen | undefined;
	let seenCalls = 0;

	function see(incident: Incident): void {
		// The probe's folders differ from one check to the next, and are gone when the report is read.
		const message = incident.message.replaceAll(world.fs.cwd, ".").replaceAll(world.fs.home, "~");
		observer.see({ ...incident, message, mode });
	}

	function catchUp(): void {
		const { calls } = world.children.processes;
		for (const { commandLine, command } of calls.slice(seenCalls)) {
			const name = basename(commandLine.startsWith(command) ? command : (commandLine.trim().split(/\s/)[0] ?? command));
			if (!commandLine.includes(BASH_COMMAND)) observer.withhold({ kind: "program", name });
		}
		seenCalls = calls.length;
	}

	function onFault(fault: PiTestError): void {
		catchUp();
		if (fault.code === "model-unscripted") {
			const message = `Pi never settles ${observer.progress.step}: an extension keeps it going, ${MAX_REQUESTS} model requests so far.`;
			see({ rule: "hang", message, apiCall: { methods: ["sendUserMessage", "sendMessage"] } });
			giveUp(observer);
		}
		const incident = toIncident(fault, observer, staleMessages);
		if (incident && collected) collected.push(incident);
		else if (incident) see(incident);
	}

	function adapt(created: World): World {
		world = created;
		screen = mode === "tui" ? createScreen(created, observer) : undefined;
		created.faults.listen(onFault);
		process.chdir(created.fs.cwd);
		onWorld(catchUp);
		const { ui, errors, scope } = created;
		// A refused write is an error like any other: one that the extension may catch.
		scope.fault = (_code, message) => new Error(message);
		return {
			...created,
			// The harness faults every use of a stale ctx. Users meet only those that the extension doesn't catch.
			errors: { ...errors, staleUse: (error) => void staleMessages.add(messageOf(error)) },
			ui: { ...ui, script: (base) => screen?.adapt(base, ui.script(base)) ?? ui.script(base) },
		};
	}

	const follow: ExtensionFactory = (api) => {
		for (const name of host.eventNames.filter((one) => !NOT_FOLLOWED.test(one))) {
			api.on(name as "agent_start", () => {
				catchUp();
				// A widget may be up only while a run lasts.
				if (/^(turn|tool_execution)_(start|end)$/.test(name)) screen?.sweep();
				observer.moveTo({ ...observer.progress, event: name });
			});
		}
	};

	const answer: Step = ({ tools }) => {
		// A request with no tools is the extension's own, and a real model would answer its question.
		if (tools.length === 0) observer.withhold({ kind: "model", name: "a real model" });
		return (tools.length > 0 && replies.shift()) || say("Done.");
	};

	function refillScript(): void {
		world.script.clear();
		world.script.model.reply(...Array.from({ length: MAX_REQUESTS }, () => answer));
	}

	observer.moveTo({ mode, step: START_UP });
	const instance = await startFakePi(
		host,
		{
			mode,
			extensions: [follow],
			settings: { packages: [...sources] },
			files: FILES,
			storage: "disk",
			builtins: true,
			allowFaults: "all",
			setup({ processes }) {
				processes.on(/^/, programs === "missing" ? { missing: true } : { stdout: "{}\n" });
				processes.on(new RegExp(BASH_COMMAND), { stdout: "checked\n" });
				refillScript();
			},
		},
		adapt,
	);
	screen?.sweep();

	return {
		...instance,
		observer,
		mode,
		replies,
		see,
		async step(name, work) {
			if (instance.wiring.driver.hasQuit) return;
			catchUp();
			observer.moveTo({ mode, step: name });
			// Pi refuses a prompt when an extension has chosen a model that has no key here. That is no fault of either.
			await work().catch((error: unknown) => {
				const place = observer.placeOf((error as Error | undefined)?.stack);
				if (place) see({ rule: "handler-error", message: `It threw into Pi: ${messageOf(error)}`, ...place });
			});
			replies.length = 0;
			refillScript();
			if (!instance.wiring.driver.hasQuit) screen?.sweep();
		},
		async collect(work) {
			const incidents: Incident[] = [];
			collected = incidents;
			// The harness rejects a drawing of a renderer that isn't there.
			await work().catch(() => {});
			collected = undefined;
			return incidents;
		},
	};
}
