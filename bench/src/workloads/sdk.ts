import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fauxAssistantMessage, fauxProvider } from "@earendil-works/pi-ai";
import {
	type AgentSession,
	createAgentSession,
	DefaultResourceLoader,
	ModelRuntime,
} from "@earendil-works/pi-coding-agent";
import { timeOf } from "../measure.ts";
import guard from "./guard.ts";

/** What an author would write on Pi's SDK alone: a temp folder and the default ModelRuntime. */
async function withSession(
	work: (session: AgentSession, faux: ReturnType<typeof fauxProvider>) => Promise<void>,
): Promise<void> {
	const cwd = mkdtempSync(join(tmpdir(), "pi-bench-"));
	const agentDir = join(cwd, "agent");
	const faux = fauxProvider();
	const modelRuntime = await ModelRuntime.create();
	modelRuntime.registerNativeProvider(faux.provider);
	const resourceLoader = new DefaultResourceLoader({ cwd, agentDir, extensionFactories: [guard] });
	await resourceLoader.reload();
	const { session } = await createAgentSession({
		cwd,
		agentDir,
		modelRuntime,
		resourceLoader,
		model: faux.getModel(),
	});
	await session.bindExtensions({});
	await work(session, faux);
	session.dispose();
	rmSync(cwd, { recursive: true });
}

export function fire(): Promise<number> {
	const event = { type: "tool_call", toolCallId: "1", toolName: "bash", input: { command: "ls" } } as const;
	return timeOf(200, () =>
		withSession(async (session) => assert((await session.extensionRunner.emitToolCall(event))?.block)),
	);
}

export async function prompts(count: number): Promise<number> {
	let ms = 0;
	await withSession(async (session, faux) => {
		const start = performance.now();
		for (let index = 1; index <= count; index++) {
			faux.setResponses([fauxAssistantMessage(`Reply ${index}`)]);
			await session.prompt(`Prompt ${index}`);
		}
		ms = performance.now() - start;
		assert.equal(session.getLastAssistantText(), `Reply ${count}`);
	});
	return ms;
}
