import { createAgentSession, SessionManager } from "@earendil-works/pi-coding-agent";
import { expect, test } from "vitest";
import { say, together, toolCall } from "../../src/index.ts";
import { createSupervised } from "../../src/testing/create.ts";
import { acme } from "../models/support.ts";
import { faultOf, start, textResult, tool } from "../support.ts";
import { changedLines, sectionOf, traceOf } from "./support.ts";

const handlersOf = (step) => sectionOf(step, "Handlers").parts;
const did = (what) => expect.stringMatching(`^${what} · test/trace-page/steps.test.ts:\\d+$`);
const markedIn = ({ source, firstLine, markedLine }) => source[markedLine - firstLine].trim();

test("an event has each handler that ran, with what it changed or returned", async () => {
	const idle = (api) => api.on("tool_call", () => {});
	const quiet = (api) => api.on("tool_call", ({ input }) => void Object.assign(input, { command: "ls -q" }));
	const guard = (api) => api.on("tool_call", () => ({ block: true, reason: "No" }));
	const never = (api) => api.on("tool_call", () => {});
	const pi = await start({ extensions: [idle, quiet, guard, never] });
	await pi.callTool("bash", { command: "ls" });

	const [step] = (await traceOf(pi)).all("tool_call");
	expect(step).toMatchObject({ badge: "blocked", depth: 1, isRoutine: false });
	expect(handlersOf(step)).toMatchObject([
		{ title: "idle", note: did("returned nothing"), parts: [] },
		{ title: "quiet", note: did("changed the event in place") },
		{ title: "guard", note: did("blocked the call"), parts: [{ data: { block: true, reason: "No" } }] },
	]);
	expect(changedLines(handlersOf(step)[1].parts[0])).toEqual(['-  "command": "ls"', '+  "command": "ls -q"']);
});

test("handlers stay with their own event when two events overlap", async () => {
	const second = Promise.withResolvers<void>();
	const waits = (api) => api.on("input", ({ text }) => (text === "one" ? second.promise : undefined));
	const shouts = (api) => api.on("input", ({ text }) => ({ action: "transform", text: text.toUpperCase() }));
	const pi = await start({ extensions: [waits, shouts] });
	const first = pi.fire("input", { text: "one" });
	await pi.fire("input", { text: "two" });
	second.resolve();
	await first;

	const changes = (await traceOf(pi)).all("input").map((step) => changedLines(handlersOf(step)[1].parts[0]));
	expect(changes).toEqual([
		["-one", "+ONE"],
		["-two", "+TWO"],
	]);
});

test("a request is a diff from the one before, and says where the prompt cache breaks", async () => {
	let line = "";
	const clock = (api) => api.on("before_agent_start", (event) => ({ systemPrompt: `${event.systemPrompt}\n${line}` }));
	const pi = await start({ extensions: [clock] });
	await pi.prompt("One", [say("1")]);
	await pi.prompt("Two", [say("2", { usage: { cacheRead: 900, input: 10, output: 1 } })]);
	line = "It is noon.";
	await pi.prompt("Three", [say("3")]);
	pi.api.on("context", ({ messages }) => ({ messages: messages.toSpliced(1, 1) }));
	await pi.prompt("Four", [say("4")]);

	const { all } = await traceOf(pi);
	const [, second, third, fourth] = all("request");
	expect(second.badge).toBe("911 tokens");
	expect(sectionOf(second, "Tokens").meter.map(({ amount }) => amount)).toEqual([900, 0, 10, 1]);
	expect(changedLines(sectionOf(second, "Messages"))).toEqual(["+── assistant", "+1", "+── user", "+Two"]);
	expect(third.badge).toBe("cache break");
	expect(changedLines(sectionOf(third, "System prompt"))).toContain("+It is noon.");
	expect(fourth.sections[0].notice).toContain("message 2 of 5 changed");
	expect(changedLines(handlersOf(all("context").at(-1))[0].parts[0])).toEqual(["-── assistant", "-1"]);
});

test("files, processes, HTTP calls and dialogs have their details, and subagents are nested", async () => {
	async function delegate(_id, { task }, _signal, _onUpdate, { cwd, ui }) {
		await ui.confirm("Delegate?", task);
		await fetch("https://api.test/tasks", { method: "POST", body: JSON.stringify({ task }) });
		const { session } = await createAgentSession({ cwd, sessionManager: SessionManager.inMemory() });
		await session.prompt(task);
		return textResult("Done");
	}
	const pi = await start({ files: { a: "1\n2\n" } });
	pi.api.registerTool(tool("delegate", delegate));
	pi.ui.answer("confirm", true);
	pi.http.on("https://api.test/tasks", { status: 201 });
	pi.processes.on("ls", {});
	pi.subagents.on("Look", [say("Seen")]);
	const calls = together(toolCall("write", { path: "a", content: "1\n3\n" }), toolCall("bash", { command: "ls" }));
	await pi.prompt("Go", [calls, toolCall("delegate", { task: "Look" }), say("Done")]);
	await pi.dispose();

	const { steps, all } = await traceOf(pi);
	expect(all("writeFile")[0]).toMatchObject({ badge: "+1 −1", sections: [{ diff: [{ lines: [" 1", "-2", "+3"] }] }] });
	expect(all("process")).toMatchObject([{ summary: "ls" }]);
	expect(all("confirm")).toMatchObject([{ summary: '"Delegate?", "Look" → true' }]);
	expect(sectionOf(all("POST")[0], "Request body").data).toEqual({ task: "Look" });
	const nested = steps.filter(({ depth, isRoutine }) => depth === 2 && !isRoutine);
	expect(nested).toMatchObject([{ kind: "request" }, { summary: "assistant: Seen" }]);
	expect(steps.findLast((step, at) => at < steps.indexOf(nested[0]) && step.depth === 1).kind).toBe("subagent");
});

