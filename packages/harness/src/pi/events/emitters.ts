import type { ExtensionEvent, ExtensionRunner } from "@earendil-works/pi-coding-agent";
import { messageOf, textOf } from "../../core/values/text.ts";
import { boundaryContext, type Situation } from "./defaults.ts";
import type { EventName, EventOf, FireResult } from "./types.ts";

export interface Emission extends Situation {
	runner: ExtensionRunner;
	/** Logs an event that the kit can't listen for. */
	record(event: ExtensionEvent): void;
	/** Runs `work` with the handlers of one event out of Pi's sight. */
	without<T>(event: EventName, work: () => Promise<T>): Promise<T>;
}

export type Emitter<Name extends EventName> = (event: EventOf<Name>, now: Emission) => Promise<FireResult<Name>>;

type Answered = { [Name in EventName]: [FireResult<Name>] extends [undefined] ? never : Name }[EventName];

function defined<T extends object>(value: T): T {
	return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
}

const paths = (found: { path: string }[]): string[] => found.map(({ path }) => path);

async function boundary(
	event: EventOf<"turn_end" | "agent_before_settle">,
	now: Emission,
): Promise<FireResult<"turn_end">> {
	const result = await now.runner.emitBoundary(event, () => boundaryContext(now));
	return { entries: result.entries, continue: result.continue };
}

/** For each event that has a result: the method of Pi's runner that sends it, and that result in full. */
export const EMITTERS: { [Name in Answered]: Emitter<Name> } = {
	async tool_call(event, { runner }) {
		// Pi runs the tool with this object, whatever a handler assigns to `event.input`.
		const { input } = event;
		// Pi blocks the call when a handler throws. The handler's watcher has reported the fault.
		const result = await runner
			.emitToolCall(event)
			.catch((error: unknown) => ({ block: true, reason: messageOf(error), terminate: undefined }));
		const { reason, terminate } = result?.block ? result : {};
		return defined({ blocked: Boolean(result?.block), reason, terminate, input });
	},
	async tool_result(event, { runner }) {
		const {
			content = [],
			details,
			isError = false,
			structuredContent,
			usage,
		} = (await runner.emitToolResult(event)) ?? event;
		return { text: textOf(content), content, details, isError, ...defined({ structuredContent, usage }) };
	},
	async input({ text, images, source, streamingBehavior }, { runner }) {
		return defined({ text, images, ...(await runner.emitInput(text, images, source, streamingBehavior)) });
	},
	async before_agent_start({ type: _, ...trigger }, { runner, host }) {
		const options = runner.createCommandContext().getSystemPromptOptions();
		const { messages, systemPromptOptions } = await runner.emitBeforeAgentStart(trigger, options);
		return { systemPrompt: host.internals.buildSystemPrompt(systemPromptOptions), systemPromptOptions, messages };
	},
	async project_trust(event, { runner, session, host, record }) {
		record(event);
		const extensions = session.resourceLoader.getExtensions();
		const { result, errors } = await host.internals.emitProjectTrustEvent(extensions, event, runner.createContext());
		for (const error of errors) runner.emitError(error);
		return result ?? { trusted: "undecided" };
	},
	async resources_discover({ cwd, reason }, { runner }) {
		const { skillPaths, promptPaths, themePaths } = await runner.emitResourcesDiscover(cwd, reason);
		return { skillPaths: paths(skillPaths), promptPaths: paths(promptPaths), themePaths: paths(themePaths) };
	},
	session_before_switch: async (event, { runner }) => (await runner.emit(event)) ?? {},
	session_before_fork: async (event, { runner }) => (await runner.emit(event)) ?? {},
	session_before_compact: async (event, { runner }) => (await runner.emit(event)) ?? {},
	session_before_tree: async (event, { runner }) => (await runner.emit(event)) ?? {},
	// Pi sends these two from one method: `context`, and then `context_with_system`.
	context: async ({ messages }, { runner, without }) => ({
		messages: await without("context_with_system", () => runner.emitContext(messages)),
	}),
	context_with_system: async ({ messages }, { runner, without }) => ({
		messages: await without("context", () => runner.emitContext(messages)),
	}),
	cache_warming_decision: async (event, { runner }) => ({ action: await runner.emitCacheWarmingDecision(event) }),
	before_provider_request: async ({ payload }, { runner }) => ({
		payload: await runner.emitBeforeProviderRequest(payload),
	}),
	before_provider_headers: async ({ headers }, { runner }) => ({
		headers: await runner.emitBeforeProviderHeaders(headers),
	}),
	message_end: async (event, { runner }) => ({ message: (await runner.emitMessageEnd(event)) ?? event.message }),
	turn_end: boundary,
	agent_before_settle: boundary,
	user_bash: (event, { runner }) => runner.emitUserBash(event),
};
