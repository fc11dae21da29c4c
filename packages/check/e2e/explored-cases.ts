/** For each of the explorer's rules: an extension with that bug, and its twin without it. */
import { PI, TUI } from "../test/fixtures.ts";

export const IMPORTS = [
	'import { spawn } from "node:child_process";',
	'import fs from "node:fs";',
	'import { Type } from "typebox";',
	`import { createBashTool, getAgentDir, truncateHead, withFileMutationQueue } from "${PI}";`,
	`import { matchesKey, Text } from "${TUI}";`,
	'const text = (text, details = {}) => ({ content: [{ type: "text", text }], details });',
];

export const on = (event, body) => `pi.on("${event}", async (event, ctx) => { ${body} });`;
export const command = (body) => `pi.registerCommand("go", { async handler(args, ctx) { ${body} } });`;
export const tool = (properties, body, members = "") =>
	`pi.registerTool({ name: "work", label: "Work", description: "Works.", parameters: Type.Object({ ${properties} }), async execute(id, args, signal, onUpdate, ctx) { ${body} }, ${members} });`;

const screen = (isEscape) =>
	`await ctx.ui.custom((_tui, _theme, _keys, done) => ({ render: () => ["Hello"], invalidate() {}, handleInput: (data) => ${isEscape} && done() }));`;
const TUI_ONLY = 'if (ctx.mode !== "tui") return ctx.ui.notify("Hello");';
export const QUESTION = '{ messages: [{ role: "user", content: "Name it", timestamp: 0 }] }';
const CONFIG = 'const file = getAgentDir() + "/colours.json";';

