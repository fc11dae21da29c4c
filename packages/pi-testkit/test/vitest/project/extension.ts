import { Type } from "@earendil-works/pi-ai";
import { VERSION } from "@mariozechner/pi-coding-agent";
import { Type as OldType } from "@sinclair/typebox";
import { greeting } from "./greeting.ts";

let greeted = 0;

export default function (pi) {
	pi.registerTool({
		name: "greet",
		label: "Greet",
		description: "Greets",
		parameters: Type.Object({ name: OldType.String() }),
		execute: async (_id, { name }) => ({
			content: [{ type: "text", text: `${greeting()} ${name} ${++greeted}` }],
			details: VERSION,
		}),
	});
	pi.registerCommand("never", {
		handler() {
			throw new Error("No test runs this line");
		},
	});
}
