/** What the checker's child process does with a package's code. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Input, PROMPT, type Run } from "@pi-testkit/explore";
import { createSubject, runInput, type Subject, withSession } from "@pi-testkit/explore/run";
import type { FakePi, FakePiOptions } from "@pi-testkit/harness";
import type { Host } from "@pi-testkit/harness/internal";
import { describeResources } from "../inspect/resources.ts";
import { countCharacters, judgeTools, listFailures, listLoaded, listParts, listRegistrations } from "./inventory.ts";
import type { ImportCosts, Inventory, Retelling, Runnable } from "./types.ts";

export { installIsolation } from "@pi-testkit/harness/internal";

/** It only adds a provider, for which Pi would rebuild its catalogue of models at every start. Nothing replaces it. */
const LEFT_OUT = "builtin:llama.cpp";

/** All that runs a package's code. */
export interface Running {
	run(request: { runnable: Runnable; input: Input }): Promise<Run>;
	/** Undefined if Pi does not start. */
	takeInventory(runnable: Runnable): Promise<Inventory | undefined>;
	/** Runs the input again, and gives the texts back with the secrets of that run masked. */
	retell(request: { runnable: Runnable } & Retelling): Promise<string[]>;
	/** Only a process that has run nothing can tell. */
	timeImports(paths: readonly string[]): Promise<ImportCosts>;
}

function cpuTime(): number {
	const { user, system } = process.cpuUsage();
	return user + system;
}

function optionsFor(sources: readonly string[]): FakePiOptions {
	return { settings: { packages: [...sources], extensions: [`-${LEFT_OUT}`] }, storage: "disk", builtins: true };
}

export function createRunning(host: Host, onStep: NonNullable<Subject["onStep"]>): Running {
	const timeOfPi = cpuTime();
	const subjects = new Map<string, Subject>();
	// The harness takes those that it can trace to an instance. The others come from one that has ended.
	process.on("uncaughtException", () => {});

	function subjectOf({ root, sources, files }: Runnable): Subject {
		const known = subjects.get(sources.join());
		if (known) return known;
		const subject = createSubject({ host, options: optionsFor(sources), roots: [root], onStep });
		for (const file of files) subject.probe.transform(readFileSync(join(root, file), "utf8"), file);
		subjects.set(sources.join(), subject);
		return subject;
	}

	/** What `look` makes of a Pi that has answered one prompt. */
	async function afterPrompt<Seen>(
		subject: Subject,
		look: (pi: FakePi, timeOfStart: number) => Promise<Seen>,
	): Promise<[Seen | undefined, Run]> {
		let seen: Seen | undefined;
		const before = cpuTime();
		const { run } = await withSession(subject, {}, false, async ({ instance, step }) => {
			const timeOfStart = cpuTime() - before;
			await step(PROMPT);
			seen = instance && (await look(instance.pi, timeOfStart));
		});
		return [seen, run];
	}

	return {
		run: async ({ runnable, input }) => (await runInput(subjectOf(runnable), input)).run,
		async takeInventory(runnable) {
			const subject = subjectOf(runnable);
			// The modules are left for the search to take, and the load takes as long as a user's.
			const apart = { ...subject, loads: undefined, probe: { ...subject.probe, takeModules: () => [] } };
			const [seen, run] = await afterPrompt(apart, async (pi, timeOfStart) => ({
				startShare: timeOfStart / timeOfPi,
				registrations: listRegistrations(pi),
				loaded: [...listLoaded(pi), LEFT_OUT],
				verdicts: await judgeTools(host, pi),
				resources: describeResources(host, pi.agentSession.resourceLoader, runnable.root),
				characters: countCharacters(pi),
				failures: listFailures(pi),
			}));
			return seen && { ...seen, registrations: [...seen.registrations, ...listParts(run)] };
		},
		async retell({ runnable, input, texts, page }) {
			const { mask, saveTrace } = await runInput(subjectOf(runnable), input);
			if (page) {
				const { path, origin, title, findings } = page;
				await saveTrace(path, {
					title,
					findings,
					mapPaths: (text) => text.replaceAll(runnable.root, () => origin ?? "."),
				});
			}
			return texts.map((text) => mask(text));
		},
		async timeImports(paths) {
			const costs: ImportCosts[number][] = [];
			// As an extension, so that what they do as they load is confined.
			async function importer(): Promise<void> {
				for (const path of paths) {
					const before = cpuTime();
					await Promise.allSettled([import(pathToFileURL(path).href)]);
					costs.push({ path, share: (cpuTime() - before) / timeOfPi });
				}
			}
			const subject = createSubject({ host, options: { extensions: [importer] }, roots: [process.cwd()] });
			await runInput(subject, { conditions: {}, steps: [] });
			return costs;
		},
	};
}
