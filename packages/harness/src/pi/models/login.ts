import type { AuthEvent, AuthPrompt, AuthType, Provider } from "@earendil-works/pi-ai";
import type { AgentSession, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { FaultLog } from "../../core/fault-log.ts";

export interface LoginOptions {
	session: AgentSession;
	ui: ExtensionUIContext;
	faults: FaultLog;
	provider: string;
	method: AuthType | undefined;
}

function methodsOf({ auth }: Provider): AuthType[] {
	return [...(auth.oauth ? ["oauth" as const] : []), ...(auth.apiKey?.login ? ["api_key" as const] : [])];
}

async function ask(ui: ExtensionUIContext, prompt: AuthPrompt): Promise<string | undefined> {
	const { message, signal } = prompt;
	if (prompt.type !== "select") return ui.input(message, prompt.placeholder, { signal });
	const labels = prompt.options.map(({ label }) => label);
	const picked = await ui.select(message, labels, { signal });
	return prompt.options.find(({ label }) => label === picked)?.id;
}

function linesOf(event: AuthEvent): (string | undefined)[] {
	if (event.type === "auth_url") return [event.url, event.instructions];
	if (event.type === "device_code") return [event.verificationUri, event.userCode];
	return [event.message, ...(event.type === "info" ? (event.links ?? []).map(({ url }) => url) : [])];
}

/** What `/login` does, with dialogs for the flow's questions and notifications for what it shows. */
export async function login({ session, ui, faults, provider, method }: LoginOptions): Promise<void> {
	const { modelRuntime, settingsManager } = session;
	const methodOf = (one: Provider): AuthType | undefined => methodsOf(one).find((type) => type === (method ?? type));
	const offered = new Map(modelRuntime.getProviders().map((one) => [one.id, methodOf(one)]));
	const type = offered.get(provider);
	if (!type) {
		const known = [...offered.keys()].filter((id) => offered.get(id));
		throw faults.report({ code: "not-found", thing: "login", name: provider, known });
	}
	const interaction = {
		notify: (event: AuthEvent) => ui.notify(linesOf(event).filter(Boolean).join("\n"), "info"),
		async prompt(prompt: AuthPrompt) {
			const answer = await ask(ui, prompt);
			if (answer === undefined) throw new Error("Login cancelled");
			return answer;
		},
	};
	await modelRuntime.login(provider, type, interaction, { getDeviceId: () => settingsManager.getOrCreateDeviceId() });
	await modelRuntime.refresh({ providers: [provider] });
}
