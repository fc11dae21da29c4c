import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** The extension under test on every side. */
export default function guard(pi: ExtensionAPI): void {
	pi.on("tool_call", (event) => (event.toolName === "bash" ? { block: true, reason: "No shell" } : undefined));
}
