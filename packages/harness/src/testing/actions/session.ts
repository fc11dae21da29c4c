import { existsSync, readFileSync } from "node:fs";
import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { resolveIn } from "@pi-testkit/fs/internal";
import { isPlainObject } from "../../core/values/snapshot.ts";
import { compact } from "../../pi/session/compact.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { EntryReference } from "../members/action.ts";
import type { FakeSession, SessionChange } from "../members/session.ts";
import type { ActionOf, Definitions } from "./definition.ts";

/** A command's ctx has the actions of the mode, so with a terminal the screen follows. */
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

function resume({ path }: ActionOf<"resume">, { driver, core }: Wiring): Promise<SessionChange> {
	const { fs } = core.scope;
	const file = resolveIn(fs, path);
	if (!existsSync(file)) throw core.faults.report({ code: "not-found", thing: "session file", name: path, known: [] });
	// Pi refuses a file that an editor has given a byte order mark on its way from the user.
	fs.write(file, new TextDecoder().decode(readFileSync(file)));
	return driver.runtime.switchSession(file, { cwdOverride: fs.cwd });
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
	restart: { call: ["session.restart"], replaces: true, afterQuit: true, run: (_, { driver }) => driver.restart() },
	abort: { call: ["session.abort"], run: (_, { driver }) => driver.session.abort() },
};
