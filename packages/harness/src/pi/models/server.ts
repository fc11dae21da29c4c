import { AsyncLocalStorage } from "node:async_hooks";
import type { Core } from "../../core/index.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { contentOf, responseOf, stopReasonOf, tokensOf } from "../../world/model/message.ts";
import type { Script } from "../../world/model/script.ts";
import { createRequestReader, SERVED_APIS } from "../../world/model/wire/index.ts";
import type { FakeNetwork } from "../../world/network/index.ts";
import type { Responder } from "../../world/network/server.ts";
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
	network: FakeNetwork;
}

/** Calls a real provider's `stream`, so that the script answers the HTTP request which that makes. */
export type Serve = (stream: Stream, args: Parameters<Stream>, via: "runtime" | "pi-ai") => ReturnType<Stream>;

/** The call that a request is made for, and the server that is to answer it. */
const serving = new AsyncLocalStorage<{ call: ModelCall; server: Serve }>();

/** Stands in for the servers of real providers. */
export function createServer({ host: { ai }, core, script, asker, estimate, isChosen, network }: ServerOptions): Serve {
	const readRequest = createRequestReader();
	let serial = 0;

	async function answer(...[request, waitFor]: Parameters<Responder>): Promise<Response | undefined> {
		const { call, server } = serving.getStore() ?? {};
		if (!call || server !== serve) return undefined;
		const exchange = await readRequest(request);
		if (!exchange) return undefined;
		const reply = await waitFor(asker.ask(call, { exchange }));
		if (reply.httpError) {
			const response = responseOf(reply.httpError);
			return new Response(response.body, response);
		}
		const content = contentOf(reply, script.nextCallId);
		const tokens = tokensOf(reply) ?? (await estimate(call, content));
		return exchange.respond(
			{ serial: ++serial, model: call.model.id, content, stopReason: stopReasonOf(reply), tokens },
			reply,
		);
	}

	/** An API that isn't Pi's may be an extension's name for one that is served. */
	const isRefused = (api: string): boolean =>
		!SERVED_APIS.includes(api) && ai.getProviders().some((id) => ai.getModels(id).some((model) => model.api === api));

	/** Where a provider may be meant for the test's msw or server, only a sure sign makes it the script's. */
	function isForScript({ model, requester }: ModelCall): boolean {
		if (isChosen) return true;
		if (!network.isLeftToOthers(model.baseUrl)) return script.hasStep();
		return requester === "agent" && script.awaitsAgent() && SERVED_APIS.includes(model.api);
	}

	const serve: Serve = (stream, [model, context, options], via) => {
		const send = (given = options) => stream(model, context, given);
		if (model.api === SCRIPTED_API) return send();
		const begun = asker.begin(model, context, options);
		// A provider that passes its call on to another still asks for the same requester.
		const outer = currentExtension() === undefined ? serving.getStore()?.call : undefined;
		const call = { ...begun, requester: outer?.requester ?? begun.requester, isAuthorised: via === "runtime" };
		if (isRefused(model.api)) {
			if (call.requester !== "agent" || !script.awaitsAgent()) return send();
			const name = `${model.provider}/${model.id}`;
			core.faults.report({ code: "script-invalid", problem: "api", model: name, api: model.api, served: SERVED_APIS });
			return ai.lazyStream(model, () => Promise.reject(new Error("pi-testkit: script-invalid")));
		}
		if (!isForScript(call)) return send();
		network.close();
		// This client would first try a WebSocket, which the kit doesn't serve.
		const overHttp = model.api === "openai-codex-responses" ? { ...options, transport: "sse" as const } : options;
		return serving.run({ call, server: serve }, send, overHttp);
	};

	network.respond(answer);
	if (isChosen) network.close();
	return serve;
}
