import { basename } from "node:path";
import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { type FakeModel, type PiTestError, type ProcessCall, type Step, say } from "@pi-testkit/harness";
import { faultOf, type Host, type Inspected, type Inspector, inspectPi } from "@pi-testkit/harness/internal";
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
}

/** A fake Pi with the package in it, wired to an observer. */
export interface Session extends Inspected, Drawer {
	readonly inspector: Inspector;
	readonly observer: Observer;
	readonly mode: Mode;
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

export async function startSession({ host, observer, mode, sources, programs }: SessionOptions): Promise<Session> {
	let collected: Incident[] | undefined;
	let inspector: Inspector;
	let model: FakeModel;
	let screen: Screen | undefined;

	function see(incident: Incident): void {
		// The probe's folders differ from one check to the next, and are gone when the report is read.
		const message = incident.message.replaceAll(inspector.fs.cwd, ".").replaceAll(inspector.fs.home, "~");
		observer.see({ ...incident, message, mode });
	}

	function onProcess({ commandLine, command }: ProcessCall): void {
		const name = basename(commandLine.startsWith(command) ? command : (commandLine.trim().split(/\s/)[0] ?? command));
		if (!commandLine.includes(BASH_COMMAND)) observer.withhold({ kind: "program", name });
	}

	function onFault(fault: PiTestError): void {
		if (fault.code === "model-unscripted") {
			const message = `Pi never settles ${observer.progress.step}: an extension keeps it going, ${MAX_REQUESTS} model requests so far.`;
			see({ rule: "hang", message, apiCall: { methods: ["sendUserMessage", "sendMessage"] } });
			giveUp(observer);
		}
		const data = faultOf(fault);
		if (data?.code === "process-exit") {
			const message = `It calls ${data.call} ${observer.progress.step}, which ends Pi without shutting other extensions down.`;
			see({ rule: data.code, message, ...observer.placeOf(new Error().stack) });
			giveUp(observer);
		}
		const incident = toIncident(fault, observer);
		if (incident && collected) collected.push(incident);
		else if (incident) see(incident);
	}

	function beforeStart(given: Inspector): void {
		inspector = given;
		screen = mode === "tui" ? createScreen(given, observer) : undefined;
		given.listen((entry) => {
			if (entry.kind === "fault") onFault(entry.error);
			if (entry.kind === "process") onProcess(entry.call);
		});
		process.chdir(given.fs.cwd);
	}

	const follow: ExtensionFactory = (api) => {
		for (const name of host.eventNames.filter((one) => !NOT_FOLLOWED.test(one))) {
			api.on(name as "agent_start", () => {
				// A widget may be up only while a run lasts.
				if (/^(turn|tool_execution)_(start|end)$/.test(name)) screen?.sweep();
				observer.moveTo({ ...observer.progress, event: name });
			});
		}
	};

	const answer: Step = ({ tools }) => {
		// A request with no tools is the extension's own, and a real model would answer its question.
		if (tools.length === 0) observer.withhold({ kind: "model", name: "a real model" });
		return say("Done.");
	};

	function refillScript(): void {
		inspector.clearScript();
		model.reply(...Array.from({ length: MAX_REQUESTS }, () => answer));
	}

	observer.moveTo({ mode, step: START_UP });
	const instance = await inspectPi(
		host,
		{
			mode,
			extensions: [follow],
			settings: { packages: [...sources] },
			files: FILES,
			storage: "disk",
			builtins: true,
			allowFaults: "all",
			setup({ processes, model: given }) {
				model = given;
				processes.on(/^/, programs === "missing" ? { missing: true } : { stdout: "{}\n" });
				processes.on(new RegExp(BASH_COMMAND), { stdout: "checked\n" });
				refillScript();
			},
		},
		{
			beforeStart,
			// Users meet these only when the extension doesn't catch the error.
			catchable: ["stale-context", "write-outside", "needs-disk"],
			wrapUi: (base, scripted) => screen?.adapt(base, scripted) ?? scripted,
		},
	);
	screen?.sweep();

	return {
		...instance,
		get inspector() {
			return inspector;
		},
		observer,
		mode,
		see,
		async step(name, work) {
			if (inspector.hasQuit) return;
			observer.moveTo({ mode, step: name });
			// Pi refuses a prompt when an extension has chosen a model that has no key here. That is no fault of either.
			await work().catch((error: unknown) => {
				const place = observer.placeOf((error as Error | undefined)?.stack);
				if (place) see({ rule: "handler-error", message: `It threw into Pi: ${messageOf(error)}`, ...place });
			});
			refillScript();
			if (!inspector.hasQuit) screen?.sweep();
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
