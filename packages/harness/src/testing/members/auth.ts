export interface FakeAuth {
	/**
	 * Runs a provider's login flow and saves the credential in auth.json, as `/login` does. Its questions are `input`
	 * and `select` dialogs, and what it shows is in `ui.notifications`. Rejects if the flow fails or is cancelled.
	 * @param method By default `"oauth"`, if the provider has it.
	 */
	login(provider: string, method?: "oauth" | "api_key"): Promise<void>;
}
