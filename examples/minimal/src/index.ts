import { type ExtensionAPI, isToolCallEventType } from "@earendil-works/pi-coding-agent";

/** Asks the user before the model runs a shell command that contains a risky text. `/risky <text>` adds one. */
export default function askWhenRisky(pi: ExtensionAPI): void {
	// Pi calls this function again for each session and at /reload, so the list then starts afresh.
	const risky = new Set(["rm -rf", "git push"]);

	pi.registerCommand("risky", {
		description: "Ask before shell commands that contain this text",
		async handler(args, ctx) {
			const text = args.trim();
			if (text) risky.add(text);
			ctx.ui.notify(`Pi asks before: ${[...risky].join(", ")}`);
		},
	});

	pi.on("tool_call", async (event, ctx) => {
		if (!isToolCallEventType("bash", event)) return;
		const { command } = event.input;
		if (![...risky].some((text) => command.includes(text))) return;

		// Under `pi -p` there is nobody to ask. The model reads the reason.
		if (!ctx.hasUI) return { block: true, reason: "This command needs the user's approval, and nobody can be asked." };

		const allowed = await ctx.ui.confirm("Run this command?", command, { signal: ctx.signal });
		if (!allowed) return { block: true, reason: "The user declined this command." };
	});
}
