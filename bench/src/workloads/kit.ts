import assert from "node:assert/strict";
import { createFakePi, say, skill, toolCall } from "pi-testkit";
import { heap, timeOf } from "../measure.ts";
import guard from "./guard.ts";

async function fireOnce(): Promise<void> {
	const pi = await createFakePi({ extensions: [guard] });
	assert((await pi.fire("tool_call", { toolName: "bash", input: { command: "ls" } })).blocked);
	await pi.dispose();
}

async function callOnce(): Promise<void> {
	const pi = await createFakePi({ extensions: [guard] });
	await pi.prompt("Write it", [toolCall("write", { path: "a.txt", content: "new" }), say("Done.")]);
	assert.equal(pi.fs.read("a.txt"), "new");
	await pi.dispose();
}

export const fire = (): Promise<number> => timeOf(200, fireOnce);
export const call = (): Promise<number> => timeOf(200, callOnce);

/** A call of a tool that has a renderer. */
export function draw(terminal: boolean): Promise<number> {
	const tool = {
		...{ name: "work", label: "Work", description: "Works", parameters: { type: "object" } },
		execute: async () => ({ content: [], details: undefined }),
		renderCall: () => ({ render: () => ["Working"], invalidate() {} }),
	};
	return timeOf(50, async () => {
		const pi = await createFakePi({ extensions: [(api) => api.registerTool(tool)], terminal });
		await pi.prompt("Work", [toolCall("work", {}), say("Done.")]);
		await pi.dispose();
	});
}

export function skills(count: number, storage: "memory" | "disk"): Promise<number> {
	const names = Array.from({ length: count }, (_, index) => `skill-${index}`);
	const files = Object.fromEntries(
		names.map((name) => [`.pi/skills/${name}`, skill({ name, description: `Use for ${name}.` })]),
	);
	return timeOf(10, async () => {
		const pi = await createFakePi({ files, storage });
		assert.equal(pi.resources.skills.length, count);
		await pi.dispose();
	});
}

/** The time of all the prompts, and the heap's growth after half of them and after all. */
export async function prompts(count: number): Promise<{ ms: number; growth: number[] }> {
	await callOnce();
	const pi = await createFakePi({ extensions: [guard] });
	const before = await heap();
	const growth: number[] = [];
	let ms = 0;
	for (let index = 1; index <= count; index++) {
		const start = performance.now();
		await pi.prompt(`Prompt ${index}`, [say(`Reply ${index}`)]);
		ms += performance.now() - start;
		if (index % (count / 2) === 0) growth.push((await heap()) - before);
	}
	assert.equal(pi.model.requests.at(-1)?.messages.length, 2 * count - 1);
	await pi.dispose();
	return { ms, growth };
}

export async function cycles(count: number): Promise<{ growth: number; handles: number; listeners: number }> {
	const listeners = (): number => process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), 0);
	await callOnce();
	const before = { heap: await heap(), handles: process.getActiveResourcesInfo().length, listeners: listeners() };
	for (let index = 0; index < count; index++) await callOnce();
	return {
		growth: (await heap()) - before.heap,
		handles: process.getActiveResourcesInfo().length - before.handles,
		listeners: listeners() - before.listeners,
	};
}

/** The time to replay a session of this many messages: a prompt, a call, its result and an answer in each turn. */
export async function replay(messages: number): Promise<number> {
	const turn = (id: string): object[] => [
		{ role: "user", content: `Prompt ${id}` },
		{ role: "assistant", content: [{ type: "toolCall", id, name: "read", arguments: { path: "a.txt" } }] },
		{ role: "toolResult", toolCallId: id, toolName: "read", content: [{ type: "text", text: "Some text" }] },
		{ role: "assistant", content: [{ type: "text", text: `Reply ${id}` }] },
	];
	const all = Array.from({ length: messages / 4 }, (_, index) => turn(String(index))).flat();
	const entries = [{ type: "session", id: "s" }, ...all.map((message) => ({ type: "message", message }))];
	await callOnce();
	const files = { "s.jsonl": entries.map((entry) => JSON.stringify(entry)).join("\n") };
	const pi = await createFakePi({ extensions: [guard], files });
	const start = performance.now();
	assert.deepEqual((await pi.session.replay("s.jsonl")).differences, []);
	const ms = performance.now() - start;
	assert.equal(pi.model.requests.length, messages / 2);
	await pi.dispose();
	return ms;
}
