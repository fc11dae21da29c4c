import { AsyncLocalStorage } from "node:async_hooks";
import type * as Ai from "@earendil-works/pi-ai";
import type { Core } from "../../core/index.ts";
import { contentOf, responseOf, stopReasonOf, tokensOf } from "../../world/model/message.ts";
import type { Script } from "../../world/model/script.ts";
import { responderFor, SERVED_APIS } from "../../world/model/wire/index.ts";
import type { Host } from "../host/load.ts";
import type { Asker, ModelCall, Stream } from "./asker.ts";
import { SCRIPTED_API, type Scripted } from "./scripted.ts";

export interface ServerOptions {
	host: Host;
	core: Core;
	script: Script;
	asker: Asker;
	estimate: Scripted["estimate"];
	/** Whether the test chose a real provider's model. Otherwise a provider may have a server of the test's own. */
	isChosen: boolean;
	/** Has the network ask `answer` about each request that the test has no route for. */
	listen(answer: (request: Request) => Promise<Response | undefined>): void;
}

/** Calls a real provider's `stream`, so that the script answers the HTTP request which that makes. */
export type Serve = (send: () => Ai.AssistantMessageEventStream, ...args: Parameters<Stream>) => ReturnType<Stream>;

/** The call that a request is made for, and the server that is to answer it. */
const serving = new AsyncLocalStorage<{ call: ModelCall; server: Serve }>();

/** Stands in for the servers of real providers. */
export function createServer({ host: { ai }, core, script, asker, estimate, isChosen, listen }: ServerOptions): Serve {
	let serial = 0;
	let isListening = false;

	async function answer(request: Request): Promise<Response | undefined> {
		const { call, server } = serving.getStore() ?? {};
		const respond = responderFor(request);
		if (!call || server !== serve || !respond) return undefined;
		const body = JSON.parse(await request.text());
		const reply = await asker.ask(call, { url: request.url, headers: Object.fromEntries(request.headers), body });
		if (reply.httpError) {
			const response = responseOf(reply.httpError);
			return new Response(response.body, response);
		}
		const content = contentOf(reply, script.nextCallId);
		const tokens = tokensOf(reply) ?? (await estimate(call, content));
		return respond({ serial: ++serial, model: call.model.id, content, stopReason: stopReasonOf(reply), tokens }, reply);
	}

	/** An API that isn't Pi's may be an extension's name for one that is served. */
	const isRefused = (api: string): boolean =>
		!SERVED_APIS.includes(api) && ai.getProviders().some((id) => ai.getModels(id).some((model) => model.api === api));

	const serve: Serve = (send, model, context, options) => {
		if (model.api === SCRIPTED_API) return send();
		const begun = asker.begin(model, context, options);
		const outer = serving.getStore()?.call;
		// A provider that passes its call on to another still asks for the same requester.
		const call = { ...begun, requester: outer?.requester ?? begun.requester };
		const isAwaited = call.requester === "agent" && script.hasStep();
		if (!isAwaited && !isChosen && !outer) return send();
		if (isRefused(model.api)) {
			if (!isAwaited) return send();
			const name = `${model.provider}/${model.id}`;
			core.faults.report({ code: "script-invalid", problem: "api", model: name, api: model.api, served: SERVED_APIS });
			return ai.lazyStream(model, () => Promise.reject(new Error("pi-testkit: script-invalid")));
		}
		if (!isListening) listen(answer);
		isListening = true;
		return serving.run({ call, server: serve }, send);
	};
	return serve;
}
