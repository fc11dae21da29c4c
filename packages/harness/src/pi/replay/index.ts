/**
 * Runs a session file again. `record.ts` cuts it into stages, `stages.ts` plays each, `runs.ts` and `tools.ts` stand in
 * for the model and the user's machine, and `progress.ts` compares what Pi writes with what the file has.
 */
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { FaultCode, FaultEntry } from "../../core/faults/error.ts";
import { PRIVATE, patchPi } from "../host/patches.ts";
import type { Wiring } from "../wiring.ts";
import { describeEntry, substanceOf } from "./compare.ts";
import { Progress } from "./progress.ts";
import { readRecord } from "./record.ts";
import type { Replaying } from "./replaying.ts";
import { modelsIn, steerRuns } from "./runs.ts";
import { createStagePlayer } from "./stages.ts";
import { replayTools } from "./tools.ts";
import type { Replay } from "./types.ts";

/** Where a test allows these, the extension has asked for something of the user's that the file doesn't have. */
const UNRECORDED: readonly FaultCode[] = ["process-unscripted", "request-unscripted"];

async function play(replaying: Replaying): Promise<void> {
	const { core, session, progress, activity, driver, models, untilEnd } = replaying;
	const manager = session.sessionManager;
	const recorded = modelsIn(replaying);
	await models.add(recorded, session.modelRuntime);
	// An old file may not say which model it began with.
	const first = recorded[0] && session.modelRuntime.getModel(recorded[0].provider, recorded[0].id);
	if (first && ![...replaying.record.entries.values()].some(({ type }) => type === "model_change"))
		await session.setModel(first);

	for (const entry of manager.getEntries()) progress.seeEarlier(entry);
	untilEnd(
		patchPi(manager as object, PRIVATE.addEntry, "replay", (append, [entry]) => {
			append(entry);
			progress.see(entry as SessionEntry);
		}),
	);
	const tools = replayTools(replaying);
	untilEnd(
		core.journal.listen((entry) => {
			const { error } = entry as Partial<FaultEntry>;
			if (!error || !UNRECORDED.includes(error.code)) return;
			tools.markUnsure();
			progress.doubt(`${error.message.split("\n")[0]} (its answer is unknown)`);
		}),
	);
	const playStage = createStagePlayer(replaying, steerRuns(replaying, tools));

	while (progress.at(0) && core.faults.pending.length === 0) {
		const { stage } = progress;
		await activity.settle(() => playStage(stage));
		await replaying.settleBriefly();
		if (driver.hasQuit || driver.session !== session) {
			if (progress.at(1)) progress.differ("run", "An extension now ends the session here.");
			return;
		}
		if (progress.stage !== stage) continue;
		const { entry } = stage;
		if (entry)
			progress.differ("entry", `The ${describeEntry(entry)} is now left out.`, { recorded: substanceOf(entry) });
		progress.advance();
	}
}

/** @param settleBriefly Lets the background work of one stage end before the next, as the user's pause did. */
export async function replay(wiring: Wiring, name: string, settleBriefly: () => Promise<void>): Promise<Replay> {
	const { session } = wiring.driver;
	if (!session.isIdle)
		throw new Error("replay() makes runs of its own, and another is going on. Await that one first.");
	const record = readRecord(wiring.host, wiring.core, name);
	const progress = new Progress(record, session.sessionManager);
	const undoes: (() => void)[] = [];
	// The file may hold addresses, and nothing from it is to be reached.
	await wiring.world.network.close();
	try {
		await play({ ...wiring, session, record, progress, settleBriefly, untilEnd: (undo) => void undoes.push(undo) });
	} finally {
		for (const undo of undoes.reverse()) undo();
	}
	if (record.cutLine)
		progress.doubt("This line is cut off, as after a crash. The replay ends before it.", record.cutLine);
	return { differences: progress.differences, unknown: progress.unknown };
}
