import { exec, execFile, execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, createWriteStream, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { beforeEach, describe, expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { observe, startWithProbe } from "./support.ts";

const FAILS = "printf 'héllo'; printf oops >&2; exit 3";
const MISSING = "no-such-program-anywhere";
const CRASHES = "printf hi; kill -KILL $$";
const MEGABYTE = "x".repeat(2 ** 20);
const PRINTS_MUCH = ["head", ["-c", `${MEGABYTE.length}`, "/dev/zero"]];

function script({ on }) {
	on("printf hi", { stdout: "hi" });
	on(FAILS, { stdout: "héllo", stderr: "oops", code: 3 });
	on("sleep", { running: true });
	on(MISSING, { missing: true });
	on("cat", async (_call, { stdin }) => ({ stdout: await text(stdin) }));
	on("cat -", ({ input }) => ({ stdout: input }));
	on("cat -u", (_call, { stdin, stdout }) => pipeline(stdin, stdout));
	on("true", {});
	on("head", { stdout: Buffer.alloc(MEGABYTE.length) });
	on(CRASHES, { stdout: "hi", signal: "SIGKILL" });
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
function openFileIn(cwd) {
	writeFileSync(join(cwd, "input"), "from a file");
	return openSync(join(cwd, "input"));
}
function feed(child, input) {
	const errors = [];
	child.stdin.on("error", ({ code, message }) => errors.push({ code, message })).end(input);
	return observe(child).then(({ stdout, close }) => ({ errors, close, echoed: stdout === input }));
}

const INVALID_STDIO = {
	"a misspelt word": () => "piped",
	"a misspelt entry": () => ["pipe", "pipes"],
	"a stream without a descriptor": () => ["ignore", new PassThrough()],
	"a file that isn't open yet": (cwd) => ["ignore", createWriteStream(join(cwd, "log")).end()],
	"two channels": () => ["pipe", "pipe", "pipe", "ipc", "ipc"],
	"a closed descriptor": () => ["ignore", 987],
};
const thrownCode = (work) => caught(() => void work()).code;

const cases = {
	...Object.fromEntries(
		Object.entries(INVALID_STDIO).map(([name, stdio]) => [
			`spawn: stdio with ${name}`,
			({ cwd }) => thrownCode(() => spawn("true", { stdio: stdio(cwd) })),
		]),
	),
	"spawn: much input for a child that doesn't read": () => feed(spawn("true"), MEGABYTE),
	"spawn: much input for a child that is killed": () => feed(spawn("sleep", ["60"], { timeout: 20 }), MEGABYTE),
	"spawn: a little input for a child that doesn't read": () => feed(spawn("sleep", ["60"], { timeout: 20 }), "x"),
	"spawn: much input, read whole": () => feed(spawn("cat"), MEGABYTE),
	"spawn: much input, taken from the call": () => feed(spawn("cat", ["-"]), MEGABYTE),
	"spawn: much input, piped through": () => feed(spawn("cat", ["-u"]), MEGABYTE),
	"spawn: much output holds the child until it is read": async () => {
		const child = spawn(...PRINTS_MUCH);
		const before = await Promise.race([once(child, "exit"), sleep(100, "running")]);
		const sizes = [];
		child.stdout.on("data", ({ length }) => sizes.push(length));
		await once(child, "close");
		return [before, sizes.reduce((sum, size) => sum + size), Math.max(...sizes) <= 65_536];
	},
	"spawn: a kill of a group that it doesn't lead": async () => {
		const child = spawn("sleep", ["60"]);
		return [thrownCode(() => process.kill(-child.pid)), await withChild(child, () => child.kill("SIGINT"))];
	},
	"spawn: an argument that is too long": () => caught(() => spawn("true", [MEGABYTE])),
	"spawn: a file as the folder": ({ cwd }) => {
		closeSync(openFileIn(cwd));
		return ["input", "input/below"].map((path) => caught(() => spawn("true", { cwd: join(cwd, path) })));
	},
	"spawn: a descriptor as input": ({ cwd }) => observe(spawn("cat", { stdio: [openFileIn(cwd), "pipe", "pipe"] })),
	"spawn: an end by a signal": () => observe(spawn("sh", ["-c", CRASHES])),
	"spawnSync: an end by a signal": () => comparable(spawnSync("sh", ["-c", CRASHES])),
	"spawnSync: much input for a child that doesn't read": () => comparable(spawnSync("true", { input: MEGABYTE })),
	"spawnSync: much input, read": () => spawnSync("cat", ["-"], { input: MEGABYTE }).stdout.length,
	"spawnSync: an argument that is too long": () => comparable(spawnSync("true", [MEGABYTE])),
	"spawnSync: a descriptor as input": ({ cwd }) => comparable(spawnSync("cat", ["-"], { stdio: [openFileIn(cwd)] })),
	"pi.exec: an end by a signal": (_ctx, pi) => pi.exec("sh", ["-c", CRASHES]),
	"pi.exec: much output": (_ctx, pi) => pi.exec(...PRINTS_MUCH).then(({ stdout }) => stdout.length),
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

describe("a scripted child is like the real one", () => {
	beforeEach(() => needs("POSIX programs"));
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
