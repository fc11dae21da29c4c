/** Follows the sessions that the kit didn't make: an extension's own, and those of a child process. */
import { randomUUID } from "node:crypto";
import type { AgentSession, ExtensionEvent, ExtensionRunner, ModelRuntime } from "@earendil-works/pi-coding-agent";
import { createScopeSlot } from "@pi-testkit/fs/internal";
import type { Core } from "../../core/index.ts";
import type { FakeNetwork } from "../../world/network/index.ts";
import { createPiErrors, type PiErrors } from "../extensions/errors.ts";
import { isKitExtension } from "../extensions/loading.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";
import type { Models } from "../models/index.ts";

/** Hears what children do. `child` is an id that is new for each session. */
export interface SessionListener {
	prompted(child: string, prompt: string): unknown;
	event(child: string, event: ExtensionEvent): unknown;
	blocked(child: string, toolCallId: string): unknown;
	/** The prompt's run has ended. The child waits for this call's result before it goes on, or exits. */
	answered(child: string): unknown;
}

export interface SessionOptions {
	host: Host;
	core: Core;
	listener: SessionListener;
	models: Models;
	network: FakeNetwork;
}

interface Follower extends SessionOptions {
	readonly errors: PiErrors;
	readonly ids: WeakMap<AgentSession, string>;
	readonly bySessionId: Map<string | undefined, string>;
}

const followers = createScopeSlot<Follower>("subagents");

/** The events of a session from which a `Run` is recorded. */
const RUN_EVENTS = /^(agent_start|message_end|tool_execution_(start|update|end))$/;

/** The current instance's follower, unless these extensions show that the Pi is the instance's own, and no child. */
const followerOf = (extensions: string[]): Follower | undefined =>
	extensions.some(isKitExtension) ? undefined : followers.current();

function idOf(session: AgentSession, { ids, bySessionId, listener }: Follower): string {
	const id = ids.get(session) ?? randomUUID();
	if (!ids.has(session)) {
		session.subscribe((event) => void (RUN_EVENTS.test(event.type) && listener.event(id, event as ExtensionEvent)));
	}
	ids.set(session, id);
	bySessionId.set(session.sessionId, id);
	return id;
}

/** An agent's definition may name a real model. Its provider then runs without the user's key, and asks the script. */
async function lendKey(runtime: ModelRuntime, provider: string, { network }: Follower): Promise<void> {
	network.close();
	await runtime.setRuntimeApiKey(provider, "scripted");
}

function patchSessions({ pi }: Host): void {
	patchPi(pi.AgentSession.prototype, "prompt", "subagents", (real, args, session) => {
		const follower = followerOf(session.extensionRunner.getExtensionPaths());
		if (!follower) return real(...args);
		const id = idOf(session, follower);
		follower.listener.prompted(id, String(args[0]));
		const { modelRuntime, model } = session;
		const needsKey = model && !modelRuntime.hasConfiguredAuth(model.provider);
		const answer = needsKey ? lendKey(modelRuntime, model.provider, follower).then(() => real(...args)) : real(...args);
		return answer.finally(() => follower.listener.answered(id));
	});
	patchPi(pi.ModelRuntime, "create", "subagents", async (real, args) => {
		const runtime = await real(...args);
		const follower = followers.current();
		// The instance's own Pi gets its runtime connected, and its keys, as it starts.
		if (!follower || "lend" in Object(args[0]?.credentials)) return runtime;
		const { registerApi, connect, chosen } = follower.models;
		registerApi();
		connect(runtime);
		await runtime.refresh({ allowNetwork: false });
		if (chosen && !runtime.hasConfiguredAuth(chosen.provider)) await lendKey(runtime, chosen.provider, follower);
		return runtime;
	});
}

function patchExtensions({ pi }: Host): void {
	const runners: ExtensionRunner = pi.ExtensionRunner.prototype;
	patchPi(runners, "emitError", "subagents", (real, [error], runner) => {
		followerOf(runner.getExtensionPaths())?.errors.reported(error);
		real(error);
	});
	patchPi(runners, "emitToolCall", "subagents", (real, [event], runner) => {
		const follower = followerOf(runner.getExtensionPaths());
		const id = follower?.bySessionId.get(runner.createContext().sessionManager.getSessionId());
		if (!follower || !id) return real(event);
		const { listener, core } = follower;
		return real(event).then(
			(result) => {
				listener.event(id, event);
				if (result?.block) listener.blocked(id, event.toolCallId);
				return result;
			},
			// Pi blocks the call, and tells nobody why.
			(error: unknown) => {
				listener.blocked(id, event.toolCallId);
				core.faults.thrown({ kind: "handler", name: event.type }, error);
				throw error;
			},
		);
	});
	patchPi(pi.DefaultResourceLoader.prototype, "reload", "subagents", async (real, args, loader) => {
		await real(...args);
		const { extensions, errors } = loader.getExtensions();
		const follower = followerOf(extensions.map(({ path }) => path));
		for (const { path, error } of errors) follower?.errors.loadFailed(path, error);
	});
}

/** Returns a function that gives the child for the `sessionId` of a model request. */
export function followSessions(options: SessionOptions): (sessionId: string | undefined) => string | undefined {
	const { host, core } = options;
	patchSessions(host);
	patchExtensions(host);
	const bySessionId: Follower["bySessionId"] = new Map();
	followers.set(core.scope, { ...options, errors: createPiErrors(core.faults), ids: new WeakMap(), bySessionId });
	return (sessionId) => bySessionId.get(sessionId);
}
