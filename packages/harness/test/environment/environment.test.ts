import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { env as imported } from "node:process";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { afterEach, expect, test, vi } from "vitest";
import { loadHost, locatePackage, locatePi } from "../../src/internal.ts";
import { isHidden } from "../../src/world/environment/hidden.ts";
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

test.for(["ANTHROPIC_API_KEY", "AWS_PROFILE", "GITHUB_TOKEN", "PI_EXPERIMENTAL", "GIT_DIR", "KITTY_WINDOW_ID"])(
	"the real %s can't be seen in any way",
	async (name) => {
		vi.stubEnv(name, "canary");
		const { asExtension } = await startWithProbe();
		const seen = await asExtension(() => [
			process.env[name],
			imported[name],
			name in process.env,
			Object.hasOwn(process.env, name),
			`${JSON.stringify(process.env)}${inspect(process.env)}`.includes("canary"),
		]);
		expect(seen).toEqual([undefined, undefined, false, false, false]);
		expect(process.env[name]).toBe("canary");
	},
);

test("a provider's key counts only when it is given in env", async () => {
	vi.stubEnv("OPENAI_API_KEY", "real");
	const keyOf = async (options) =>
		(await startWithProbe(options)).asExtension((_pi, ctx) => ctx.modelRegistry.getApiKeyForProvider("openai"));
	expect(await keyOf({})).toBeUndefined();
	expect(await keyOf({ env: { OPENAI_API_KEY: "given" } })).toBe("given");
});

test("other variables show through as they change, unless env unsets them", async () => {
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
	process.env = { ...saved, OPENAI_API_KEY: "real" };
	expect(await asExtension(() => [process.env.HOME, process.env.OPENAI_API_KEY])).toEqual([pi.fs.home, undefined]);
});

test("the test's worker threads get the test's environment", async () => {
	await startWithProbe();
	vi.stubEnv("SOME_TOKEN", "mine");
	const code = "require('node:worker_threads').parentPort.postMessage(process.env.SOME_TOKEN)";
	for (const options of [{}, { env: process.env }]) {
		expect(await once(new Worker(code, { eval: true, ...options }), "message")).toEqual(["mine"]);
	}
});

test("every variable that the installed Pi takes a provider's key from is hidden", async () => {
	const { ai } = await loadHost();
	const asked = new Set();
	const recorder = new Proxy({}, { get: (_, name) => void asked.add(name) });
	for (const provider of ai.getProviders()) ai.getEnvApiKey(provider, recorder);
	expect(asked.size).toBeGreaterThan(20);
	expect([...asked].filter((name) => !isHidden(name))).toEqual([]);
});

test("every variable that the installed pi-tui reads is hidden", () => {
	const { folder } = locatePackage("@earendil-works/pi-tui", locatePi().entry);
	const source = globSync("dist/**/*.js", { cwd: folder }).map((file) => readFileSync(join(folder, file), "utf8"));
	const names = [...source.join().matchAll(/\benv\.([A-Z_]+)\b/g)].map(([, name]) => name);
	expect(names).toContain("TERM_PROGRAM");
	expect(names.filter((name) => !isHidden(name))).toEqual([]);
});
