/** What a request is authorised with: a credential that the kit lends, or the `login` option. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Credential, CredentialStore, Provider } from "@earendil-works/pi-ai";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import type { Refusal } from "../../core/faults/fault.ts";
import type { Login, LoginKind, SentWith } from "../../world/model/types.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";

export interface Credentials extends CredentialStore {
	/** Gives a provider that has no credential one that is in no file, until it gets a real one. */
	lend(runtime: ModelRuntime, provider: string): Promise<void>;
}

const SECRET = "scripted";

/** Pi's client for a ChatGPT sign-in reads the account from its token, which must be a JWT. */
const CHATGPT_TOKEN = [{ alg: "none" }, { "https://api.openai.com/auth": { chatgpt_account_id: SECRET } }, SECRET]
	.map((part) => btoa(JSON.stringify(part)))
	.join(".");

function credentialFor(provider: Provider): Credential {
	const secret = provider.getModels().some(({ api }) => api === "openai-codex-responses") ? CHATGPT_TOKEN : SECRET;
	if (provider.auth.apiKey) return { type: "api_key", key: secret };
	return { type: "oauth", access: secret, refresh: SECRET, expires: Number.MAX_SAFE_INTEGER };
}

/** Pi's own store on auth.json. It is opened only once there is a file or a write, as opening it makes the file. */
export function createCredentials({ internals }: Host, agentDir: string): Credentials {
	const path = join(agentDir, "auth.json");
	const lent = new Map<string, Credential>();
	let store: CredentialStore | undefined;

	function open(): CredentialStore {
		store ??= internals.AuthStorage.create(path);
		return store;
	}
	const saved = (): CredentialStore | undefined => store ?? (existsSync(path) ? open() : undefined);

	return {
		read: async (id, options) => (await saved()?.read(id, options)) ?? lent.get(id),
		list: async (options) => (await saved()?.list(options)) ?? [],
		modify: (...args) => open().modify(...args),
		delete(id, options) {
			lent.delete(id);
			return open().delete(id, options);
		},
		async lend(runtime, id) {
			const provider = runtime.getProvider(id);
			if (!provider) return;
			if (!(await runtime.checkAuth(id))) lent.set(id, credentialFor(provider));
			await runtime.refresh({ providers: [id], allowNetwork: false });
		},
	};
}

/** Lends a credential to each provider that a virtual model routes to, before Pi looks for one. */
export function lendToRoutes(runtime: ModelRuntime, credentials: Credentials): void {
	patchPi(runtime, "registerVirtualModel", "lend", (register, [definition]) =>
		register({
			...definition,
			async route(request) {
				const route = await definition.route(request);
				const provider = route?.model?.provider;
				if (provider && !runtime.hasConfiguredAuth(provider)) await credentials.lend(runtime, provider);
				return route;
			},
		}),
	);
}

export const LOGINS: Record<LoginKind, Login> = {
	key: { apiKey: SECRET },
	headers: { headers: { authorization: `Bearer ${SECRET}` } },
	none: {},
	address: { apiKey: SECRET, baseUrl: "https://login.test/v1" },
	variables: { apiKey: SECRET, env: { SCRIPTED_ACCOUNT: "account" } },
};

/** Makes `login` what Pi resolves for these providers. A key that the caller gives still comes first, as in Pi. */
export function applyLogin(runtime: ModelRuntime, login: Login, applies: (provider: string) => boolean): void {
	patchPi(runtime, "getAuth", "login", async (real, [target, overrides]) => {
		const resolved = await real(target, overrides);
		if (!resolved || !applies(typeof target === "string" ? target : target.provider)) return resolved;
		const { auth, env } = resolved;
		return {
			...resolved,
			auth: {
				apiKey: overrides?.apiKey ?? login.apiKey,
				headers: login.headers ? { ...auth.headers, ...login.headers } : auth.headers,
				baseUrl: login.baseUrl ?? auth.baseUrl,
			},
			env: login.env ? { ...env, ...login.env } : env,
		};
	});
}

/** The parts of the login that a request went without. */
export function findDropped(
	{ apiKey, headers = {}, baseUrl, env = {} }: Login,
	sent: SentWith,
): Omit<Refusal, "providers"> | undefined {
	const sentHeaders = Object.keys(sent.headers).map((name) => name.toLowerCase());
	const dropped = [
		apiKey && !sent.apiKey && "apiKey",
		Object.keys(headers).some((name) => !sentHeaders.includes(name.toLowerCase())) && "headers",
		baseUrl && !sent.url.startsWith(baseUrl) && "baseUrl",
		Object.keys(env).some((name) => !(sent.env?.[name] ?? process.env[name])) && "env",
	].filter(Boolean);
	if (dropped.length === 0) return undefined;
	return {
		rule: "login",
		what: `the login's ${dropped.join(" and ")} left out`,
		fix: "Call ctx.modelRegistry.streamSimple(), which applies all of a login. With pi-ai's complete(), pass on the apiKey, headers and env of getApiKeyAndHeaders(), and put its baseUrl in the model.",
	};
}
