import { globSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createSecrets } from "../src/core/secrets/index.ts";
import { say, toolCall } from "../src/index.ts";
import { createSupervised } from "../src/testing/create.ts";
import { faultOf, piExample, start, textResult, tool } from "./support.ts";
import { traceOf } from "./trace-page/support.ts";

const mask = (text) => createSecrets([]).mask(text);

test.each([
	["https://me:hush@a.test/?api_key=hush&q=keys", "https://***@a.test/?api_key=***&q=keys"],
	["grant_type=refresh_token&refresh_token=hush", "grant_type=refresh_token&refresh_token=***"],
	['{"apiKey": "hu\\"sh","max_tokens":"5"}', '{"apiKey": "***","max_tokens":"5"}'],
	["Sent Bearer sk-hush1. Basic usage", "Sent Bearer ***. Basic usage"],
	["API_KEY=hush deploy --token='hu sh' --max-tokens=5", "API_KEY=*** deploy --token='***' --max-tokens=5"],
	['curl -H "X-Api-Key: hush" -H "Content-Type: a/b"', 'curl -H "X-Api-Key: ***" -H "Content-Type: a/b"'],
	["curl -u me:hush https://a.test", "curl -u me:*** https://a.test"],
	["{ apiKey: 'hush', 'x-token': \"hush1\", key: 'up' }", "{ apiKey: '***', 'x-token': \"***\", key: 'up' }"],
	['run="API_KEY=hush deploy"', 'run="API_KEY=*** deploy"'],
	["db:\n  password: blue-horse\n  port: 1", "db:\n  password: ***\n  port: 1"],
	["?api_key=first-of-two then first-of-two", "?api_key=*** then ***"],
	[JSON.stringify({ text: '{"token":"hu\\"sh","a":"b"}' }), JSON.stringify({ text: '{"token":"***","a":"b"}' })],
	[`With ghp_${"a1B2".repeat(9)}, AKIA${"Q7".repeat(8)}.`, "With ***, ***."],
	["https://chat.test/api/webhooks/12/x9Fq2LmZ7rT4vB8nK1", "https://chat.test/api/webhooks/12/***"],
])("what a text marks is masked in %j", (text, masked) => expect(mask(text)).toBe(masked));

test("a known secret is masked where it is wrapped, coloured or cut short", () => {
	const secrets = createSecrets([]);
	secrets.watch(() => ({ SMTP_PASS: "one2three4five6seven" }));

	expect(secrets.mask("│ one2three4 │\n│ \x1b[1mfive6seven\x1b[0m │")).toBe("│ *** │\n│ \x1b[1m***\x1b[0m │");
	expect(secrets.mask('"Using one2thr…"')).toBe('"Using ***…"');
});

test("the scripted provider's key is an ordinary word", async () => {
	const pi = await start();

	const { message } = await faultOf(pi.prompt("List", [toolCall("bash", { command: "ls" }), say("Done")]));

	expect(message).toContain("is not scripted");
});

const CODE = [
	"<Row key={a.id} />",
	'<Row key="row-12" />',
	'sortKey: "name"',
	'cacheKey: "9fQ2x7LmP0aZ"',
	"monkey=1",
	'const FLEET_KEY = "fleet";',
	"const key = toLocalDayKey(day);",
	'{ key: "ctrl+shift+1", token: "identifier", credentials: "same-origin" }',
	"const token = tokens.next();",
	"apiKey: string;",
	"  password: options.password",
	"connect(api_key=api_key, password=pw)",
	// biome-ignore lint/suspicious/noTemplateCurlyInString: it is a line of code
	'headers: { Authorization: `Bearer ${key}`, "x-api-key": key }',
	'apiKey: "$ACME_API_KEY"',
	'url + "?api_key=" + key + "&page=1"',
	'ui.input("API key:", "Paste it")',
	'password: "Enter your password"',
	"Use --api-key to log in. Basic authentication needs a password: see below.",
	"git clone ssh://git@example.test/a.git",
	"max_tokens=4096 tokenUrl: 'https://a.test/token'",
	"PWD=/home/me/project KEY=up",
];

test("ordinary code stays as it is, in any order and among secrets", async () => {
	const lines = fc.shuffledSubarray(CODE, { minLength: 5 });
	const holds = (code) => {
		expect(mask(`API_KEY=x9Fq2LmZ7r\n${code.join("\n")}`)).toBe(`API_KEY=***\n${code.join("\n")}`);
	};
	await fc.assert(fc.property(lines, holds), { seed: 1 });
});

test("so does the source of Pi's own examples", () => {
	const files = globSync("*.ts", { cwd: piExample("") });
	const changed = files.flatMap((file) => {
		const source = readFileSync(piExample(file), "utf8");
		const lines = new Set(source.split("\n"));
		return mask(source)
			.split("\n")
			.filter((line) => !lines.has(line));
	});

	expect(files.length).toBeGreaterThan(30);
	expect(changed).toEqual([]);
});

