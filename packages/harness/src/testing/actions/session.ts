import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { isPlainObject } from "../../core/values/snapshot.ts";
import { login } from "../../pi/models/login.ts";
import { compact } from "../../pi/session/calls.ts";
import { readSessionFile } from "../../pi/session/file.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { EntryReference } from "../members/action.ts";
import type { FakeSession, SessionChange } from "../members/calls.ts";
import type { ActionOf, Definitions } from "./definition.ts";
import { settle } from "./time.ts";

/** Session changes go through a command's ctx, as that has the mode's own `newSession` and the like, which redraw. */
const ctx = ({ driver }: Wiring): ExtensionCommandContext => driver.session.extensionRunner.createCommandContext();

function idOf(reference: EntryReference, { driver, core }: Wiring): string {
	const entries = driver.session.sessionManager.getEntries();
	const prompts = entries.filter((entry) => entry.type === "message" && entry.message.role === "user");
	const found = isPlainObject(reference)
		? prompts.at(reference.userMessage)
		: entries.find(({ id }) => id === reference);
	if (found) return found.id;
	const known = entries
		.slice(-10)
		.map((entry) => `${entry.id} (${entry.type === "message" ? entry.message.role : entry.type})`);
	throw core.faults.report({ code: "not-found", thing: "session entry", name: reference as string, known });
}

function resume({ path: name }: ActionOf<"resume">, { host, driver, core }: Wiring): Promise<SessionChange> {
	const { path, text } = readSessionFile(host, core, name);
	core.scope.fs.write(path, text);
	return driver.runtime.switchSession(path, { cwdOverride: core.scope.fs.cwd });
}

async function replay({ path }: ActionOf<"replay">, wiring: Wiring): Promise<unknown> {
	const loaded = await import("../../pi/replay/index.ts");
	return loaded.replay(wiring, path, () => settle(wiring, { isBrief: true }));
}

export const SESSION_ACTIONS: Definitions<Exclude<keyof FakeSession, "entries" | "leafId">> = {
	reload: { call: ["session.reload"], replaces: true, run: (_, wiring) => ctx(wiring).reload() },
	new: { call: ["session.new"], replaces: true, run: (_, wiring) => ctx(wiring).newSession() },
	fork: {
		call: ["session.fork", "entry", "options"],
		replaces: true,
		run: ({ entry, options }, wiring) => ctx(wiring).fork(idOf(entry, wiring), options),
	},
	navigate: {
		call: ["session.navigate", "entry", "options"],
		run: ({ entry, options }, wiring) => ctx(wiring).navigateTree(idOf(entry, wiring), options),
	},
	compact: {
		call: ["session.compact", "instructions"],
		run: ({ instructions }, { host, driver }) => compact(host, driver.session, instructions),
	},
	resume: { call: ["session.resume", "path"], replaces: true, run: resume },
	replay: { call: ["session.replay", "path"], run: replay },
	restart: { call: ["session.restart"], replaces: true, afterQuit: true, run: (_, { driver }) => driver.restart() },
	abort: { call: ["session.abort"], run: (_, { driver }) => driver.session.abort() },
};

export const AUTH_ACTIONS: Definitions<"login"> = {
	login: {
		call: ["auth.login", "provider", "method"],
		run({ provider, method }, { driver: { session, uiContext }, world, core }) {
			// Print and JSON mode have no dialogs, but their user has logged in earlier, so queued answers serve there too.
			const ui = uiContext ?? world.user.script(session.extensionRunner.getUIContext());
			return login({ session, ui, faults: core.faults, provider, method });
		},
	},
};
