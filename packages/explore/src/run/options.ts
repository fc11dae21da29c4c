import { delimiter, join } from "node:path";
import { ALIAS_HOME } from "@pi-testkit/fs/internal";
import type { FakePiOptions } from "@pi-testkit/harness";
import type { Conditions } from "../core/input.ts";
import { FILES, IMAGE, IMAGE_FILE, MEGABYTE, MODELS, NOTES_FILE, OWN_PROGRAMS } from "../core/project.ts";
import { neighbour } from "./neighbour.ts";

/** The options of an instance. What the caller has given wins, but for the mode, the model and the folder. */
export function optionsFor(base: FakePiOptions, conditions: Conditions, hasTerminal: boolean): FakePiOptions {
	const {
		mode = base.mode,
		model = base.model,
		launchedIn = base.launchedIn,
		login = base.login,
		longFile,
	} = conditions;
	const provider = conditions.model?.split("/")[0];
	return {
		strict: true,
		network: "closed",
		...base,
		...{ mode, model, launchedIn, login, git: conditions.git ?? base.git },
		models: base.models ?? [
			{ id: MODELS.first, reasoning: true, ...(conditions.textOnly && { input: ["text"] }) },
			{ id: MODELS.second },
		],
		extensions: [...(conditions.neighbour ? [neighbour] : []), ...(base.extensions ?? [])],
		files: base.fs
			? undefined
			: {
					...FILES,
					...(longFile && { [NOTES_FILE]: MEGABYTE }),
					...(conditions.textOnly && { [IMAGE_FILE]: Buffer.from(IMAGE.data, "base64") }),
					...conditions.files,
					...base.files,
				},
		flags: { ...base.flags, ...conditions.flags },
		env: { PATH: [join(ALIAS_HOME, OWN_PROGRAMS), process.env.PATH].join(delimiter), ...conditions.env, ...base.env },
		// Pi would start a worker and WebAssembly for each image, which is slow, and now and then crashes Node 24.
		settings: { images: { autoResize: false }, ...base.settings, ...conditions.settings },
		auth: provider && !login ? { [provider]: { type: "api_key", key: "made-up" }, ...base.auth } : base.auth,
		terminal: hasTerminal ? { ...conditions.terminal } : undefined,
		// The explorer keeps the time, and reads the faults from the journal.
		timeout: undefined,
		allowFaults: "all",
	};
}
