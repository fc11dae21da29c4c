import { fauxAssistantMessage, fauxProvider, fauxToolCall } from "@earendil-works/pi-ai";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import guard from "./guard.ts";

/** For `pi -e`: the guard, and a model that makes one call. */
export default function (pi: ExtensionAPI): void {
	const faux = fauxProvider();
	faux.setResponses([
		fauxAssistantMessage(fauxToolCall("write", { path: "a.txt", content: "new" }), { stopReason: "toolUse" }),
		fauxAssistantMessage("Done."),
	]);
	pi.registerProvider(faux.provider);
	guard(pi);
}
