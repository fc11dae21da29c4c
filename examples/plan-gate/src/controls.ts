import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Gate, GateState } from "./gate.ts";

const ARGUMENTS = [
	{ value: "on", label: "on", description: "Ask before any change" },
	{ value: "off", label: "off", description: "Stop asking" },
	{ value: "status", label: "status", description: "Say whether the gate is armed" },
];

const REPORTS: Record<GateState, string> = {
	off: "Plan gate is off.",
	armed: "Plan gate is armed: Pi asks before it changes anything.",
	approved: "Plan gate is lifted until this run ends: you approved a plan.",
};

const PREFIX = /^plan:\s*/i;

/** The ways a person arms the gate in a session: the command, the shortcut and the `plan:` prefix. */
export function registerControls(pi: ExtensionAPI, gate: Gate): void {
	const report = (ctx: ExtensionContext): void => ctx.ui.notify(REPORTS[gate.state], "info");

	function set(ctx: ExtensionContext, armed: boolean): void {
		gate.setArmed(ctx, armed);
		report(ctx);
	}

	const toggle = (ctx: ExtensionContext): void => set(ctx, gate.state === "off");

	pi.registerCommand("plan", {
		description: "Ask before any change until a plan is approved: on, off or status",
		// While a completion is on offer, Enter accepts it and doesn't run the command. So a whole word gets none.
		getArgumentCompletions: (typed) => ARGUMENTS.filter(({ value }) => value.startsWith(typed) && value !== typed),
		async handler(args, ctx) {
			const word = args.trim().toLowerCase();
			if (word === "") toggle(ctx);
			else if (word === "on" || word === "off") set(ctx, word === "on");
			else if (word === "status") report(ctx);
			else ctx.ui.notify('Usage: /plan [on|off|status]. To plan a task, start its prompt with "plan:".', "warning");
		},
	});

	pi.registerShortcut("ctrl+alt+p", { description: "Arm or disarm the plan gate", handler: toggle });

	pi.on("input", (event, ctx) => {
		if (!PREFIX.test(event.text)) return { action: "continue" };
		gate.setArmed(ctx, true);
		const text = event.text.replace(PREFIX, "");
		if (text || event.images?.length) return { action: "transform", text };
		report(ctx);
		return { action: "handled" };
	});
}