test("it opens at the fault, which has its source and its remedy", async () => {
	const pi = await start();
	pi.api.on("tool_call", () => ({ cancel: true }));
	pi.api.on("input", () => {
		throw new Error("Broken");
	});
	await faultOf(pi.fire("tool_call", { toolName: "read", input: {} }));
	await faultOf(pi.fire("input", { text: "Hi" }));

	const { steps, opensAt, all } = await traceOf(pi);
	expect(steps[opensAt].sections[0].notice).toContain("return { block: true, reason }");
	expect(markedIn(sectionOf(steps[opensAt], "Source"))).toContain("cancel: true");
	expect(markedIn(sectionOf(all("handler-error")[0], "Source"))).toBe('throw new Error("Broken");');
	expect(handlersOf(all("input")[0])).toMatchObject([{ note: did("threw") }]);
});

test("a command's findings take the place of the faults, with their line, fix and world, and mapped paths", async () => {
	const started = [];
	const pi = await createSupervised({ allowFaults: "all" }, { onStart: (one) => started.push(one) });
	await pi.prompt(`Look in ${import.meta.dirname}`, [say("One"), say("Left over")]);
	await pi.dispose();
	const finding = { rule: "slow", message: "It waits.", fix: "Don't.", conditions: ["git is missing"] };
	const findings = [{ ...finding, file: import.meta.filename, line: 2 }];
	const mapPaths = (text) => text.replaceAll(import.meta.dirname, "src");

	const { steps, opensAt } = await traceOf({ saveTrace: (path) => started[0].saveTrace(path, { findings, mapPaths }) });

	expect(pi.errors).toMatchObject([{ code: "script-unused" }]);
	expect(steps.filter(({ kind }) => kind === "fault")).toEqual([steps[opensAt]]);
	expect(steps[opensAt].sections).toMatchObject([
		{ notice: "It waits.\nFix: Don't." },
		{ note: "src/steps.test.ts:2", markedLine: 2 },
		{ text: "git is missing" },
	]);
	expect(steps.find(({ label }) => label === "before_agent_start").summary).toBe("Look in src");
});

test("each step has Pi's screen as it was then, in colour", async () => {
	const pi = await start({ terminal: { columns: 60, rows: 12 } });
	const shown = [];
	for (const word of ["first", "second"]) {
		await pi.terminal.type(word);
		shown.push(pi.terminal.text());
	}
	await pi.dispose();

	const screens = (await traceOf(pi)).all("pi.terminal.type").map(({ screen }) => screen);
	const textOf = ({ rows }) =>
		rows
			.map((row) =>
				row
					.map(({ text }) => text)
					.join("")
					.trimEnd(),
			)
			.join("\n");
	expect(screens.map(textOf)).toEqual(shown);
	expect(screens[0].rows.flat().some(({ color }) => color?.startsWith("rgb("))).toBe(true);
});

test("no key is in the page, wherever it went", async () => {
	const [key, token] = ["of-one-issuer-12-hush", `of-one-issuer-12+${"hush".repeat(80)}`];
	const auth = { acme: { type: "api_key", key } };
	const pi = await start({ extensions: [acme()], model: "acme/m", auth, env: { MY_TOKEN: token }, terminal: true });
	pi.api.on("before_provider_headers", ({ headers }) => void Object.assign(headers, { "x-api-key": "hush" }));
	pi.api.on("agent_start", async (_, { ui }) => {
		ui.notify(`Using ${key} and ${token}`);
		await fetch("https://api.test/?api_key=hush", { headers: { cookie: "hush" } });
	});
	pi.http.on("https://api.test/", {});
	pi.processes.on(/deploy/, {});
	const write = toolCall("write", { path: ".env", content: "DB_PASSWORD=hush\n" });
	const run = await pi.prompt("Go", [write, toolCall("bash", { command: "TOKEN=hush deploy" }), say("Done")]);
	expect(run.requests[0].wire.headers).toMatchObject({ authorization: `Bearer ${key}`, "x-api-key": "hush" });

	const { html, all } = await traceOf(pi);
	expect(html.match(/.{0,60}hush.{0,20}/g)).toBeNull();
	expect(sectionOf(all("request")[0], "The whole request").data.wire.headers.authorization).toBe("***");
});

test("a value that can't be copied or printed fails neither its handler nor the trace", async () => {
	const details = {
		big: 1n,
		get broken() {
			throw new Error("Unreadable");
		},
	};
	const pi = await start({ mode: "print" });
	pi.api.on("session_before_fork", () => ({ cancel: false, details }));
	await pi.fire("session_before_fork");
	expect(handlersOf((await traceOf(pi)).all("session_before_fork")[0])).toMatchObject([
		{ note: did("returned a value") },
	]);
	await expect(pi.saveTrace(undefined)).rejects.toThrow("takes the path of a file");
});

test("the page grows in step with the session", async () => {
	const pi = await start({ extensions: [(api) => api.on("context", ({ messages }) => ({ messages }))] });
	const sizes = [];
	for (let count = 1; count <= 75; count++) {
		await pi.prompt(`Question ${count}`, [say(`Answer ${count}`)]);
		if (count % 25 === 0) sizes.push((await traceOf(pi)).html.length);
	}
	// Growth with the square of the length would give 5 / 3.
	expect((sizes[2] - sizes[1]) / (sizes[1] - sizes[0])).toBeLessThan(1.15);
});
