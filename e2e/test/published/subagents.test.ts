import { type FakePiOptions, fromDisk, say, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect, vi } from "vitest";

vi.setConfig({ testTimeout: 60_000 });

const EXAMPLE = "node_modules/@earendil-works/pi-coding-agent/examples/extensions/subagent";
const piSubagents: FakePiOptions = {
	packages: ["node_modules/pi-subagents"],
	setup: ({ processes }) => processes.on("git", { code: 128, stderr: "fatal: not a git repository" }),
};

test("Pi's example runs two children at once", async ({ createPi }) => {
	const files = { "a.txt": "Apples", "~/.pi/agent/agents": fromDisk(`${EXAMPLE}/agents`) };
	// The scout's model has several providers, and Pi takes the one that the user is signed in to.
	const model = "anthropic/claude-haiku-4-5";
	const pi = await createPi({ extensions: [`${EXAMPLE}/index.ts`], files, storage: "disk", model });
	pi.subagents.on("Read a.txt", [toolCall("read", { path: "a.txt" }), say("It says Apples.")]);
	pi.subagents.on("Count", [say("One, two.")]);

	const tasks = ["Read a.txt", "Count"].map((task) => ({ agent: "scout", task }));
	const result = await pi.callTool("subagent", { tasks });

	expect(result.text).toMatch(/2\/2[\s\S]*It says Apples\.[\s\S]*One, two\./);
	expect(pi.subagents.runs.flatMap((run) => run.toolResults)).toMatchObject([{ text: "Apples" }]);
});

test("pi-subagents runs a child in the background, and wakes its parent", async ({ createPi }) => {
	const pi = await createPi({ ...piSubagents, storage: "disk" });
	pi.subagents.on("Find the bug", [say("It is in line 3.")]);
	pi.model.reply(say("Thanks."));

	await pi.callTool("subagent", { agent: "delegate", task: "Find the bug", async: true });
	await pi.settle();

	expect(pi.subagents.runs).toMatchObject([{ text: "It is in line 3.", done: true }]);
	await expect.poll(() => JSON.stringify(pi.model.requests), { timeout: 10_000 }).toContain("It is in line 3.");
});

test("pi-subagents runs a child in its own process", async ({ createPi }) => {
	const pi = await createPi(piSubagents);
	pi.subagents.on("Find the bug", [say("It is in line 3.")]);

	const result = await pi.callTool("subagent", { agent: "delegate", task: "Find the bug", async: false });

	expect(result.text).toContain("It is in line 3.");
});
