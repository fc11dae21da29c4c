/** What the checker's child process does with a package's code. */
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FakePi, FakePiOptions } from "@pi-testkit/harness";
import type { Host } from "@pi-testkit/harness/internal";
import { describeResources } from "../inspect/resources.ts";
import { mergeHints } from "../source/hints.ts";
import { createKnowledge } from "./core/knowledge.ts";
import type { Oracles, Outcome } from "./core/oracle.ts";
import type { Inventory, Observation, ProbeRequest, ProbeUpdate, Registration } from "./core/types.ts";
import { runExplorer, type Shown } from "./engine.ts";
import { addVerdicts, countToolCharacters, listLoaded, listRegistrations } from "./inventory.ts";
import { locateLoadFailures } from "./load-error.ts";
import { saveTraceOf } from "./print.ts";
import { startTrial } from "./trial/index.ts";
import { createLocator } from "./trial/locator.ts";
import type { Subject } from "./trial/subject.ts";

export { installIsolation } from "@pi-testkit/harness/internal";

type Tell = (update: ProbeUpdate) => void;

/** Of the time limit. The rest is for the scenario that is going on then. */
const EXPLORING_SHARE = 0.85;

/** It only adds a provider, for which Pi would rebuild its catalogue of models at every start. Nothing replaces it. */
const LEFT_OUT = "builtin:llama.cpp";

function subjectOf(host: Host, root: string, sources: string[]): Subject {
	Error.stackTraceLimit = 50;
	const options: FakePiOptions = {
		settings: { packages: sources, extensions: [`-${LEFT_OUT}`] },
		storage: "disk",
		builtins: true,
	};
	const known = createKnowledge(mergeHints([]));
	return {
		host,
		options,
		known,
		locator: createLocator([root]),
		oracles: new Map(),
		isExploring: false,
	};
}

/** Keeps the checker told of all that the package has given Pi in the plainest world. */
function createInventory(host: Host, root: string, tell: Tell): (pi: FakePi, outcome: Outcome) => Promise<void> {
	const registrations = new Map<string, Registration>();
	let inventory: Inventory = { registrations: [], loaded: [] };
	return async (pi, { step }) => {
		if (step.type !== "start" && !(step.type === "prompt" && step.script)) return;
		for (const one of listRegistrations(pi)) registrations.set(`${one.kind} ${one.name} ${one.extension}`, one);
		const ofTui = pi.ctx.mode === "tui" && {
			resources: describeResources(host, pi.agentSession.resourceLoader, root),
			toolCharacters: countToolCharacters(pi),
		};
		const verdicts = await addVerdicts(host, pi, inventory.verdicts);
		inventory = {
			...inventory,
			...ofTui,
			verdicts,
			loaded: [...listLoaded(pi), LEFT_OUT],
			registrations: [...registrations.values()],
		};
		tell({ type: "inventory", inventory });
	};
}

async function withTrace(shown: Shown): Promise<Observation> {
	const { observation } = shown;
	if (!observation.reproduction) return observation;
	const trace = join(tmpdir(), `${randomUUID()}.html`);
	await saveTraceOf(shown, trace);
	return { ...observation, reproduction: { ...observation.reproduction, trace } };
}

export async function probe(host: Host, oracles: Oracles, request: ProbeRequest, tell: Tell): Promise<void> {
	const { root, source, deadline, explore } = request;
	const onObserved = (observation: Observation): void => tell({ type: "observed", observation });
	let takeInventory: Subject["afterStep"] = createInventory(host, root, tell);
	const plain = subjectOf(host, root, [source]);
	const subject: Subject = {
		...plain,
		oracles,
		known: explore ? createKnowledge(explore.hints) : plain.known,
		isExploring: explore !== undefined,
		onProgress: (progress) => tell({ type: "at", progress }),
		afterStep: async (pi, outcome) => takeInventory?.(pi, outcome),
	};
	// The harness takes those that it can trace to an instance. The others come from one that has ended.
	process.on("uncaughtException", () => {});

	const { findings, exercised, skipped } = await runExplorer(subject, {
		seed: explore?.seed ?? 0,
		runs: explore?.runs ?? 0,
		deadline: Date.now() + (deadline - Date.now()) * EXPLORING_SHARE,
		onObserved,
		onStage: (message) => tell({ type: "stage", message }),
		onLifecycleDone() {
			takeInventory = undefined;
		},
	});
	const observations: Observation[] = [];
	for (const one of findings) observations.push(explore?.withTraces ? await withTrace(one) : one.observation);
	for (const observation of observations) onObserved(observation);
	for (const located of await locateLoadFailures(plain, observations)) onObserved(located);
	if (explore)
		tell({ type: "exercised", exercised: { ...exercised, ...(skipped.length > 0 && { skipped: [...skipped] }) } });
}

export async function loadTogether(host: Host, sources: string[]): Promise<Inventory> {
	const { instance } = await startTrial(subjectOf(host, String(sources[0]), sources), {});
	if (!instance)
		return { registrations: [], loaded: [], failures: [{ extension: "", error: "It blocked Pi's start" }] };
	const { pi } = instance;
	const loaded = pi.agentSession.resourceLoader.getExtensions();
	const isLoaded = (path: string): boolean => loaded.extensions.some((extension) => extension.path === path);
	const failed = loaded.errors.filter(({ path }) => !isLoaded(path));
	return {
		registrations: listRegistrations(pi),
		loaded: listLoaded(pi),
		failures: failed.map(({ path, error }) => ({ extension: path, error })),
	};
}
