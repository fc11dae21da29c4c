import type { Host } from "@pi-testkit/harness/internal";
import { describeResources } from "../inspect/resources.ts";
import { followConnections } from "./connections.ts";
import { addDeclarations, countToolCharacters, listLoaded, listRegistrations } from "./inventory.ts";
import { findLeaks } from "./leaks.ts";
import { createObserver, type Observer } from "./observer.ts";
import { playScenario } from "./scenario.ts";
import { type Session, type SessionOptions, startSession } from "./session.ts";
import { mapStacksToSource } from "./source-maps.ts";
import { createStartTimer } from "./start-time.ts";
import { SHUTDOWN, setTraps, trapClock } from "./traps.ts";
import type { ProbeRequest, ProbeUpdate } from "./types.ts";
import { type Inventory, MODES, type Mode, type Registration, START_UP } from "./types.ts";

export { installIsolation } from "@pi-testkit/harness/internal";

type Tell = (update: ProbeUpdate) => void;

const DOUBTED = new Set([
	"load-failed",
	"handler-error",
	"handle-leaked",
	"stale-context",
	"renderer-failed",
	"console-output",
]);

/** The traps are the process's, and serve whichever observer and instance are the latest. */
let latest: Observer | undefined;

function start(options: SessionOptions): Promise<Session> {
	if (!latest) setTraps(() => latest as Observer);
	latest = options.observer;
	return startSession(options);
}

/** Runs `work` with nothing of the probe's own to keep the process alive, so that a wait without end shows. */
async function unattended<T>(work: () => Promise<T>): Promise<T> {
	process.channel?.unref();
	try {
		return await work();
	} finally {
		process.channel?.ref();
	}
}

export function probe(host: Host, { root, source, deadline }: ProbeRequest, tell: Tell): Promise<void> {
	const end = performance.now() + deadline - Date.now();
	mapStacksToSource();
	const advanceClock = trapClock();
	const connections = followConnections(() => {
		// Pi keeps only the message of what an extension throws as it loads, so the error's code can't show this.
		if (latest?.progress.step === START_UP && !latest.progress.event)
			latest.withhold({ kind: "network", name: "a server" });
	});
	const registrations = new Map<string, Registration>();
	let inventory: Inventory = { registrations: [], loaded: [] };

	async function takeInventory({ pi, mode, inspector }: Session): Promise<void> {
		if (inspector.hasQuit) return;
		for (const one of listRegistrations(pi)) registrations.set(`${one.kind} ${one.name} ${one.extension}`, one);
		const ofTui = mode === "tui" && {
			resources: describeResources(host, pi.agentSession.resourceLoader, root),
			toolCharacters: countToolCharacters(pi),
		};
		const declarations = await addDeclarations(host, pi, inventory.declarations);
		inventory = {
			...inventory,
			...ofTui,
			declarations,
			loaded: listLoaded(pi),
			registrations: [...registrations.values()],
		};
		tell({ type: "inventory", inventory });
	}

	async function pass(observer: Observer, programs: SessionOptions["programs"], modes: readonly Mode[]): Promise<void> {
		const sessions: Session[] = [];
		const timer = createStartTimer();
		for (const mode of modes) {
			const session = await timer.measure(() => start({ host, observer, mode, sources: [source], programs }));
			for (const incident of timer.judge()) session.see(incident);
			sessions.push(session);
			await playScenario(session, advanceClock, async () => programs === "missing" && takeInventory(session));
			await session.step(SHUTDOWN, session.quit);
		}
		observer.moveTo({ mode: modes.at(-1) as Mode, step: SHUTDOWN });
		await findLeaks(observer, sessions, connections, end - performance.now());
	}

	/** A fault may come long after the missing program that caused it. Such a one goes away when programs succeed. */
	async function excuse({ observations, programs }: Observer): Promise<void> {
		const doubted = [...observations.values()].filter(({ rule, withheld }) => !withheld && DOUBTED.has(rule));
		if (programs.size === 0 || doubted.length === 0) return;
		const program = { kind: "program", name: [...programs].slice(0, 3).join(" or ") } as const;
		// Made-up output may send the package astray, so nothing that this pass meets counts against it.
		const control = createObserver(root, (update) => update.type === "stopped" && tell(update));
		tell({ type: "at", progress: { mode: "tui", step: "with its programs faked", withheld: program } });
		await pass(
			control,
			"succeed",
			MODES.filter((mode) => doubted.some(({ modes }) => modes[0] === mode)),
		);
		for (const observation of doubted.filter(({ key }) => !control.observations.has(key))) {
			tell({ type: "observed", observation: { ...observation, withheld: program } });
		}
	}

	return unattended(async () => {
		const observer = createObserver(root, tell);
		await pass(observer, "missing", MODES);
		await excuse(observer);
	});
}

export function loadTogether(host: Host, sources: string[], tell: Tell): Promise<Inventory> {
	return unattended(async () => {
		const observer = createObserver(String(sources[0]), (update) => update.type === "stopped" && tell(update));
		const { pi } = await start({ host, observer, mode: "tui", sources, programs: "missing" });
		const loaded = pi.agentSession.resourceLoader.getExtensions();
		const isLoaded = (path: string): boolean => loaded.extensions.some((extension) => extension.path === path);
		const failed = loaded.errors.filter(({ path }) => !isLoaded(path));
		return {
			registrations: listRegistrations(pi),
			loaded: listLoaded(pi),
			failures: failed.map(({ path, error }) => ({ extension: path, error })),
		};
	});
}
