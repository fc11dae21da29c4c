import {
	createAgentSession,
	DefaultResourceLoader,
	getAgentDir,
	SessionManager,
} from "@earendil-works/pi-coding-agent";
import { expect, test } from "vitest";
import { say, together, toolCall } from "../../src/index.ts";
import { faultOf, start, textResult, tool } from "../support.ts";

/** An instance whose `delegate` tool runs a Pi with these extensions, as the SDK's docs show. */
function startParent(extensionFactories = [], options = {}) {
	async function execute(_id, { task }, signal, _onUpdate, { cwd }) {
		const resourceLoader = new DefaultResourceLoader({ cwd, agentDir: getAgentDir(), extensionFactories });
		await resourceLoader.reload();
		const { session } = await createAgentSession({ cwd, resourceLoader, sessionManager: SessionManager.inMemory() });
		signal.addEventListener("abort", () => session.abort());
		await session.prompt(task);
		return textResult(session.getLastAssistantText() ?? "");
	}
	return start({ ...options, extensions: [(api) => api.registerTool(tool("delegate", execute))] });
}

const delegate = (task) => toolCall("delegate", { task });

test("children that run at once each get their own steps", async () => {
	const pi = await startParent([], { files: { a: "A", b: "B" } });
	pi.subagents.on("Read a", [toolCall("read", { path: "a" }), say("It says A")]);
	pi.subagents.on(/b$/, [
		toolCall("read", { path: "b" }),
		({ messages }) => say(`Got ${messages.at(-1).content[0].text}`),
	]);

	const run = await pi.prompt("Go", [
		together(delegate("Read b"), delegate("Read a"), delegate("Read b")),
		say("Done"),
	]);

	expect(run.toolResults.map(({ text }) => text)).toEqual(["Got B", "It says A", "Got B"]);
	expect(run.requests).toHaveLength(2);
	expect(pi.subagents.runs.find(({ prompt }) => prompt === "Read a")).toMatchObject({
		text: "It says A",
		toolResults: [{ toolName: "read", input: { path: "a" }, text: "A", blocked: false }],
		requests: [{ model: "scripted/model" }, {}],
		done: true,
	});
	const { journal } = pi.journal.find(({ kind }) => kind === "subagent");
	expect(journal.map(({ kind, event }) => event?.type ?? kind)).toEqual(
		expect.arrayContaining(["request", "tool_execution_end"]),
	);
});

test("instances don't share scripts", async () => {
	const texts = Array.from({ length: 6 }, async (_, index) => {
		const pi = await startParent([], { setup: ({ subagents }) => subagents.on("Task", say(`${index}`)) });
		return (await pi.callTool("delegate", { task: "Task" })).text;
	});
	expect(await Promise.all(texts)).toEqual(["0", "1", "2", "3", "4", "5"]);
});

test("a child with no script takes queued steps, and never its parent's", async () => {
	const pi = await startParent();
	pi.subagents.on("Other", []);
	pi.model.reply(say("Queued"));
	expect((await pi.callTool("delegate", { task: "First" })).text).toBe("Queued");

	const fault = await faultOf(pi.prompt("Go", [delegate("Second"), say("Done")]));
	expect(fault.code).toBe("model-unscripted");
	expect(fault.message).toMatch(/A child Pi .*"Second"[\s\S]*pi\.subagents\.on/);
});

test.for([
	["Task", 'never asked for this step: say("Two")'],
	["Typo", 'No child Pi got a first prompt with "Typo"'],
])("steps that are left for %s are a fault", async ([task, message]) => {
	const pi = await startParent();
	pi.subagents.on("Task", say("One"));
	pi.subagents.on(task, [say("One"), say("Two")]);
	await pi.callTool("delegate", { task: "Task" });
	expect(await faultOf(pi.dispose())).toMatchObject({
		code: "script-unused",
		message: expect.stringContaining(message),
	});
});

test("an aborted child's steps may be left", async () => {
	const pi = await startParent();
	const asked = Promise.withResolvers();
	pi.subagents.on("Task", [() => new Promise(asked.resolve), say("Never")]);
	const running = pi.prompt("Go", [delegate("Task")]);
	await asked.promise;
	expect(pi.subagents.runs).toMatchObject([{ done: false }]);

	await Promise.all([pi.session.abort(), running]);

	expect(pi.subagents.runs).toMatchObject([{ done: true }]);
});

test("a child's extensions block calls, and their errors are faults", async () => {
	const callRead = async (extension) => {
		const pi = await startParent([extension], { allowFaults: "all" });
		pi.subagents.on("Task", [toolCall("read", { path: "a" }), say("Done")]);
		await pi.callTool("delegate", { task: "Task" });
		return [pi.subagents.runs[0].toolResults[0].blocked, ...pi.errors.map(({ code }) => code)];
	};
	const fail = () => JSON.parse("{");
	expect(await callRead((api) => api.on("tool_call", () => ({ block: true })))).toEqual([true]);
	expect(await callRead((api) => api.on("tool_call", fail))).toEqual([true, "handler-error"]);
	expect(await callRead((api) => api.on("agent_start", fail))).toEqual([false, "handler-error"]);
	expect(await callRead(fail)).toEqual([false, "load-failed"]);
});

test("on refuses what is no task or no script", async () => {
	const { subagents } = await start();
	expect(() => subagents.on([say("Hi")])).toThrow("text from the child's first prompt");
	expect(() => subagents.on("Task", ["Hi"])).toThrow("say()");
});
