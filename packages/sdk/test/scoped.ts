/** For the real `pi -p`: a timer, and a program whose own child ignores SIGTERM. */
import { once } from "node:events";
import { writeSync } from "node:fs";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { createSessionScope } from "../src/session-scope.ts";

export default function (pi: ExtensionAPI) {
	const scope = createSessionScope(pi, "scoped");
	scope.every(10, (ctx) => ctx.isIdle());
	pi.registerCommand("start", {
		async handler(args) {
			const child = await scope.spawn("sh", ["-c", `sh -c 'trap "" TERM; echo $$; exec sleep 60' & wait`]);
			writeSync(2, `pid ${(await once(child.stdout, "data"))[0]}`);
			if (args === "and wait") await once(child, "close");
		},
	});
}
