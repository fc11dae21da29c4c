import { execFileSync } from "node:child_process";
import fs, { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parse } from "@babel/parser";
import { patch, withForwardSlashes } from "@pi-testkit/fs/internal";
import { describe, expect, onTestFinished, test } from "vitest";
import { say, toolCall } from "../../src/index.ts";
import { KitError, loadHost, loadHostModules, PI_PACKAGE, readImportMap } from "../../src/internal.ts";
import { CONTRACT } from "../../src/pi/host/contract.ts";
import { importModule } from "../../src/pi/host/internals.ts";
import { importHost } from "../../src/pi/host/load.ts";
import { readDeclarations } from "../../src/pi/host/pi-files.ts";
import { startFakePi } from "../../src/testing/start.ts";
import { start, textResult, tool } from "../support.ts";
import { lines } from "../terminal/support.ts";

const host = await loadHost();
const { installed } = host;

/** A sound extension that draws, and swallows what its calls throw. */
function sound(api) {
	api.registerMarkdownTransformer((text) => text);
	api.on("session_start", (_, { ui }) => (async () => ui.setHeader(() => lines("Hi")))().catch(() => {}));
}

/** Imports Pi with each module as `change` gives it, and has it run a prompt. */
async function tryPi(change = (module, _url) => module, terminal = false) {
	const changed = await importHost(installed, async (url) => change(await importModule(url), url));
	await using pi = (await startFakePi(changed, { extensions: [sound], terminal, allowFaults: "all" })).pi;
	await pi.prompt("Hello", [say("Hi.")]);
	expect(pi.errors).toEqual([]);
}

