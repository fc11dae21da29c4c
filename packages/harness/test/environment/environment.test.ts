import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { afterEach, expect, test, vi } from "vitest";
import { startWithProbe } from "../processes/support.ts";

afterEach(() => void vi.unstubAllEnvs());

test("the home and Pi's folder are the workspace's, and Pi is offline", async () => {
	const { pi, asExtension } = await startWithProbe();
	expect(await asExtension(() => ({ ...process.env }))).toMatchObject({
		HOME: pi.fs.home,
		USERPROFILE: pi.fs.home,
		PI_CODING_AGENT_DIR: pi.fs.agentDir,
		XDG_CONFIG_HOME: join(pi.fs.home, ".config"),
		PI_OFFLINE: "1",
	});
	expect(process.env.HOME).not.toBe(pi.fs.home);
});

test("a provider's key counts when it is given in env, or set by the test", async () => {
	const keyOf = async (options) =>
		(await startWithProbe(options)).asExtension((_pi, ctx) => ctx.modelRegistry.getApiKeyForProvider("openai"));
	expect(await keyOf({})).toBeUndefined();
	vi.stubEnv("OPENAI_API_KEY", "stubbed");
	expect(await keyOf({})).toBe("stubbed");
	expect(await keyOf({ env: { OPENAI_API_KEY: "given" } })).toBe("given");
	const { pi } = await startWithProbe();
	expect(pi.ctx.modelRegistry.getAvailable().map(({ provider }) => provider)).toContain("openai");
});

test("the test's variables show through as they change, unless env unsets them", async () => {
	const { asExtension } = await startWithProbe({ env: { UNSET: undefined } });
	vi.stubEnv("COLOUR_SCHEME", "dark");
	vi.stubEnv("UNSET", "set");
	expect(await asExtension(() => [process.env.COLOUR_SCHEME, process.env.UNSET])).toEqual(["dark", undefined]);
});

test("what an extension writes or deletes stays in its instance", async () => {
	vi.stubEnv("DOOMED", "here");
	const [writer, other] = [await startWithProbe(), await startWithProbe()];
	const read = () => [process.env.WRITTEN, process.env.DOOMED];
	await writer.asExtension(() => {
		process.env.WRITTEN = 1;
		delete process.env.DOOMED;
	});
	expect(await writer.asExtension(read)).toEqual(["1", undefined]);
	expect(await other.asExtension(read)).toEqual([undefined, "here"]);
	expect(read()).toEqual([undefined, "here"]);
});

test("structuredClone copies the environment of whoever asks", async () => {
	const { pi, asExtension } = await startWithProbe();
	expect(structuredClone(process.env)).toEqual({ ...process.env });
	expect(await asExtension(() => structuredClone(process.env).HOME)).toBe(pi.fs.home);
});

test.for(["memory", "disk"])("an env file in %s is loaded into its instance alone", async (storage) => {
	const { pi, asExtension } = await startWithProbe({ storage, files: { ".env": "LOADED_KEY=yes\nHOME=/other" } });
	await asExtension((_pi, { cwd }) => process.loadEnvFile(join(cwd, ".env")));
	expect(await asExtension(() => [process.env.LOADED_KEY, process.env.HOME])).toEqual(["yes", pi.fs.home]);
	expect(process.env.LOADED_KEY).toBeUndefined();
});

test("a test that replaces process.env keeps its instances apart", async ({ onTestFinished }) => {
	const { pi, asExtension } = await startWithProbe();
	const saved = process.env;
	onTestFinished(() => {
		process.env = saved;
	});
	process.env = { ...saved, ADDED: "yes" };
	const seen = await asExtension(() => [process.env.HOME, process.env.VITEST, process.env.ADDED]);
	expect(seen).toEqual([pi.fs.home, undefined, "yes"]);
});

test("the test's worker threads get the test's environment", async () => {
	await startWithProbe();
	vi.stubEnv("SOME_TOKEN", "mine");
	const code = "require('node:worker_threads').parentPort.postMessage(process.env.SOME_TOKEN)";
	for (const options of [{}, { env: process.env }]) {
		expect(await once(new Worker(code, { eval: true, ...options }), "message")).toEqual(["mine"]);
	}
});
