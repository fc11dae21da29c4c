import { runInScope, type Scope } from "@pi-testkit/fs/internal";
import { snapshot } from "../core/values/snapshot.ts";
import { noteApi } from "../pi/extensions/modules/copies.ts";
import { createResources } from "../pi/resources/index.ts";
import type { SubagentEntry } from "../pi/subagents/types.ts";
import type { Wiring } from "../pi/wiring.ts";
import { toAction } from "./actions/index.ts";
import type { Runner } from "./actions/runner.ts";
import { terminalOf } from "./actions/terminal.ts";
import type { FakePi } from "./fake-pi.ts";
import type { Action } from "./members/action.ts";
import type { JournalEntry } from "./members/journal.ts";

/** `target`, with its methods running inside the instance, although the test calls them from outside. */
function inScope<T extends object>(scope: Scope, target: T): T {
	return new Proxy(target, {
		get(_, name) {
			const member = runInScope(scope, () => Reflect.get(target, name));
			if (typeof member !== "function" || name === "constructor") return member;
			return (...args: unknown[]) => runInScope(scope, () => member.apply(target, args));
		},
	});
}

/**
 * A stand-in for an `ExtensionAPI` or `ExtensionContext` that always acts on the current session's.
 * It is a plain object, so that it can be destructured, spread and spied on.
 */
function follow<T extends object>(scope: Scope, current: () => T): T {
	const read = (name: string): unknown => Reflect.get(inScope(scope, runInScope(scope, current)), name);
	const standIn = {};
	for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(current()))) {
		const shared = { enumerable: true, configurable: true };
		const call = (...args: unknown[]): unknown => (read(name) as (...args: unknown[]) => unknown)(...args);
		// A nested object of methods: `api.events`.
		const nested = typeof value === "object" && value !== null;
		if (typeof value === "function") Object.defineProperty(standIn, name, { ...shared, writable: true, value: call });
		else if (nested)
			Object.defineProperty(standIn, name, {
				...shared,
				value: follow(scope, () => Reflect.get(current(), name) as object),
			});
		else Object.defineProperty(standIn, name, { ...shared, get: () => read(name) });
	}
	return standIn as T;
}

/** Puts the public face on an instance. */
export function assemble(
	wiring: Wiring,
	{ perform }: Runner,
	{ dispose, saveTrace }: Pick<FakePi, "dispose" | "saveTrace">,
): FakePi {
	const { core, world, driver } = wiring;
	const { scope, journal } = core;

	/** A member that does one type of action. `FakePi` has the types of its arguments and its result. */
	const member =
		(type: Action["type"]) =>
		(...args: unknown[]): Promise<never> =>
			perform(toAction(type, args)) as Promise<never>;

	const noContext = async (): Promise<never> => {
		throw new TypeError(
			"fire() takes an event and a payload, and no ctx: handlers get Pi's own.\n" +
				"Shape it with the options of createFakePi (mode, files, trusted) and with pi.ui.answer().",
		);
	};

	// Most tests use neither, and each has dozens of members to make.
	let api: FakePi["api"] | undefined;
	let ctx: FakePi["ctx"] | undefined;

	return {
		get api() {
			api ??= follow(scope, wiring.loading.api);
			noteApi(api, scope);
			return api;
		},
		get ctx() {
			ctx ??= follow(scope, () => driver.session.extensionRunner.createCommandContext());
			return ctx;
		},
		fire: (...args: unknown[]) => (args.length > 2 ? noContext() : member("fire")(...args)),
		prompt: member("prompt"),
		command: member("command"),
		callTool: member("callTool"),
		completions: member("completions"),
		shortcut: member("shortcut"),
		model: world.model.member,
		auth: { login: member("login") },
		ui: world.user.member,
		processes: world.processes.member,
		http: world.network.member,
		subagents: { on: world.subagents.on, runs: journal.view("subagent", ({ run }: SubagentEntry) => run) },
		fs: scope.fs,
		clock: { advance: member("advance") },
		resources: createResources(driver, wiring.keybindings),
		session: {
			get entries() {
				return snapshot(driver.session.sessionManager.getEntries());
			},
			get leafId() {
				return driver.session.sessionManager.getLeafId();
			},
			reload: member("reload"),
			new: member("new"),
			fork: member("fork"),
			navigate: member("navigate"),
			compact: member("compact"),
			resume: member("resume"),
			replay: member("replay"),
			restart: member("restart"),
			abort: member("abort"),
		},
		render: {
			toolCall: member("renderToolCall"),
			toolResult: member("renderToolResult"),
			message: member("renderMessage"),
			entry: member("renderEntry"),
			widget: member("renderWidget"),
			header: member("renderHeader"),
			footer: member("renderFooter"),
			editor: member("renderEditor"),
			dialog: member("renderDialog"),
			component: member("renderComponent"),
		},
		terminal: {
			type: member("type"),
			press: member("press"),
			resize: member("resize"),
			waitFor: member("waitFor"),
			text: (options) => terminalOf(wiring).text(options),
		},
		journal: journal.entries as readonly JournalEntry[],
		eventLog: wiring.eventLog,
		errors: core.faults.errors,
		get agentSession() {
			return inScope(scope, driver.session);
		},
		saveTrace: (path) => saveTrace(path),
		settle: member("settle"),
		dispose,
		[Symbol.asyncDispose]: dispose,
	};
}
