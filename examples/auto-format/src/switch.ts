import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import { Value } from "typebox/value";
import type { Notices } from "./notices.ts";

const FLAG = "auto-format-disabled";

// Both are in users' saved sessions: add optional keys, but never rename these.
const ENTRY_TYPE = "auto-format";
const EntryData = Type.Object({ enabled: Type.Boolean() });

const ARGUMENTS = [
	{ value: "on", label: "on", description: "Format each file that Pi changes" },
	{ value: "off", label: "off", description: "Leave files as Pi wrote them" },
	{ value: "status", label: "status", description: "Say whether it is on, and what last went wrong" },
];

/** Registers the flag and the command, and returns the test for whether formatting is on. */
export function registerSwitch(pi: ExtensionAPI, notices: Notices): (ctx: ExtensionContext) => boolean {
	const isOn = (ctx: ExtensionContext): boolean => recordedChoice(ctx) ?? pi.getFlag(FLAG) !== true;

	function status(ctx: ExtensionContext): string {
		if (!isOn(ctx)) return "auto-format is off.";
		if (!ctx.isProjectTrusted()) return "auto-format is on, but runs nothing in this untrusted project.";
		return notices.latest() ? `auto-format is on. Latest problem: ${notices.latest()}` : "auto-format is on.";
	}

	pi.registerFlag(FLAG, { type: "boolean", description: "Start with auto-format off" });

	pi.on("session_start", ({ reason }, ctx) => {
		// The flag overrules what an opened session says, but not an `/autoformat on` typed since.
		const opened = reason !== "reload" && reason !== "fork";
		if (opened && pi.getFlag(FLAG) === true && isOn(ctx)) pi.appendEntry(ENTRY_TYPE, { enabled: false });
	});

	pi.registerCommand("autoformat", {
		description: "Format files after Pi changes them: on, off or status",
		// While a completion is on offer, Enter accepts it and doesn't run the command. So a whole word gets none.
		getArgumentCompletions: (typed) => ARGUMENTS.filter(({ value }) => value.startsWith(typed) && value !== typed),
		async handler(args, ctx) {
			const word = args.trim().toLowerCase() || "status";
			if (word === "on" || word === "off") pi.appendEntry(ENTRY_TYPE, { enabled: word === "on" });
			else if (word !== "status") return ctx.ui.notify("Usage: /autoformat [on|off|status]", "warning");
			ctx.ui.notify(status(ctx), "info");
		},
	});

	return isOn;
}

// All entries, not one branch's: going back in the conversation doesn't take the files back.
function recordedChoice(ctx: ExtensionContext): boolean | undefined {
	for (const entry of ctx.sessionManager.getEntries().toReversed()) {
		if (entry.type === "custom" && entry.customType === ENTRY_TYPE && Value.Check(EntryData, entry.data)) {
			return entry.data.enabled;
		}
	}
	return undefined;
}
