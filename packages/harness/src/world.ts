import { createPiFs, type PiFs } from "@pi-testkit/fs";
import type { Scope } from "@pi-testkit/fs/internal";
import { createEnvironment } from "./environment/index.ts";
import { createExtensionErrors, type ExtensionErrors } from "./extensions/errors.ts";
import { currentExtension } from "./extensions/names.ts";
import { createGuard, type Guard } from "./faults/guard.ts";
import { createFaultLog, type FaultLog } from "./faults/log.ts";
import type { Host } from "./host/load.ts";
import { trackHandles } from "./leaks/index.ts";
import { createScript, type Script } from "./model/script.ts";
import type { FakePiOptions } from "./options.ts";
import { createProcesses } from "./processes/index.ts";
import { createTrace, type Trace } from "./recording/trace.ts";
import { createDraw, createDrawingFaults, type Draw, type DrawingFaults } from "./render/draw.ts";
import { createRenderWatcher, type RenderWatcher } from "./render/watch.ts";
import { createUi, type Ui } from "./ui/index.ts";

/** All that is fake in one instance: the files, the model's script, the user and the processes. */
export interface World {
	readonly host: Host;
	readonly fs: PiFs;
	readonly scope: Scope;
	readonly faults: FaultLog;
	readonly errors: ExtensionErrors;
	readonly guard: Guard;
	readonly script: Script;
	readonly ui: Ui;
	readonly draw: Draw;
	readonly drawing: DrawingFaults;
	readonly renderers: RenderWatcher;
	readonly children: ReturnType<typeof createProcesses>;
	readonly handles: ReturnType<typeof trackHandles>;
	readonly trace: Trace;
	/** Ids of tool calls, the same on every run. */
	nextCallId(): string;
	/** Drops the steps and answers that are queued. */
	clearScript(): void;
	/** Reports what the extensions left running, and frees it all. */
	free(): Promise<void>;
}

export function createWorld(host: Host, options: FakePiOptions): World {
	const fs = options.fs ?? createPiFs({ files: options.files, storage: options.storage });
	const faults = createFaultLog(options.allowFaults ?? []);
	const { report } = faults;
	const scope: Scope = { fs, fault: (code, message) => report(code, message, { extension: currentExtension() }) };
	const errors = createExtensionErrors(report, faults.errors);
	const script = createScript(report);
	const drawing = createDrawingFaults(report);
	const draw = createDraw(host, drawing);
	const screen = options.terminal ? "terminal" : options.mode === "rpc" ? "rpc" : "tui";
	const ui = createUi({ scope, faults, draw, screen });
	const children = createProcesses(scope, { report });
	const handles = trackHandles(scope, { report, host, errors });
	createEnvironment(scope, options.env ?? {});
	const trace = createTrace(ui.ui.calls, children.processes.calls);
	faults.listen(trace.onFault);
	let calls = 0;

	function clearScript(): void {
		script.clear();
		ui.answers.clear();
	}

	return {
		host,
		fs,
		scope,
		faults,
		errors,
		script,
		ui,
		draw,
		drawing,
		renderers: createRenderWatcher(draw, drawing),
		children,
		handles,
		clearScript,
		trace,
		guard: createGuard(scope, faults, clearScript),
		nextCallId: () => `call_${++calls}`,
		async free() {
			try {
				await handles.reportAndFree();
			} finally {
				children.dispose();
				if (!options.fs) fs.dispose();
			}
		},
	};
}