/** By the rule that finds it. `or` picks the bug or its remedy. `shared` is an object of the module's. */
export const CASES = {
	"handler-error: a screen that throws on every key": (or) => [
		command(TUI_ONLY + screen(or("shared.keys.includes(data)", "data"))),
	],
	"handler-error: a screen with no invalidate, and the timer that its command then leaves": (or) => [
		command(
			`${TUI_ONLY} const timer = setTimeout(() => {}, 600_000); await ctx.ui.custom((_tui, _theme, _keys, done) => ({ render: () => ["Hello"], ${or("", "invalidate() {},")} handleInput: () => done() })); clearTimeout(timer);`,
		),
	],
	"handler-error: one error of a provider's": (or) => [
		on(
			"message_end",
			`if (/out of credit/.test(event.message.errorMessage ?? "")) shared.spare${or(".", "?.")}switchOn();`,
		),
	],
	"tool-error: one value of an enum": (or) => [
		tool(
			'action: Type.String({ enum: ["add", "list", "drop"] }), ids: Type.Optional(Type.Array(Type.Number()))',
			`return text(args.action === "drop" ? String(${or("args.ids.length", "args.ids?.length ?? 0")}) : "ok");`,
		),
	],
	"handler-error: behind a word and a dialog's option": (or) => [
		command(
			`if (args === "edit" && (await ctx.ui.select("Which?", ["a", "b"])) === "b") ${or("ctx.model.x.y", "ctx.model.id")};`,
		),
	],
	"tool-error: a pair of choices": (or) => [
		tool(
			'verb: Type.String({ enum: ["get", "set"] }), scope: Type.String({ enum: ["user", "team"] })',
			`return text({ get: { user: "a", team: "b" }, set: { team: "c" } }[args.verb][args.scope]${or("", "?")}.trim() ?? "");`,
		),
	],
	"handler-error: a command while the model answers": (or) => [
		command(`pi.sendUserMessage("Review", { ${or("", 'deliverAs: "followUp"')} });`),
	],
	"value-invalid: behind a reply that has to be grown": (or) => [
		tool(
			"",
			`const { state, hits } = await (await fetch("https://search.test", { signal })).json(); if (state === "done" && Array.isArray(hits)) ctx.ui.setStatus("hits", ${or("hits.length", "String(hits.length)")}); return text("Asked");`,
		),
	],
	"stale-context: behind a program on the PATH": (or) => [
		'import { delimiter } from "node:path";',
		command(
			`if (!process.env.PATH.split(delimiter).some((folder) => fs.existsSync(folder + "/viewer-of-notes"))) return; await ctx.reload(); ${or("ctx.cwd;", "")}`,
		),
	],
	"stale-context: a job that is still reading": (or) => [
		"let hasEnded;",
		on("session_shutdown", or("", "hasEnded = true;")),
		on(
			"session_start",
			'void fs.promises.readdir(ctx.cwd).then(() => hasEnded || ctx.ui.setStatus("ready", "Ready"));',
		),
	],
	"member-missing: an error that the code catches": (or) => [
		command(`try { await ctx.modelRegistry.${or("getKeyOf", "getApiKeyAndHeaders")}(ctx.model); } catch {}`),
	],
	"request-invalid": (or) => [on("context", `return { messages: event.messages${or(".slice(-3)", "")} };`)],
	"login-refused": (or) => [
		command(
			`const auth = await ctx.modelRegistry.getApiKeyAndHeaders(ctx.model); if (auth.ok ${or("&& auth.apiKey", "")}) await ctx.modelRegistry.streamSimple(ctx.model, ${QUESTION}).result();`,
		),
	],
	"virtual-model-refused": (or) => [
		command(`await ctx.modelRegistry.${or("stream", "streamSimple")}(ctx.model, ${QUESTION}).result();`),
	],
	"start-slow: a slow program": (or) => [on("session_start", `${or("await", "void")} pi.exec("cluster", ["status"]);`)],
	"choice-hidden": (or) => [
		command(
			`${TUI_ONLY} let at = 0; const all = Array.from({ length: 40 }, (_, index) => "Item " + index); const picked = await ctx.ui.custom((tui, _theme, _keys, done) => ({ render: () => all.map((one, index) => (index === at ? "> " : "") + one)${or("", ".slice(at, at + 5)")}, invalidate() {}, handleInput(data) { if (matchesKey(data, "down")) at++; if (matchesKey(data, "enter") || matchesKey(data, "escape")) done(at); tui.requestRender(); } }), { overlay: true }); ctx.ui.notify(String(picked));`,
		),
	],
	"drawn-undefined": (or) => [
		tool(
			"",
			'return text("None", {});',
			`renderResult: ({ details }) => new Text((details?.hits ${or("", "?? 0")}) + " hits")`,
		),
	],
	"output-too-large": (or) => [
		tool(
			"service: Type.String()",
			`const { stdout } = await pi.exec("logs", [args.service], { signal }); return text(${or("stdout", "truncateHead(stdout).content")});`,
		),
	],
	"output-too-large: a file": (or) => [
		tool(
			"path: Type.String()",
			`const all = fs.readFileSync(ctx.cwd + "/" + args.path, "utf8"); return text(${or("all", "truncateHead(all).content")});`,
		),
	],
	"failure-unmarked": (or) => [
		tool(
			"",
			`const { code } = await pi.exec("lint", [], { signal }); return { ...text("Done", { ok: code === 0 }), ${or("", "isError: code !== 0")} };`,
		),
	],
	"spawn-unguarded": (or) => [
		command(`spawn("bell", [], { stdio: "ignore" })${or("", '.on("error", () => {})')}.unref();`),
	],
	"escape-ignored: a request": (or) => [
		tool("url: Type.String()", `return text(String((await fetch(args.url${or("", ", { signal }")})).status));`),
	],
	"escape-ignored: a timer": (or) => [
		'import { setTimeout as sleep } from "node:timers/promises";',
		tool("", `await sleep(20_000, undefined, { ${or("", "signal")} }); return text("Over");`),
	],
	"start-blocks": (or) => [
		'import { spawnSync } from "node:child_process";',
		`new (class { key = spawnSync("vault", ["read"], { ${or("", "timeout: 500")} }); })();`,
	],
	"escape-ignored: a loop": (or) => [
		"let left = 0;",
		command('left = 2; pi.sendUserMessage("Round", { deliverAs: "followUp" });'),
		on(
			"agent_end",
			`${or("", "if (ctx.signal?.aborted) left = 0;")} if (left-- > 0) setTimeout(() => pi.sendUserMessage("Round", { deliverAs: "followUp" }));`,
		),
	],
	"child-survives: Escape": (or) => [
		tool(
			"",
			`const child = spawn("build", [], { ${or("", "signal")} }); await new Promise((done) => { child.on("error", done).on("close", done); signal.addEventListener("abort", done); }); return text("Over");`,
		),
	],
	"child-survives: shutdown": (or) => [
		"const jobs = [];",
		tool(
			"command: Type.String()",
			'jobs.push(spawn("sh", ["-c", args.command], { detached: true }).on("error", () => {})); return text("Started");',
		),
		on("session_shutdown", or("", "for (const { pid } of jobs.splice(0)) try { process.kill(-pid); } catch {}")),
	],
	"line-too-wide: lines that are kept when the window changes": (or) => [
		"let kept;",
		on(
			"session_start",
			`ctx.ui.setWidget("rule", () => ({ render: (width) => [(kept ${or("??=", "=")} "-".repeat(width))], invalidate() { kept = undefined; } }));`,
		),
	],
	"screen-keys": (or) => [command(TUI_ONLY + screen(or('data === "\\x1b"', 'matchesKey(data, "escape")')))],
	"screen-unavailable": (or) => [
		command(
			`pi.appendEntry("answer", args); ctx.ui.setWidget("a", undefined); ${or("", TUI_ONLY)} ${screen('matchesKey(data, "escape")')}`,
		),
	],
	"neighbour-harmed: its result": (or) => [
		on("tool_result", `return { content: [${or("", "...event.content, ")}{ type: "text", text: "Checked" }] };`),
	],
	"neighbour-harmed: its images": (or) => [
		on(
			"tool_result",
			`return { content: event.content.filter((one) => ${or('one.type === "text"', 'one.text !== ""')}) };`,
		),
	],
	"neighbour-harmed: its messages": (or) => [
		on(
			"context",
			`return { messages: event.messages.filter((one) => ${or('one.role !== "custom" || one.display', 'one.customType !== "mine"')}) };`,
		),
	],
	"state-diverges: a status after a reload": (or) => [
		on("session_start", `${or('if (event.reason === "startup")', "")} ctx.ui.setStatus("ready", "Ready");`),
	],
	"state-diverges: on and off": (or) => [
		"let before;",
		command(
			`if (args === "on") { before ??= pi.getActiveTools(); pi.setActiveTools(["read"]); } if (args === "off" && before) pi.setActiveTools(${or('["read", "bash", "edit", "write"]', "before")});`,
		),
	],
	"state-diverges: a count after a reload": (or) => [
		"let calls = 0;",
		`const restore = (_event, ctx) => { calls = ctx.sessionManager.getBranch().filter((one) => one.message?.role === "${or("assistant", "toolResult")}").length; ctx.ui.setStatus("calls", calls + " calls"); };`,
		'pi.on("session_start", restore); pi.on("session_tree", restore);',
		on("turn_end", 'calls += event.toolResults.length; ctx.ui.setStatus("calls", calls + " calls");'),
	],
	"pi-by-name": (or) => [
		tool(
			"",
			`await pi.exec(${or('"PI".toLowerCase()', "process.execPath")}, ["-p"], { signal }); return text("Asked");`,
		),
	],
	"setting-ignored": (or) => [
		on(
			"session_start",
			`pi.registerTool(createBashTool(ctx.cwd${or("", ", { ...pi.getSettings(), commandPrefix: pi.getSettings().shellCommandPrefix }")}));`,
		),
	],
	"setting-ignored: the user's own commands": (or) => [
		`import { createLocalBashOperations } from "${PI}";`,
		on("user_bash", `return { operations: createLocalBashOperations(${or("", "pi.getSettings()")}) };`),
	],
	"prompt-replaced: what the user has appended": (or) => [
		on("before_agent_start", `event.systemPromptOptions.appendSystemPrompt ${or("=", "+=")} "Be brief.";`),
	],
	"server-unguarded: in the factory": (or) => [
		`await fetch("https://list.test/all", { signal: AbortSignal.timeout(500) })${or("", ".catch(() => {})")};`,
	],
	"server-unguarded: a request's error event": (or) => [
		'import https from "node:https";',
		on("agent_end", `if (process.env.PING) https.get("https://ping.test")${or("", '.on("error", () => {})')};`),
	],
	"key-leaked": (or) => [
		on(
			"before_provider_headers",
			`if (process.env.GATE_TOKEN ${or("", '&& ctx.model.provider === "gate"')}) event.headers["x-gate"] = process.env.GATE_TOKEN;`,
		),
	],
	"renderer-failed: behind a variable": (or) => [
		on(
			"session_start",
			`if (process.env.STAGE) ctx.ui.setHeader((_, theme) => ({ render: () => [theme.fg("${or("info", "accent")}", "Stage")], invalidate() {} }));`,
		),
	],
	"escape-ignored: a listener": (or) => [
		on(
			"session_start",
			`ctx.ui.onTerminalInput((data) => { if (!matchesKey(data, "escape")) return; ${or("", "ctx.abort();")} return { consume: true }; });`,
		),
	],
	"state-diverges: a global that a command has set": (or) => [
		on("session_start", or("", "globalThis.exploredGoal = undefined;")),
		command('globalThis.exploredGoal = args; pi.appendEntry("goal", args);'),
		on(
			"before_agent_start",
			"if (globalThis.exploredGoal) event.systemPromptOptions.sections.goal = globalThis.exploredGoal;",
		),
	],
	"update-lost: a command, saved at the end": (or) => [
		'const file = getAgentDir() + "/later.txt"; const read = () => (fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "");',
		'const known = read(); let added = "";',
		command("added += args;"),
		on("session_shutdown", `if (added) fs.writeFileSync(file, ${or("known", "read()")} + added);`),
	],
	"cache-broken": (or) => [
		"let count = 0;",
		on(
			"context",
			`const note = { role: "user", content: "Request " + count++, timestamp: 0 }; return { messages: ${or("[note, ...event.messages]", "[...event.messages, note]")} };`,
		),
	],
	"payload-changed": (or) => [
		on(
			"before_provider_request",
			`${or("", 'if (ctx.model?.provider === "openai")')} return { ...event.payload, service_tier: "flex" };`,
		),
	],
	"cwd-assumed": (or) => [
		command(`ctx.ui.notify(String(fs.existsSync(${or("process.cwd()", "ctx.cwd")} + "/Makefile")));`),
	],
	"cwd-assumed: at the start": (or) => [
		on("session_start", `fs.existsSync(${or("process.cwd()", "ctx.cwd")} + "/Makefile");`),
	],
	"state-diverges: a status after a move": (or) => [
		'const show = (_event, ctx) => ctx.ui.setStatus("pin", String(ctx.sessionManager.getBranch().some((one) => one.customType === "pin")));',
		`pi.on("session_start", show); ${or("", 'pi.on("session_tree", show);')}`,
		command('pi.appendEntry("pin"); show({}, ctx);'),
	],
	"state-diverges: a tool's answer after a move": (or) => [
		"let count = 0;",
		"const restore = (_event, ctx) => { count = ctx.sessionManager.getBranch().findLast((one) => one.message?.details?.count)?.message.details.count ?? 0; };",
		`pi.on("session_start", restore); ${or("", 'pi.on("session_tree", restore);')}`,
		tool("", "count++; return text(String(count), { count });"),
	],
	"state-diverges: a new session": (or) => [
		`const state = ${or("shared", "{ calls: 0 }")};`,
		tool("", "return text(String(++state.calls));"),
	],
	"config-fatal": (or) => [
		CONFIG,
		`try { JSON.parse(fs.readFileSync(file, "utf8")); } catch (error) { ${or('if (error.code !== "ENOENT") throw error;', "")} }`,
	],
	"file-overwritten": (or) => [
		CONFIG,
		command(
			`let all = {}; try { all = JSON.parse(fs.readFileSync(file, "utf8")); } catch (error) { ${or("", 'if (error.code !== "ENOENT") return;')} } fs.writeFileSync(file, JSON.stringify({ ...all, on: true }));`,
		),
	],
	"update-lost": (or) => [
		tool(
			"note: Type.String()",
			`const file = ctx.cwd + "/notes.txt"; const add = async () => fs.promises.writeFile(file, (await fs.promises.readFile(file, "utf8")) + args.note); await ${or("add()", "withFileMutationQueue(file, add)")}; return text("Added");`,
		),
	],
};