/** Each marks a secret in one way. It returns options for the instance, and what the extension does to get it. */
const ROUTES = {
	...Object.fromEntries(
		["OPENAI_API_KEY_2", "GITHUB_PAT", "SMTP_PASS"].map((name) => [name, (key) => ({ env: { [name]: key } })]),
	),
	auth: (key) => ({ auth: { acme: { type: "oauth", access: "a", refresh: key, expires: 1 } } }),
	query: (key) => ({ act: () => fetch(`https://api.test/?${new URLSearchParams({ api_key: key })}`) }),
	header: (key) => ({ act: () => fetch("https://api.test/", { headers: { authorization: `Bearer ${key}` } }) }),
	basic: (key) => ({
		act: () => fetch("https://api.test/", { headers: { authorization: `Basic ${btoa(`me:${key}`)}` } }),
	}),
	body: (key) => ({ act: () => fetch("https://api.test/", { method: "PUT", body: JSON.stringify({ secret: key }) }) }),
	response: (key) => ({
		script: (pi) => pi.http.on("https://login.test/", { json: { access_token: key } }),
		act: async () => (await fetch("https://login.test/")).json(),
	}),
	flag: (key) => ({ act: (api) => api.exec("deploy", ["--api-key", key]) }),
	assigned: (key) => ({ act: () => Object.assign(process.env, { ACME_TOKEN: key }) }),
	input: (key) => ({ script: (pi) => pi.ui.answer("input", key), act: (_, { ui }) => ui.input("API key for Acme") }),
	dotEnv: (key) => ({
		script: (pi) => pi.fs.write(".env", `\uFEFFPORT=1\r\nACME_KEY=${key}\r\n`),
		act: (_, { cwd }) => readFileSync(join(cwd, ".env")),
	}),
	config: (key) => ({
		script: (pi) => pi.fs.write("acme.yml", `acme:\n  password: ${key} # rotate\n`),
		act: (_, { cwd }) => readFile(join(cwd, "acme.yml"), "utf8"),
	}),
	credentials: (key) => ({ details: { credentials: { user: "me", pass: key } } }),
	list: (key) => ({ details: { apiKeys: [key] } }),
};

const ENCODINGS = {
	plain: (key) => key,
	path: (key) => `https://api.test/bot${key}/send`,
	component: encodeURIComponent,
	base64: btoa,
	inBase64: (key) => Buffer.from(`user:${key}.`).toString("base64url"),
	json: (key) => JSON.stringify({ note: key }),
};

test("a secret that came by any route is in no output, in any encoding", { timeout: 120_000 }, async () => {
	const part = fc.stringMatching(/^[A-Za-z0-9]{6,30}$/);
	const key = fc.tuple(part, fc.constantFrom("-", "_", "+", "/", "@", "="), part).map(([a, b, c]) => `k7${a}${b}Z${c}`);

	for (const [index, [name, route]] of Object.entries(ROUTES).entries()) {
		const [[secret, isFirst]] = await fc.sample(fc.tuple(key, fc.boolean()), { seed: index, numRuns: 1 });
		const { act, script, details, ...options } = route(secret);
		const shown = Object.values(ENCODINGS).map((encode) => encode(secret));
		const started = [];
		const terminal = index % 4 === 0 && { columns: 37, rows: 60 };
		const pi = await createSupervised({ ...options, terminal }, { onStart: (one) => started.push(one) });
		const [supervised] = started;
		pi.http.on(/api\.test/, {});
		pi.processes.on(/^(deploy|echo)/, { stdout: shown.join("\n") });
		script?.(pi);
		async function execute(_id, _args, _signal, _update, ctx) {
			if (isFirst) await act?.(pi.api, ctx);
			for (const text of shown) ctx.ui.notify(`Using ${text}`);
			await pi.api.exec("echo", shown);
			await fetch(`https://api.test/hook/${encodeURIComponent(secret)}`, { method: "POST", body: shown.join(" ") });
			await pi.api.exec("unscripted", shown).catch(() => {});
			if (!isFirst) await act?.(pi.api, ctx);
			return textResult(shown.join("\n"), details);
		}
		pi.api.registerTool(tool("leak", execute));

		const fault = await pi.callTool("leak", {}).catch((error) => error);
		await pi.dispose();

		const { steps } = await traceOf(pi);
		const screens = steps.map(({ screen }) => screen?.rows.flat().map(({ text }) => text.trim()) ?? []);
		const outputs = {
			fault: `${fault.message}\n${fault.stack}`,
			history: supervised.history().join("\n"),
			page: JSON.stringify(steps),
			screens: screens.flat().join(""),
			report: supervised.mask(shown.join("\n")),
		};
		// A text that holds the secret has other parts too, but its middle is the secret's.
		const middles = shown.map((text) => text.slice(Math.floor(text.length / 2) - 4).slice(0, 10));
		const wanted = [secret.slice(0, 10), secret.slice(-10), ...middles.slice(2, 5)];
		const leaks = Object.entries(outputs).filter(([, output]) => wanted.some((text) => output.includes(text)));
		expect(outputs.fault, name).toContain("not scripted: unscripted");
		expect(outputs.history, name).toContain('"Using ***"');
		expect(Object.keys(Object.fromEntries(leaks)), name).toEqual([]);
	}
});
