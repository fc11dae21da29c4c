import { login } from "../../pi/models/login.ts";
import type { Definitions } from "./definition.ts";

export const AUTH_ACTIONS: Definitions<"login"> = {
	login: {
		call: ["auth.login", "provider", "method"],
		run({ provider, method }, { driver: { session, uiContext }, world, core }) {
			// A person logs in beforehand for a mode that has no UI, so the answers count there too.
			const ui = uiContext ?? world.user.script(session.extensionRunner.getUIContext());
			return login({ session, ui, faults: core.faults, provider, method });
		},
	},
};
