import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { registerSubcommands } from "@pi-testkit/sdk";
import type { Gate, GateState } from "./gate.ts";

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

	registerSubcommands(pi, "plan", {
		description: 'Ask before any change until a plan is approved. To plan a task, start its prompt with "plan:"',
		run: toggle,
		subcommands: {
			on: { description: "Ask before any change", run: (ctx) => set(ctx, true) },
			off: { description: "Stop asking", run: (ctx) => set(ctx, false) },
			status: { description: "Say whether the gate is armed", run: report },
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