async function expectRefusal(trial: Promise<unknown>, name: string) {
	const error = await trial.catch((thrown) => thrown);
	expect(error).toBeInstanceOf(KitError);
	expect(error.message).toMatch(/^This pi-testkit doesn't fit Pi \d\S+, which has no .*\nUpdate pi-testkit\.$/);
	expect(error.message).toContain(name);
}

/** A class made again from its source, with one name changed throughout. It can be looked at, and not run. */
function withRenamed(type, name: string) {
	if (!type.prototype) return class {};
	const body = String(type)
		.slice(String(type).indexOf("{"))
		.replace(RegExp(`\\b${name}\\b`, "g"), `${name}2`);
	// Each variable of the class's module is the parent class.
	const Parent = withRenamed(Object.getPrototypeOf(type), name);
	const variables = new Proxy({}, { has: () => true, get: (_, key) => typeof key === "string" && Parent });
	return new Function("variables", `with (variables) return class extends Parent ${body}`)(variables);
}

describe("a Pi that has renamed an entry of the contract is refused by that name", () => {
	const { shortCut: _, ...required } = CONTRACT.members;
	const pairsOf = (table) => Object.entries(table).flatMap(([owner, names]) => names.map((name) => [owner, name]));

	test.each([false, true])("unlike this Pi, with terminal: %s", (terminal) => tryPi(undefined, terminal));

	describe.each(Object.entries(required))("%s", (part, members) => {
		test.each(pairsOf(members))("%s.%s", (owner, name) => {
			const change = (module) => (module[owner] ? { ...module, [owner]: withRenamed(module[owner], name) } : module);
			return expectRefusal(tryPi(change, part === "terminal"), `${owner}.${name}.`);
		});
	});

	test.each(pairsOf(CONTRACT.imports))("%s: %s", (file, name) => {
		const without = ({ [name]: value, ...rest }) => ({ ...rest, [`${name}2`]: value });
		return expectRefusal(
			tryPi((module, url) => (url.endsWith(file) ? without(module) : module)),
			`${name} in dist/`,
		);
	});

	test.each(Object.keys(CONTRACT.imports))("the module %s", (file) => {
		const change = (module, url) => (url.endsWith(file) ? importModule(`${url}.moved`) : module);
		return expectRefusal(tryPi(change), file.replace(/.*?\//, ""));
	});

	test.each(Object.keys(CONTRACT.programs))("the file %s", (file) => {
		const undo = patch(
			fs,
			"existsSync",
			"test",
			(real, [path]) => !withForwardSlashes(`${path}`).endsWith(file) && real(path),
		);
		syncBuiltinESMExports();
		onTestFinished(() => syncBuiltinESMExports(undo()));
		return expectRefusal(tryPi(), file);
	});

	test.each(Object.entries(CONTRACT.libraries))("the library of %s", (library, specifier) => {
		CONTRACT.libraries[library] = `${specifier}2`;
		onTestFinished(() => void Object.assign(CONTRACT.libraries, { [library]: specifier }));
		return expectRefusal(tryPi(undefined, true), specifier);
	});
});

describe("where Pi's screen crashes on sound values, no extension is blamed", () => {
	const { InteractiveMode, FooterComponent, ToolExecutionComponent } = host.pi;
	const drawing = (api) =>
		api.registerTool(tool("work", async () => textResult("ok"), { renderCall: () => lines("") }));
	const unusual = (api) => api.on("agent_start", (_, { ui }) => ui.notify(5));

	test.each([
		["createExtensionUIContext", InteractiveMode, sound, false],
		["addMessageToChat", InteractiveMode, sound, false],
		["render", ToolExecutionComponent, drawing, false],
		["render", FooterComponent, unusual, false],
		["render", ToolExecutionComponent, drawing, true],
	])("in %s, case %#", async (method, { prototype }, extension, terminal) => {
		const errors = [];
		const cause = new TypeError("Pi has changed");
		onTestFinished(
			patch(prototype, method, "test", () => {
				throw cause;
			}),
		);
		async function run() {
			const onWired = ({ core }) => errors.push(core.faults.errors);
			const { pi } = await startFakePi(host, { extensions: [extension], terminal, allowFaults: "all" }, { onWired });
			await pi.prompt("Hello", [toolCall("work", {}), say("Hi.")]).finally(() => pi.dispose().catch(() => {}));
		}
		const message = expect.stringContaining("through no fault of an extension: Pi has changed");
		await expect(run()).rejects.toMatchObject({ name: "KitError", message, cause });
		expect(errors).toEqual([[]]);
	});
});

test("the kit needs no other private name, and no layout of Pi's types", ({ skip }) => {
	skip(process.version.startsWith("v22."), "On Node 22, the load hook that changes Pi breaks its imports of CommonJS.");
	const fixture = join(import.meta.dirname, "fixtures/refactored-pi.ts");
	const output = execFileSync(process.execPath, ["--no-warnings", fixture], { encoding: "utf8", stdio: "pipe" });
	const expected = {
		isRenamed: true,
		text: "Done.",
		ofRun: ["handler-error", "line-too-wide", "member-missing", "value-invalid"],
		completions: [{ value: "go", label: "go", description: "Goes" }],
		widgets: { w: ["widget"] },
		notifications: [{ message: "picked", type: "info" }],
		isStatusRefused: true,
		isHandlerFound: true,
	};
	expect(JSON.parse(output)).toEqual([expected, expected]);
});

describe("Pi's files", () => {
	const sourceOf = (file: string) => readFileSync(join(installed.folder, file), "utf8");

	/** A Pi that has only this file, as `change` makes it. */
	function withChanged(file: string, change: (source: string) => string) {
		const folder = mkdtempSync(join(tmpdir(), "pi-files-"));
		onTestFinished(() => rmSync(folder, { recursive: true }));
		mkdirSync(dirname(join(folder, file)), { recursive: true });
		writeFileSync(join(folder, file), change(sourceOf(file)));
		return { ...installed, folder };
	}

	test("the declarations are those that Babel finds", () => {
		const { body } = parse(sourceOf(CONTRACT.parsed.types), {
			sourceType: "module",
			errorRecovery: true,
			plugins: [["typescript", { dts: true }]],
		}).program;
		const membersOf = (name) => body.find(({ declaration }) => declaration?.id?.name === name).declaration.body.body;
		const overloads = membersOf("ExtensionAPI").filter(({ key }) => key.name === "on");
		expect(host.eventNames).toEqual(
			overloads.map((on) => on.parameters[0].typeAnnotation.typeAnnotation.literal.value),
		);
		expect(host.toolMembers).toEqual(membersOf("ToolDefinition").map(({ key }) => key.name));
		expect([...host.eventMembers.get("input")]).toEqual(membersOf("InputEvent").map(({ key }) => key.name));
	});

	test("the import map is the one that Pi uses", async () => {
		const { targets } = readImportMap(installed);
		const modules = await loadHostModules(installed);
		expect(modules[PI_PACKAGE].VERSION).toBe(installed.version);
		expect([...targets.keys()]).toEqual(Object.keys(modules));
		const sameTarget = (name) => [...targets.keys()].filter((other) => targets.get(other) === targets.get(name));
		const sameModule = (name) => Object.keys(modules).filter((other) => modules[other] === modules[name]);
		for (const name of targets.keys()) expect(sameTarget(name)).toEqual(sameModule(name));
	});

	const withoutComments = (source) => source.replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, "");

	test.each([
		["tabs", (source) => source.replaceAll("    ", "\t")],
		["CRLF and a BOM", (source) => `\uFEFF${source.replaceAll("\n", "\r\n")}`],
		["other names for parameters", (source) => source.replaceAll("on(event:", "on(name:")],
		["single quotes", (source) => withoutComments(source).replaceAll('"', "'")],
		["one line", (source) => withoutComments(source).replace(/\s+/g, " ")],
		["a line for each word", (source) => withoutComments(source).replace(/[ (]/g, "$&\n")],
		["code in comments", (source) => source.replaceAll(";\n", '; // on(event: "gone") {\n')],
	])("give the same answers with %s", (_, change) => {
		expect(readDeclarations(withChanged(CONTRACT.parsed.types, change))).toEqual(readDeclarations(installed));
		const { targets } = readImportMap(withChanged(CONTRACT.parsed.importMap, change));
		expect(targets).toEqual(readImportMap(installed).targets);
	});

	test.each([
		["ExtensionAPI", "types", 'ExtensionAPI.on("session_start")'],
		["toolCallId", "types", "toolCallId"],
		["ToolDefinition", "types", "ToolDefinition"],
		["VIRTUAL_MODULES", "importMap", "VIRTUAL_MODULES"],
		["from", "importMap", 'import for "typebox"'],
	])("are refused without %s", (word, file, name) => {
		const pi = withChanged(CONTRACT.parsed[file], (source) => source.replaceAll(word, "other"));
		return expectRefusal((async () => (file === "types" ? readDeclarations(pi) : readImportMap(pi)))(), name);
	});
});

test("the names of commands that the kit refuses are those that Pi can't run", async () => {
	const pi = await start({
		allowFaults: ["value-invalid"],
		extensions: [(api) => api.on("input", () => ({ action: "handled" }))],
	});
	for (const name of ["plain", "/slash", "two words", "end ", "a\ttab", "a/b", "git:log", "计划"]) {
		let hasRun = false;
		const before = pi.errors.length;
		pi.api.registerCommand(name, { handler: async () => (hasRun = true) });
		await pi.agentSession.prompt(name.replace(/^\/?/, "/"));
		expect([name, pi.errors.length === before]).toEqual([name, hasRun]);
	}
});
