import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os, { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { argv, execArgv } from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { machine } from "@pi-testkit/fs/internal";
import { beforeEach, describe, expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { locatePi } from "../../src/internal.ts";
import { realFolder } from "../files/support.ts";
import { startWithProbe } from "../processes/support.ts";
import { start } from "../support.ts";

describe("os.homedir() and os.tmpdir()", () => {
	beforeEach(() => needs("POSIX variables"));
	const folders = () => [homedir(), tmpdir()];

	test.each([
		{ HOME: "/else where", TMPDIR: "/scratch/" },
		{ HOME: "", TMPDIR: "", TMP: "/second", TEMP: "/third" },
		{ HOME: "/h/", TMPDIR: undefined, TMP: undefined, TEMP: undefined },
		{ HOME: "/", TMPDIR: "/" },
	])("follow %o as in a real process", async (env) => {
		const script = "JSON.stringify([os.homedir(), os.tmpdir()])";
		const expected = JSON.parse(execFileSync(process.execPath, ["-p", script], { env, encoding: "utf8" }));
		const { asExtension } = await startWithProbe({ env });
		expect(await asExtension(folders)).toEqual(expected);
	});

	test("follow what the extension sets, for it alone", async () => {
		const before = folders();
		const { pi, asExtension } = await startWithProbe();
		await asExtension(() => Object.assign(process.env, { HOME: "/a", TMPDIR: "/b" }));
		expect([await asExtension(folders), folders()]).toEqual([["/a", "/b"], before]);
		expect(await asExtension(() => delete process.env.HOME && os.homedir())).toBe(pi.fs.home);
	});
});

test("PWD is the folder that Pi was launched in", async () => {
	const { pi, asExtension } = await startWithProbe({ launchedIn: "~" });
	expect(await asExtension(() => process.env.PWD)).toBe(pi.fs.home);
});

describe("the temp folder", () => {
	test("is each instance's own, and goes with it", async () => {
		const [one, two] = [await startWithProbe(), await startWithProbe()];
		const folder = await one.asExtension(tmpdir);
		await one.asExtension(() => fs.writeFileSync(join(tmpdir(), "lock"), ""));
		expect([fs.readdirSync(folder), await two.asExtension(() => fs.readdirSync(tmpdir()))]).toEqual([["lock"], []]);
		await one.pi.dispose();
		expect(fs.existsSync(folder)).toBe(false);
	});

	test("of the system keeps what is older than the tests, unless it is handed over", async ({ onTestFinished }) => {
		const older = realFolder({ lock: "a running Pi's" });
		const { startedAt } = machine();
		onTestFinished(() => void Object.assign(machine(), { startedAt }));
		await sleep(30);
		Object.assign(machine(), { startedAt: Date.now() });
		await sleep(30);
		const remove = (name) => () => fs.rmSync(join(older, name), { recursive: true });

		const { asExtension, pi } = await startWithProbe();
		await asExtension(() => fs.writeFileSync(join(older, "lock"), "the test's"));
		expect(fs.readFileSync(join(older, "lock"), "utf8")).toBe("the test's");
		await expect(asExtension(() => fs.renameSync(older, `${older}-moved`))).rejects.toThrow("there before the test");
		await asExtension(() => fs.writeFileSync(join(older, "new"), ""));
		await asExtension(remove("new"));
		for (const name of [".", "lock"]) await expect(asExtension(remove(name))).rejects.toThrow("there before the test");
		expect(fs.readdirSync(older)).toEqual(["lock"]);
		await pi.dispose();
		expect(fs.readFileSync(join(older, "lock"), "utf8")).toBe("a running Pi's");

		await (await startWithProbe({ env: { TMPDIR: older, TEMP: older } })).asExtension(remove("lock"));
		expect(fs.readdirSync(older)).toEqual([]);
	});

	test("doesn't take the cache of Pi's loader from the next instance", async () => {
		const source = `import fs from "node:fs"; import os from "node:os";
			export default (pi: any) => pi.on("session_start", (_, ctx) => ctx.ui.notify(os.tmpdir()));`;
		const pi = await start({ extensions: [join(realFolder({ "a.ts": source }), "a.ts")] });
		expect(fs.readdirSync(pi.ui.notifications[0].message)).toEqual([]);
	});
});

describe("process.argv", () => {
	test("starts Pi's own command", async () => {
		const { asExtension } = await startWithProbe();
		const [node, ...args] = await asExtension(() => process.argv);
		const env = { HOME: realFolder({}), PI_OFFLINE: "1" };
		expect(args).toHaveLength(1);
		expect(execFileSync(node, [...args, "--version"], { env, encoding: "utf8" }).trim()).toBe(locatePi().version);
	});

	test("is the same when it is imported by name, and has none of the runner's options for Node", async () => {
		const { asExtension } = await startWithProbe({ mode: "rpc" });
		const look = () => [[...argv], argv.slice(2), [...execArgv]];
		expect(await asExtension(look)).toEqual(await asExtension(() => [process.argv, ["--mode", "rpc"], []]));
		expect(look()).toEqual([process.argv, process.argv.slice(2), process.execArgv]);
	});

	test("has the mode, the tools and the flags while an extension loads, and is its own", async () => {
		const before = [...process.argv];
		let seen: string[];
		function extension(api) {
			for (const name of ["on", "off"]) api.registerFlag(name, { type: "boolean" });
			api.registerFlag("name", { type: "string" });
			seen = process.argv.splice(2);
			process.argv = [];
		}
		const flags = { on: true, off: false, name: "a b" };
		await start({ extensions: [extension], mode: "rpc", tools: ["read", "ls"], flags });
		expect(seen).toEqual(["--mode", "rpc", "--tools", "read,ls", "--on", "--name", "a b"]);
		expect(process.argv).toEqual(before);
	});
});
