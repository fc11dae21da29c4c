import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Credential, CredentialStore, Provider } from "@earendil-works/pi-ai";
import type { Host } from "../host/load.ts";

export interface Credentials extends CredentialStore {
	/** Gives a provider a credential that is in no file, until it gets a real one. */
	lend(provider: Provider): void;
}

const SECRET = "scripted";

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
		lend({ id, auth }) {
			const token = { type: "oauth", access: SECRET, refresh: SECRET, expires: Number.MAX_SAFE_INTEGER } as const;
			lent.set(id, auth.apiKey ? { type: "api_key", key: SECRET } : token);
		},
	};
}
