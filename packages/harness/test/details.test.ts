import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { inspectPi, loadHost } from "../src/internal.ts";
import { listen } from "./network/support.ts";

test("an inspector is told of the extension's own reads, ports and kills", async () => {
	const { server, port } = await listen();
	await once(server.close(), "close");
	async function handler(_args, ctx) {
		existsSync("absent.json");
		await readFile("notes.md");
		// Neither a file outside the workspace, nor one that Pi reads, nor a port that the system picks.
		existsSync(process.execPath);
		await ctx.reload();
		for (const chosen of [0, port]) await once((await listening(chosen)).close(), "close");
		spawn("sleep", ["1"]).kill();
		process.kill(-spawn("sleep", ["2"], { detached: true }).pid);
	}
	async function listening(chosen: number) {
		const own = createServer().listen(chosen, "127.0.0.1");
		return once(own, "listening").then(() => own);
	}
	const options = {
		files: { "notes.md": "" },
		extensions: [(api) => api.registerCommand("go", { handler })],
		setup: ({ processes }) => processes.on("sleep", { running: true }),
	};
	const details = [];
	const { pi } = await inspectPi(await loadHost(), options, {
		beforeStart: ({ listen }) =>
			listen((entry) => ["read", "listen", "kill"].includes(entry.kind) && details.push(entry)),
	});
	await pi.command("/go");
	await pi.dispose();

	const place = { file: import.meta.filename };
	expect(details).toMatchObject([
		{ kind: "read", path: "absent.json", exists: false, place },
		{ kind: "read", path: "notes.md", exists: true, place },
		{ kind: "listen", port, place },
		{ kind: "kill", args: ["sleep", "1"], place },
		{ kind: "kill", place },
	]);
});

test("a server that is left open is a leak while details are recorded", async () => {
	const leaky = (api) => api.on("session_start", () => void createServer().listen(0, "127.0.0.1"));
	const { pi } = await inspectPi(await loadHost(), { extensions: [leaky] }, { beforeStart() {} });

	await expect(pi.dispose()).rejects.toMatchObject({ code: "handle-leaked" });
});
