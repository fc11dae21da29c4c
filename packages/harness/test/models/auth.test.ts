import { expect, test } from "vitest";
import { createFakePi, say } from "../../src/index.ts";
import { faultOf, start } from "../support.ts";
import { acme } from "./support.ts";

const AUTH = "~/.pi/agent/auth.json";
const FAR = 4e12;

const oauth = {
	name: "Acme",
	async login({ onAuth, onSelect, onPrompt }) {
		const region = await onSelect({ message: "Region", options: [{ id: "eu", label: "Europe" }] });
		onAuth({ url: "https://acme.test/authorize" });
		return { access: `${region}-${await onPrompt({ message: "Code" })}`, refresh: "again", expires: FAR };
	},
	async refreshToken({ refresh }) {
		return (await fetch("https://acme.test/token", { method: "POST", body: refresh })).json();
	},
	getApiKey: ({ access }) => access,
};

const saved = (pi) => JSON.parse(pi.fs.read(AUTH));
const bearer = async (pi) => (await pi.prompt("Hello", [say("Hi")])).requests[0].wire.headers.authorization;

test("auth is laid over auth.json", async () => {
	const other = { type: "api_key", key: "kept" };
	const auth = { acme: { type: "api_key", key: "given" } };
	const files = { [AUTH]: `\uFEFF${JSON.stringify({ other })}` };
	const pi = await start({ extensions: [acme()], model: "acme/m", auth, files });
	expect(await bearer(pi)).toBe("Bearer given");
	expect(saved(pi)).toEqual({ other, ...auth });
	await expect(createFakePi({ auth: { acme: "key" } })).rejects.toThrow('{ type: "api_key", key }');
});

test("a key in env comes before the lent one", async () => {
	const pi = await start({ extensions: [acme({ apiKey: "$ACME" })], model: "acme/m", env: { ACME: "from-env" } });
	expect(await bearer(pi)).toBe("Bearer from-env");
});

test.each(["tui", "print"])("a login in %s mode is used, saved, and there after a restart", async (mode) => {
	const pi = await start({ extensions: [acme({ oauth })], model: "acme/m", mode });
	expect(await bearer(pi)).toBe("Bearer scripted");
	pi.ui.answer("select", "Europe");
	pi.ui.answer("input", "1234");
	await pi.auth.login("acme");
	expect(JSON.stringify(pi.ui.notifications)).toContain("https://acme.test/authorize");
	expect(saved(pi)).toEqual({ acme: { type: "oauth", access: "eu-1234", refresh: "again", expires: FAR } });
	expect(await bearer(pi)).toBe("Bearer eu-1234");
	await pi.session.restart();
	expect(await bearer(pi)).toBe("Bearer eu-1234");
});

test("a login with a key makes the provider's models available", async () => {
	const pi = await start();
	const providers = () => pi.ctx.modelRegistry.getAvailable().map(({ provider }) => provider);
	expect(providers()).not.toContain("anthropic");
	pi.ui.answer("input", "a-key");
	await pi.auth.login("anthropic", "api_key");
	expect(providers()).toContain("anthropic");
});

test("/login on the terminal writes auth.json", async () => {
	const pi = await start({ extensions: [acme()], terminal: true });
	await pi.terminal.type("/login acme");
	await pi.terminal.press("enter");
	// The first took the completion.
	await pi.terminal.press("enter");
	await pi.terminal.waitFor("Enter API key");
	await pi.terminal.type("typed-key");
	await pi.terminal.press("enter");
	await pi.terminal.waitFor("Saved API key");
	await pi.session.restart();
	expect(saved(pi)).toEqual({ acme: { type: "api_key", key: "typed-key" } });
	expect(pi.ctx.modelRegistry.hasConfiguredAuth(pi.ctx.modelRegistry.find("acme", "m"))).toBe(true);
});

test("a login that is cancelled, unanswered or unknown rejects, and saves nothing", async () => {
	const pi = await start({ extensions: [acme({ oauth })] });
	pi.ui.answer("select", "Europe");
	pi.ui.answer("input", undefined);
	await expect(pi.auth.login("acme")).rejects.toThrow("Login cancelled");
	expect((await faultOf(pi.auth.login("acme"))).code).toBe("dialog-unscripted");
	expect((await faultOf(pi.auth.login("acne"))).code).toBe("not-found");
	expect(pi.fs.exists(AUTH)).toBe(false);
});

test("an expired token is refreshed through pi.http", async () => {
	const auth = { acme: { type: "oauth", access: "old", refresh: "again", expires: 0 } };
	const pi = await start({
		extensions: [acme({ oauth })],
		model: "acme/m",
		auth,
		settings: { retry: { enabled: false } },
	});
	expect((await faultOf(pi.prompt("Hello", [say("Hi")]))).code).toBe("request-unscripted");
	pi.http.on("POST https://acme.test/token", { json: { access: "new", refresh: "later", expires: FAR } });
	expect(await bearer(pi)).toBe("Bearer new");
	expect(saved(pi).acme).toMatchObject({ access: "new", refresh: "later" });
});
