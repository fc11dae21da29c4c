import { expect, test, vi } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { installed, start } from "../support.ts";

const PACKAGE = installed("@aliou/pi-processes");
const PATIENCE = { timeout: 30_000, interval: 10 };

async function startServer() {
	needs("POSIX programs");
	const pi = await start({ packages: [PACKAGE] });
	const running = Promise.withResolvers();
	pi.processes.on("npm run dev", (_call, { stdin, stdout, signal }) => {
		stdin.on("data", (line) => stdout.write(`got ${line}`));
		running.resolve(signal);
		return { stdout: "listening on 3000\n", running: true };
	});
	const { text } = await pi.callTool("process", { action: "start", name: "dev", command: "npm run dev" });
	return { pi, id: /proc_\w+/.exec(text)[0], signal: await running.promise };
}

test("@aliou/pi-processes starts a server, talks to it, reads its log and stops it", async () => {
	const { pi, id, signal } = await startServer();
	expect(pi.processes.calls).toMatchObject([{ commandLine: "npm run dev", cwd: pi.fs.cwd }]);

	await pi.callTool("process", { action: "write", id, input: "reload\n" });
	await vi.waitFor(async () => {
		const { text } = await pi.callTool("process", { action: "output", id });
		expect(text).toMatch(/listening on 3000[\s\S]*got reload/);
	}, PATIENCE);

	expect(await pi.callTool("process", { action: "stop", id })).toMatchObject({ isError: false });
	expect(signal.reason).toBe("SIGTERM");
});

test("@aliou/pi-processes kills its children at shutdown, and leaks nothing", async () => {
	const { pi, signal } = await startServer();
	expect(signal.aborted).toBe(false);
	await pi.dispose();
	expect(signal.aborted).toBe(true);
	expect(pi.errors).toEqual([]);
});
