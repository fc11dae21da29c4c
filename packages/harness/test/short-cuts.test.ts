import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { loadHost } from "../src/internal.ts";
import { mergeOnly } from "../src/pi/host/catalogue.ts";
import { createResolver } from "../src/pi/host/fast-import.ts";
import { startFakePi } from "../src/testing/start.ts";

const host = await loadHost();

const PROVIDER = {
	baseUrl: "https://acme.test",
	apiKey: "key",
	api: "openai-completions",
	models: [{ id: "one", name: "One", input: ["text"], contextWindow: 9000, maxTokens: 90, cost: {} }],
};

function saveKey() {
	const path = join(process.env.PI_CODING_AGENT_DIR, "auth.json");
	writeFileSync(path, JSON.stringify({ openai: { type: "api_key", key: "key" } }));
}

/** All that the runtime knows of models, at the start and straight after a provider comes late. */
async function catalogueOf(takesShortCuts, options) {
	const started = await startFakePi({ ...host, takesShortCuts }, options);
	await using pi = started.pi;
	const runtime = started.wiring.driver.session.modelRuntime;
	const names = (models) => models.map(({ provider, id }) => `${provider}/${id}`);
	const look = () => [runtime.snapshot.all, runtime.getModels(), runtime.getAvailableSnapshot()].map(names);
	const before = look();
	pi.api.registerProvider("late", PROVIDER);
	return [before, look()];
}

test.each([
	["by default", {}],
	["with several scripted providers", { models: ["zeta/b", "alpha/a", "anthropic/c"] }],
	["with a key in the environment", { env: { OPENAI_API_KEY: "key" } }],
	["with a key that an extension sets", { extensions: [() => Object.assign(process.env, { OPENAI_API_KEY: "key" })] }],
	["with a key that an extension saves", { extensions: [saveKey] }],
	["with an extension's provider", { extensions: [(pi) => pi.registerProvider("acme", PROVIDER)] }],
])("the models are the same with and without short cuts, %s", async (_, options) => {
	const plain = await catalogueOf(false, options);
	expect(plain[1][2]).toContain("late/one");
	expect(await catalogueOf(true, options)).toEqual(plain);
});

test("this Pi fits the short cut, so its catalogue is merged only when it is read", async () => {
	const started = await startFakePi({ ...host, takesShortCuts: true }, {});
	await using _ = started.pi;
	const { snapshot } = started.wiring.driver.session.modelRuntime;
	expect(Object.getOwnPropertyDescriptor(snapshot, "all").get).toBeTypeOf("function");
});

test("a runtime that doesn't fit is left as it is", () => {
	const getModels = () => [];
	const runtime = { models: { getModels }, snapshot: { everything: [] } };
	const undo = mergeOnly(runtime, ["scripted"]);
	expect(runtime.models.getModels).toBe(getModels);
	undo();
	expect(runtime.snapshot).toEqual({ everything: [] });
});

const ROOT = "file:///pi/index.js";
const FROM_ROOT = { parentURL: ROOT, conditions: ["node", "import"] };
const nodeThat = (locate) =>
	vi.fn((specifier, { parentURL }) => ({ url: locate(new URL(specifier, parentURL).href), format: "module" }));

test("Node is asked once for the files of a folder that have one extension", () => {
	const [resolve, node] = [createResolver([ROOT]), nodeThat((url) => url)];
	const urls = ["./a.js", "./b c.js", "./d.mjs", "./e/f.js"].map((file) => resolve(file, FROM_ROOT, node).url);
	expect(urls).toEqual(["file:///pi/a.js", "file:///pi/b%20c.js", "file:///pi/d.mjs", "file:///pi/e/f.js"]);
	expect(node.mock.calls.map(([file]) => file)).toEqual(["./a.js", "./d.mjs", "./e/f.js"]);
});

test("Node is asked for each file where they are links", () => {
	const [resolve, node] = [createResolver([ROOT]), nodeThat((url) => url.replace("/pi/", "/store/"))];
	const urls = ["./a.js", "./b.js"].map((file) => resolve(file, FROM_ROOT, node).url);
	expect(urls).toEqual(["file:///store/a.js", "file:///store/b.js"]);
});

test.each([
	["another's import", { ...FROM_ROOT, parentURL: "file:///project/test.js" }],
	["a require", { ...FROM_ROOT, conditions: ["node", "require"] }],
])("%s is left to Node", (_, context) => {
	const [resolve, node] = [createResolver([ROOT]), nodeThat((url) => url)];
	for (const file of ["./a.js", "./b.js"]) resolve(file, context, node);
	expect(node).toHaveBeenCalledTimes(2);
});
