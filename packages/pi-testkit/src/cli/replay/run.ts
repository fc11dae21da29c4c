import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { PiFs } from "@pi-testkit/fs";
import { isSystemVariable, patch } from "@pi-testkit/fs/internal";
import type { FakePi, FaultCode, Replay } from "@pi-testkit/harness";
import { createSupervised, FAULT_CODES, faultOf, isKitExtension, type Supervised } from "@pi-testkit/harness/internal";
import { findingsOf, formatReplay, type ReplayReport, verdictOf } from "./report.ts";

export interface ReplayFlags {
	format: "pretty" | "json";
	trace?: string;
	timeout: number;
	unguarded?: string[];
}

/** The extension asked for something that only the user has. */
const UNRECORDED: readonly FaultCode[] = ["dialog-unscripted", "process-unscripted", "request-unscripted"];

/** A replay takes 10 to 20 times the size of its file in memory. */
const MAX_MEGABYTES = 100;

const NOT_REPLAYED: Replay = { differences: [], unknown: [] };

/** A fault is in `pi.errors`, and so in the report. */
function unlessFault(error: unknown): void {
	if (!faultOf(error)) throw error;
}

/** A call that can never end is a `hang` too, and has no time limit in it. */
function isOutOfTime(error: Error): boolean {
	const fault = faultOf(error);
	return fault?.code === "hang" && fault.milliseconds !== undefined;
}

async function replayIn(pi: FakePi, path: string, target: string): Promise<Replay> {
	if (pi.errors.some(({ code }) => code === "load-failed")) return NOT_REPLAYED;
	const loaded = pi.agentSession.extensionRunner.getExtensionPaths();
	if (loaded.every(isKitExtension))
		throw new Error(`Pi finds no extension in ${target}. Name the extension's file, or see why with pi-testkit check.`);
	return pi.session.replay(path).catch((error: unknown) => {
		if (faultOf(error)?.code === "hang") return NOT_REPLAYED;
		throw error;
	});
}

/** Native code sees the process's real folders and variables. This process is the kit's, so those can be the workspace's. */
function moveProcessInto({ cwd, home }: PiFs): void {
	process.chdir(cwd);
	for (const name of Object.keys(process.env)) if (!isSystemVariable(name)) delete process.env[name];
	Object.assign(process.env, { HOME: home, USERPROFILE: home });
}

/** The remedy of an `unguarded` fault is an option of `createFakePi`, which is a flag here. */
function messageOf(error: Error): string {
	const fault = faultOf(error);
	if (fault?.code !== "unguarded") return error.message;
	return `${error.message.split("\n")[0]}\nTo let it do all that you can, pass --unguarded ${fault.name}.`;
}

export async function runReplay(file: string, target: string, flags: ReplayFlags): Promise<void> {
	const { format, timeout, unguarded } = flags;
	const trace = flags.trace && resolve(flags.trace);
	if (!statSync(file, { throwIfNoEntry: false })?.isFile())
		throw new Error(`There is no file ${file}. Give the session's .jsonl file, which /session names in Pi.`);
	if (statSync(file).size > MAX_MEGABYTES * 1e6)
		throw new Error(`${file} is larger than ${MAX_MEGABYTES} MB, the limit of a replay. Keep only its first lines.`);
	if (!statSync(target, { throwIfNoEntry: false }))
		throw new Error(`There is no ${target}. Give a package's folder, or an extension's file.`);
	const path = `~/${basename(file)}`;
	// What the extension prints must not get into the report.
	const restoreOutput = patch(process.stdout, "write", "replay", (_, args) => process.stderr.write(...args));
	const launchedIn = process.cwd();
	const started = Promise.withResolvers<Supervised>();
	const pi = await createSupervised(
		{
			extensions: [resolve(target)],
			files: { [path]: readFileSync(file) },
			// An extension may use SQLite or a worker.
			storage: "disk",
			network: "closed",
			unguarded,
			setup: ({ fs }) => moveProcessInto(fs),
			allowFaults: FAULT_CODES.filter((code) => code !== "script-invalid"),
			timeout: timeout * 1000,
		},
		{ onStart: started.resolve },
	);
	const { mask, saveTrace } = await started.promise;
	const { differences, unknown } = await replayIn(pi, path, target).finally(() => pi.dispose().catch(unlessFault));
	restoreOutput();

	const all = pi.errors.filter(({ code }) => !UNRECORDED.includes(code));
	// What comes after the time limit follows from the cut, as does the leaked timer of a handler that was still waiting.
	const faults = all.slice(0, all.findIndex(isOutOfTime) + 1 || undefined);
	const distinct = [...new Map(faults.map((error) => [error.message, error])).values()];
	const report = mask<ReplayReport>({
		schemaVersion: 1,
		differences,
		faults: distinct.map((error) => ({ code: error.code, message: messageOf(error) })),
		unknown,
	});
	// The page's paths count from where the command was run.
	process.chdir(launchedIn);
	const findings = findingsOf(
		file,
		report,
		distinct.map((error) => faultOf(error)?.place),
	);
	if (trace) await saveTrace(trace, { title: `Replay of ${basename(file)}`, findings, verdict: verdictOf(report) });
	if (faults.length > 0 && faults.every(isOutOfTime))
		throw new Error(`The replay did not end within ${timeout} s. Allow more with --timeout.`);
	process.stdout.write(`${format === "json" ? JSON.stringify(report, null, "\t") : formatReplay(file, report)}\n`);
	process.exitCode = differences.length + faults.length > 0 ? 1 : 0;
}
