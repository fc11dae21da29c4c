import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { createBranchState, registerSubcommands } from "@pi-testkit/sdk";
import { Type } from "typebox";
import type { Consent } from "./consent.ts";
import type { Notices } from "./notices.ts";
import { projectRoot } from "./paths.ts";

const FLAG = "auto-format-disabled";

/** Registers the flag and the command, and returns the test for whether formatting is on. */
export function registerSwitch(
	pi: ExtensionAPI,
	notices: Notices,
	consent: Consent,
): (ctx: ExtensionContext) => boolean {
	const choice = createBranchState(pi, {
		// Both are in users' saved sessions: add optional keys, but never rename these.
		name: "auto-format",
		schema: Type.Object({ enabled: Type.Boolean() }),
		// Going back in the conversation doesn't take the files back.
		follows: "session",
	});
	const isOn = (ctx: ExtensionContext): boolean => choice.get(ctx)?.enabled ?? pi.getFlag(FLAG) !== true;

	function status(ctx: ExtensionContext): string {
		if (!isOn(ctx)) return "auto-format is off.";
		const allowed = ctx.isProjectTrusted() && consent.saved(projectRoot(ctx.cwd));
		if (allowed === false) return "auto-format is on, but runs nothing in this untrusted project.";
		if (!allowed) return "auto-format is on, but runs nothing here until you allow it, as with /autoformat trust.";
		return notices.latest() ? `auto-format is on. Latest problem: ${notices.latest()}` : "auto-format is on.";
	}

	const report = (ctx: ExtensionContext): void => ctx.ui.notify(status(ctx), "info");

	function turn(ctx: ExtensionContext, enabled: boolean): void {
		choice.set(ctx, { enabled });
		report(ctx);
	}

	async function trust(ctx: ExtensionContext, allowed: boolean): Promise<void> {
		await consent.save(projectRoot(ctx.cwd), allowed);
		report(ctx);
	}

	pi.registerFlag(FLAG, { type: "boolean", description: "Start with auto-format off" });

	pi.on("session_start", ({ reason }, ctx) => {
		// The flag overrules what an opened session says, but not an `/autoformat on` typed since.
		const opened = reason !== "reload" && reason !== "fork";
		if (opened && pi.getFlag(FLAG) === true && isOn(ctx)) choice.set(ctx, { enabled: false });
	});

	registerSubcommands(pi, "autoformat", {
		description: "Format files after Pi changes them",
		run: report,
		subcommands: {
			on: { description: "Format each file that Pi changes", run: (ctx) => turn(ctx, true) },
			off: { description: "Leave files as Pi wrote them", run: (ctx) => turn(ctx, false) },
			status: { description: "Say whether it is on, and what last went wrong", run: report },
			trust: { description: "Let this project's formatter run, from now on", run: (ctx) => trust(ctx, true) },
			distrust: { description: "Never run this project's formatter", run: (ctx) => trust(ctx, false) },
		},
	});

	return isOn;
}
