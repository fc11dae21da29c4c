import type { Extension, ExtensionContext, ExtensionEvent, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { FaultLog } from "../../core/fault-log.ts";
import type { Callback } from "../../core/faults/fault.ts";
import type { RenderWatcher } from "../drawing/watch.ts";
import { watchForIgnored } from "../events/ignored-results.ts";
import type { Host } from "../host/load.ts";
import type { Activity } from "../session/activity.ts";
import type { StrictChecks } from "../strict/index.ts";
import type { Judge } from "../values/index.ts";
import { findDeadName } from "../values/names.ts";
import type { HandlerLog } from "./handler-log.ts";

export interface WatcherOptions {
	host: Host;
	faults: FaultLog;
	activity: Activity;
	renderers: RenderWatcher;
	strict: StrictChecks | undefined;
	judge: Judge;
	handlerLog: HandlerLog;
	/** Whether this is the kit's own extension, which gets every event and needs no watching. */
	isObserver(path: string): boolean;
	onBlocked(toolCallId: string): void;
	/** Pi's terminal makes a ctx of its own for shortcuts, whose dialogs the script must answer too. */
	shortcutContext(ctx: ExtensionContext): ExtensionContext;
}

export interface Watcher {
	/** The same extension for Pi to run, with all that it registers, now or later, seen by the kit. */
	watch(extension: Extension): Extension;
	/** An extension that is not yet watched, with only its `project_trust` handlers, which get this `ctx`. */
	beforeTrust(extension: Extension, ctx: object): Extension;
	/** Runs `work` with the handlers of one event out of Pi's sight. */
	without<T>(event: string, work: () => Promise<T>): Promise<T>;
}

type Handler = NonNullable<ReturnType<Extension["handlers"]["get"]>>[number];

/** Calls `visit` for each entry of `map`, now and whenever one is set. */
function onEachEntry<Key, Value>(map: Map<Key, Value>, visit: (value: Value, key: Key) => void): void {
	map.forEach(visit);
	map.set = (key, value) => {
		visit(value, key);
		return Map.prototype.set.call(map, key, value);
	};
}

/** `target`, except for one property. */
function withProperty<T extends object, Key extends keyof T>(target: T, key: Key, value: T[Key]): T {
	// A proxy may not differ from a frozen target.
	const shell = Object.isFrozen(target) ? Object.setPrototypeOf({ ...target }, Object.getPrototypeOf(target)) : target;
	return new Proxy(shell, { get: (_, name) => (name === key ? value : Reflect.get(target, name)) });
}

export function createWatcher(options: WatcherOptions): Watcher {
	const { host, faults, activity, renderers, strict, judge, handlerLog, onBlocked, shortcutContext } = options;
	const hidden = new Set<string>();

	async function run<T>(path: string, callback: Callback, work: () => T): Promise<Awaited<T>> {
		try {
			return await activity.call(path, callback, work);
		} catch (error) {
			faults.thrown(callback, error, path);
			throw error;
		}
	}

	function watchHandler(path: string, handler: Handler): Handler {
		if (options.isObserver(path)) return handler;
		return async (...args) => {
			const event = args[0] as ExtensionEvent;
			const block = (): void => (event.type === "tool_call" ? onBlocked(event.toolCallId) : undefined);
			const findIgnored = watchForIgnored(event);
			const handle = () =>
				strict ? strict.watchEvent(event, args[1] as object, () => handler(...args)) : handler(...args);
			const work = () => run(path, { kind: "handler", name: event.type }, handle);
			const result = await handlerLog
				.follow({ extension: path, handler }, event, args[1] as object, work)
				.catch((error: unknown) => {
					block();
					throw error;
				});
			if ((result as { block?: unknown } | undefined)?.block) block();
			if (result) judge.returned(event, result, handler, path);
			const ignored = findIgnored(result);
			if (ignored) faults.report({ ...ignored, extension: path });
			return result;
		};
	}

	function watchTool(path: string, tool: ToolDefinition): ToolDefinition {
		if (typeof tool.execute !== "function") return tool;
		const { renderCall, renderResult } = renderers.tool(tool.name, tool, path);
		const drawn = withProperty(withProperty(tool, "renderCall", renderCall), "renderResult", renderResult);
		const callbacks = strict?.watchTool(tool, path) ?? tool;
		// A tool that throws gives a result, not a fault.
		return withProperty(
			withProperty(drawn, "prepareArguments", callbacks.prepareArguments),
			"execute",
			async (...args) =>
				handlerLog.followTool(args[0], { name: tool.name, extension: path, execute: tool.execute, args: args[1] }, () =>
					activity.call(path, { kind: "tool", name: tool.name }, () => judge.execute(tool, args, callbacks)),
				),
		);
	}

	function watch(extension: Extension): Extension {
		const { path, handlers } = extension;
		const { eventNames: known, installed } = host;
		onEachEntry(handlers, (_, event) => {
			if (known.includes(event)) return;
			faults.report({ code: "event-unknown", event, piVersion: installed.version, known, extension: path });
		});
		const checkName = (thing: "command" | "flag" | "shortcut", name: string, takesValue?: boolean): void => {
			const dead = findDeadName(host, thing, name, takesValue);
			if (dead) faults.report({ ...dead, extension: path });
		};
		onEachEntry(extension.flags, ({ type }, name) => checkName("flag", name, type === "string"));
		onEachEntry(extension.tools, (tool) => {
			tool.definition = watchTool(path, tool.definition);
		});
		onEachEntry(extension.commands, (command, name) => {
			checkName("command", name);
			const { handler, getArgumentCompletions } = command;
			command.handler = (...args) =>
				activity.command(run(path, { kind: "command", name }, () => handler.apply(command, args)));
			if (!getArgumentCompletions) return;
			command.getArgumentCompletions = (prefix) =>
				run(path, { kind: "completions", name }, () => getArgumentCompletions.call(command, prefix)).then((items) =>
					judge.completions(items, name, getArgumentCompletions, path),
				);
		});
		onEachEntry(extension.shortcuts, (shortcut, key) => {
			checkName("shortcut", key);
			const { handler } = shortcut;
			shortcut.handler = (ctx) =>
				activity.note(run(path, { kind: "shortcut", name: key }, () => handler.call(shortcut, shortcutContext(ctx))));
		});
		// `pi.on` finds a handler again by identity to remove it, so only Pi's runner sees the wrapped ones.
		const get = (event: string): Handler[] | undefined =>
			hidden.has(event) ? undefined : handlers.get(event)?.map((handler) => watchHandler(path, handler));
		return withProperty(renderers.extension(extension), "handlers", viewOf(handlers, get));
	}

	return {
		watch,
		beforeTrust(extension, ctx) {
			const watched = (extension.handlers.get("project_trust") ?? []).map((one) => watchHandler(extension.path, one));
			const handlers = watched.map(
				(handler): Handler =>
					(event) =>
						handler(event, ctx),
			);
			return { ...extension, handlers: new Map([["project_trust", handlers]]) };
		},
		async without(event, work) {
			hidden.add(event);
			try {
				return await work();
			} finally {
				hidden.delete(event);
			}
		},
	};
}

function viewOf<Key, Value>(map: Map<Key, Value>, get: Map<Key, Value>["get"]): Map<Key, Value> {
	return new Proxy(map, {
		get(_, name) {
			const member = name === "get" ? get : Reflect.get(map, name);
			return typeof member === "function" ? member.bind(map) : member;
		},
	});
}
