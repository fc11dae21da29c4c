import { exec, execFile, execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { observe, startWithProbe } from "./support.ts";

const FAILS = "printf 'héllo'; printf oops >&2; exit 3";
const MISSING = "no-such-program-anywhere";

function script({ on }) {
	on("printf hi", { stdout: "hi" });
	on(FAILS, { stdout: "héllo", stderr: "oops", code: 3 });
	on("sleep", { running: true });
	on(MISSING, { missing: true });
	on("cat", async (_call, { stdin }) => ({ stdout: await text(stdin) }));
	on("cat -", ({ input }) => ({ stdout: input }));
}

const comparable = ({ pid, error, ...rest }) => ({ ...rest, hasPid: pid > 0, error: error?.message });
const failure = (error) => ({ ...comparable(error), name: error.name, message: error.message });
const settled = (promise) => promise.catch(failure);
function caught(work) {
	try {
		return work();
	} catch (error) {
		return failure(error);
	}
}
function withChild(child, act) {
	const seen = observe(child);
	act(child);
	return seen;
}

const cases = {
	"spawn: output and an exit code": () => observe(spawn("sh", ["-c", FAILS])),
	"spawn: ignored streams": () => observe(spawn("printf", ["hi"], { stdio: "ignore" })),
	"spawn: output that nobody reads": () => once(spawn("printf", ["hi"]), "close"),
	"spawn: a missing program": () => observe(spawn(MISSING, ["a"])),
	"spawn: a missing folder": ({ cwd }) => observe(spawn("printf", ["hi"], { cwd: join(cwd, "nowhere") })),
	"spawn: input": () => withChild(spawn("cat", ["-"]), (child) => child.stdin.end("fed")),
	"spawn: late input": () => withChild(spawn("cat"), (child) => setTimeout(() => child.stdin.end("late"), 10)),
	"spawn: kill": () => withChild(spawn("sleep", ["60"]), (child) => child.kill("SIGINT")),
	"spawn: a kill of the group": () =>
		withChild(spawn("sleep", ["60"], { detached: true }), (child) => process.kill(-child.pid, "SIGKILL")),
	"spawn: a timeout": () => observe(spawn("sleep", ["60"], { timeout: 10, killSignal: "SIGKILL" })),
	"spawn: abort": () => observe(spawn("sleep", ["60"], { signal: AbortSignal.abort() })),
	"spawn: signal 0, before and after the end": async () => {
		const child = spawn("sleep", ["60"]);
		const before = process.kill(child.pid, 0);
		await withChild(child, () => child.kill());
		return [before, child.kill(), caught(() => process.kill(child.pid, 0))];
	},
	"spawn: output to a file that the parent closes": async ({ cwd }) => {
		const fd = openSync(join(cwd, "log"), "w");
		await withChild(spawn("printf", ["hi"], { stdio: ["ignore", fd, fd] }), () => closeSync(fd));
		return readFileSync(join(cwd, "log"), "utf8");
	},
	"spawn: one child's output as another's input": () =>
		observe(spawn("cat", { stdio: [spawn("printf", ["hi"]).stdout, "pipe", "pipe"] })).then(({ stdout }) => stdout),
	"spawn: bad arguments": () => caught(() => spawn("printf", "hi")),
	"exec: success": () => promisify(exec)("printf hi"),
	"exec: failure": () => settled(promisify(exec)(FAILS)),
	"exec: a missing program": () => promisify(exec)(MISSING).catch(({ code }) => code),
	"execFile: bytes": () => promisify(execFile)("printf", ["hi"], { encoding: "buffer" }),
	"execFile: a missing program": () => settled(promisify(execFile)(MISSING)),
	"execFile: a timeout": () => settled(promisify(execFile)("sleep", ["60"], { timeout: 10 })),
	"execFile: abort": () => settled(promisify(execFile)("sleep", ["60"], { signal: AbortSignal.timeout(10) })),
	"execFile: too much output": () => settled(promisify(execFile)("printf", ["hi"], { maxBuffer: 1 })),
	"spawnSync: output and an exit code": () => comparable(spawnSync("sh", ["-c", FAILS], { encoding: "utf8" })),
	"spawnSync: input": () => comparable(spawnSync("cat", ["-"], { input: "fed" })),
	"spawnSync: ignored streams": () => comparable(spawnSync("printf", ["hi"], { stdio: "ignore" })),
	"spawnSync: a missing program": () => comparable(spawnSync(MISSING)),
	"spawnSync: a timeout": () => comparable(spawnSync("sleep", ["60"], { timeout: 10 })),
	"spawnSync: too much output": () => spawnSync("printf", ["hi"], { maxBuffer: 1 }).error.code,
	"execSync: failure": () => caught(() => execSync(FAILS, { stdio: "pipe" })),
	"execFileSync: success": () => execFileSync("printf", ["hi"]),
	"pi.exec: failure": (_ctx, pi) => pi.exec("sh", ["-c", FAILS]),
	"pi.exec: a missing program": (_ctx, pi) => pi.exec(MISSING, []),
	"pi.exec: a timeout": (_ctx, pi) => pi.exec("sleep", ["60"], { timeout: 10 }),
};

describe.skipIf(process.platform === "win32")("a scripted child is like the real one", () => {
	test.for(Object.keys(cases))("%s", async (name) => {
		const real = await startWithProbe({ storage: "disk" });
		real.pi.processes.allow(/(?:)/);
		const fake = await startWithProbe();
		script(fake.pi.processes);

		const [expected, actual] = await Promise.all(
			[real, fake].map(({ asExtension }) => asExtension((pi, ctx) => cases[name](ctx, pi))),
		);

		expect(expected).toBeDefined();
		expect(actual).toEqual(expected);
	});
});