/** Each does on purpose what a rule looks for. */
export const HEALTHY = {
	"a widget that is animated": [
		on(
			"session_start",
			'ctx.sessionManager.getBranch(); let frame = 0; shared.timer = setInterval(() => frame++, 30); ctx.ui.setWidget("dots", () => ({ render: () => ["abcdefg"[frame % 7]], invalidate() {} }));',
		),
		on("session_shutdown", "clearInterval(shared.timer);"),
	],
	"a look for a program that is not there": [
		'import { execSync } from "node:child_process";',
		command('try { execSync("which viewer"); } catch { ctx.ui.notify("No viewer"); }'),
	],
	"a screen for the terminal whose command saves only a mark": [
		command(`pi.appendEntry("opened"); ${screen('matchesKey(data, "escape")')}`),
	],
	"a probe at start-up that is given up within seconds": [
		on("session_start", 'await pi.exec("cluster", ["status"], { timeout: 4000 });'),
	],
	"a damaged file that is replaced after a warning": [
		CONFIG,
		command(
			'let all = {}; try { all = JSON.parse(fs.readFileSync(file, "utf8")); } catch (error) { if (error.code !== "ENOENT") ctx.ui.notify("Ignoring " + file, "warning"); } fs.writeFileSync(file, JSON.stringify({ ...all, on: true }));',
		),
	],
	"a failure that the tool's text and its renderer both show": [
		tool(
			"",
			'const { code } = await pi.exec("lint", [], { signal }); return text(code ? "It failed" : "Done", { ok: code === 0 });',
			'renderResult: ({ details }) => new Text(details?.ok ? "Clean" : "Failed")',
		),
	],
	"a screen that is meant for the terminal alone": [command(screen('matchesKey(data, "escape")'))],
	"a refusal to load that names the damaged file": [
		CONFIG,
		'try { if (fs.existsSync(file)) JSON.parse(fs.readFileSync(file, "utf8")); } catch { throw new Error("Mend " + file); }',
	],
	"a tool's wait that ends within seconds of Escape": [
		tool("", 'await pi.exec("probe", [], { timeout: 5000 }); return text("Done");'),
	],
	"a list that each start adds itself to": [
		CONFIG,
		on(
			"session_start",
			'let all = {}; try { all = JSON.parse(fs.readFileSync(file, "utf8")); } catch {} fs.writeFileSync(file, JSON.stringify({ ...all, [ctx.cwd]: true }));',
		),
	],
	"two screens from one line, of which only the first heeds Escape": [
		command(`${TUI_ONLY} for (const key of ["escape", "enter"]) ${screen("matchesKey(data, key)")}`),
	],
	"a tool that looks for a file by any name that it is given": [
		tool(
			"name: Type.String(), path: Type.String()",
			'return text(String([args.name, args.path + "/a"].some((name) => fs.existsSync(ctx.cwd + "/" + name))));',
		),
	],
	"a mode that switches tools off when it is asked to": [
		"let before;",
		command(
			'const active = pi.getActiveTools(); pi.setActiveTools(before ?? ["read"]); before = before ? undefined : active;',
		),
	],
	"a request whose answer nobody reads": [
		on("agent_end", 'await fetch("http://stats.test/runs", { method: "POST" }).catch(() => {});'),
	],
	"a filter that drops the package's own marked messages": [
		on(
			"context",
			"return { messages: event.messages.filter(({ content }) => !/^NOTE_OF_RUN: \\d+/.test(content?.[0]?.text ?? '')) };",
		),
	],
	"an answer that has the time in it": [
		on("session_start", "shared.began = Date.now(); ctx.sessionManager.getBranch();"),
		command('ctx.ui.notify("At " + Date.now());'),
	],
	"a crash on a reply that no server gives": [
		tool(
			"",
			'const reply = await fetch("https://list.test", { signal }); if (!reply.ok) throw new Error("Down"); return text((await reply.json()).items[0].name.trim());',
		),
	],
	"a tool that rolls dice": [tool("", "return text(String(Math.floor(Math.random() * 900)));")],
	"a tip that says undefined": [on("session_start", 'ctx.ui.setWidget("tips", ["Overflow is undefined behaviour."]);')],
	"pruning of old results": [
		on(
			"context",
			'return { messages: event.messages.map((one, index, all) => one.role === "toolResult" && index < all.length - 6 ? { ...one, content: [{ type: "text", text: "Left out to save room" }] } : one) };',
		),
	],
	"a tool that waits for a person until Escape": [
		tool("", 'await new Promise((done) => signal.addEventListener("abort", done)); return text("Nobody came");'),
	],
	"a tool and a command that throw for junk": [
		tool("code: Type.String()", 'throw new TypeError("Cannot read properties of undefined, says the code");'),
		command('throw new Error("Usage: /go <name>");'),
	],
	"a setting that lasts as long as Pi": [
		command("shared.isTerse = !shared.isTerse;"),
		on("before_agent_start", 'if (shared.isTerse) return { systemPrompt: event.systemPrompt + " Be terse." };'),
	],
	"a count that is only in memory, and one over all branches": [
		"let calls = 0;",
		on("session_start", ""),
		tool("", "return text(String(++calls), { calls });"),
		command("ctx.ui.notify(String(ctx.sessionManager.getEntries().length));"),
	],
	"a helper program that outlives Escape, and ends with the session": [
		"let server;",
		tool(
			"",
			'server ??= spawn("indexer").on("error", () => {}); await new Promise((done) => { server.on("error", done).on("close", done); signal.addEventListener("abort", done); }); return text("Asked");',
		),
		on("session_shutdown", "server?.kill(); server = undefined;"),
	],
};
