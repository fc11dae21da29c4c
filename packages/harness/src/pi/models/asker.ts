import type * as Ai from "@earendil-works/pi-ai";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { PiTestError } from "../../core/faults/error.ts";
import type { Requester } from "../../core/faults/fault.ts";
import type { Core } from "../../core/index.ts";
import { currentExtension, runAsExtension } from "../../core/origin/extension.ts";
import { nextTurn } from "../../core/timing.ts";
import { isFailure } from "../../world/model/message.ts";
import type { Script } from "../../world/model/script.ts";
import { modelError } from "../../world/model/steps.ts";
import type { Login, ModelReply, SentWith } from "../../world/model/types.ts";
import type { Exchange } from "../../world/model/wire/index.ts";
import type { HandlerLog } from "../extensions/handler-log.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";
import { findDropped } from "./credentials.ts";
import { createRequestJudge } from "./refusals.ts";
import { createRequestRecorder } from "./requests.ts";

/** An extension that asks again after this many refusals would never stop. */
const MAX_REFUSALS = 10;
const NOTHING: ModelReply = { blocks: [] };

/** One call of a provider's `stream`. */
export interface ModelCall {
	readonly model: Ai.Model<Ai.Api>;
	readonly context: Ai.TranscriptContext;
	readonly options: Ai.StreamOptions | undefined;
	readonly requester: Requester;
	/** The extension that makes the request by itself. */
	readonly extension: string | undefined;
	/** Whether Pi applies the login after this call, so that `options` lack it. */
	readonly isAuthorised?: boolean;
}

export type Stream = (
	model: Ai.Model<Ai.Api>,
	context: Ai.TranscriptContext,
	options?: Ai.StreamOptions,
) => Ai.AssistantMessageEventStream;

export interface AskerOptions {
	host: Host;
	core: Core;
	script: Script;
	handlerLog?: HandlerLog;
	usage?: ModelReply["usage"];
	/** The login that a request to this provider must carry, if the test gave one. */
	loginOf(provider: string): Login | undefined;
	/** Awaited before the agent gets an answer. */
	pace(): Promise<void>;
	/** Told of each wait for a step. */
	hold<T>(wait: Promise<T>): Promise<T>;
}

/** The one way from a provider, scripted or real, to the script. */
export interface Asker {
	/** Notes who is calling, which must be done before the first wait. */
	begin(...args: Parameters<Stream>): ModelCall;
	/** `onWait` is called if the step doesn't answer at once. */
	ask(call: ModelCall, more: { exchange?: Exchange; onWait?(): unknown }): Promise<ModelReply>;
	/** Whether the agent's last request was meant to fail. Asking forgets it. */
	wasToldToFail(): boolean;
	/** Follows each new session, to know who asks the model. */
	watch(session: AgentSession): void;
}

/** Ends a step's wait when the request is aborted. The provider then reports the abort. */
async function untilAborted(reply: Promise<ModelReply>, signal: AbortSignal | undefined): Promise<ModelReply> {
	const aborted = Promise.withResolvers<ModelReply>();
	const onAbort = (): void => aborted.resolve(NOTHING);
	if (signal?.aborted) onAbort();
	signal?.addEventListener("abort", onAbort);
	try {
		return await Promise.race([reply, aborted.promise]);
	} finally {
		signal?.removeEventListener("abort", onAbort);
	}
}

/** The headers in which the served APIs take a key. */
const KEY_HEADERS = ["x-api-key", "x-goog-api-key", "api-key", "authorization"];

function sentWithOf({ model, options }: ModelCall, exchange: Exchange | undefined): SentWith {
	const { apiKey, headers, env } = options ?? {};
	if (!exchange) return { url: model.baseUrl, apiKey, headers: { ...model.headers, ...headers }, env };
	const { url, headers: sent } = exchange.wire;
	const key = KEY_HEADERS.map((name) => sent[name]).find(Boolean);
	return { url, apiKey: key?.replace(/^Bearer /, ""), headers: sent, env };
}

export function createAsker({ host, core, script, handlerLog, usage, loginOf, pace, hold }: AskerOptions): Asker {
	const { faults } = core;
	const requests = createRequestJudge(host, core, handlerLog);
	const record = createRequestRecorder(host);
	let session: AgentSession | undefined;
	let toldToFail = false;

	async function refuse(error: unknown): Promise<ModelReply> {
		if (!(error instanceof PiTestError)) throw error;
		// Without a real turn, an extension that keeps asking would block the process, and the test's timeout too.
		await nextTurn();
		if (faults.pending.filter(({ code }) => code === error.code).length > MAX_REFUSALS) await new Promise(() => {});
		// A fault quotes the conversation, in which Pi might find a reason to retry, such as "overloaded".
		return modelError(`pi-testkit: ${error.code}`);
	}

	function requesterOf(options: Ai.StreamOptions | undefined): Requester {
		if (currentExtension() === undefined && options?.sessionId === session?.sessionId) return "agent";
		return session?.isCompacting ? "compaction" : "extension";
	}

	function checkLogin({ model: { provider }, extension, isAuthorised }: ModelCall, sentWith: SentWith): void {
		const login = loginOf(provider);
		const dropped = login && !isAuthorised && findDropped(login, sentWith);
		if (dropped) faults.report({ code: "request-invalid", ...dropped, providers: ["its provider"], extension });
	}

	return {
		begin(model, context, options) {
			const requester = requesterOf(options);
			return {
				model,
				context,
				options,
				requester,
				extension: requester === "extension" ? currentExtension() : undefined,
			};
		},
		async ask(call, { exchange, onWait }) {
			const { model, context, options, requester, extension } = call;
			if (requester === "agent") await pace();
			if (options?.signal?.aborted) return NOTHING;
			const sentWith = sentWithOf(call, exchange);
			checkLogin(call, sentWith);
			const judging = requests.judge(call, exchange);
			if (judging) await judging;
			const request = () => record(model, context, exchange?.wire);
			const answer = script
				.answer({ requester, extension, sentWith, sessionId: options?.sessionId, request })
				.catch(refuse);
			const held = hold(untilAborted(answer, options?.signal));
			if (onWait && !(await Promise.race([held, nextTurn()]))) await onWait();
			const reply = await held;
			if (requester === "agent") toldToFail = isFailure(reply);
			return usage ? { ...reply, usage: reply.usage ?? usage } : reply;
		},
		wasToldToFail() {
			const was = toldToFail;
			toldToFail = false;
			return was;
		},
		watch(created) {
			session = created;
			requests.watch(created);
			// A run is Pi's own work, also when an extension started it.
			for (const name of ["prompt", "continue"] as const) {
				patchPi(created.agent as object, name, "requester", (real, args) =>
					runAsExtension(undefined, () => real(...args)),
				);
			}
		},
	};
}
