/**
 * Notices code that looks for something in the wrong place: it reads a member that Pi's object lacks and has elsewhere,
 * and never reads it there. A name that Pi has nowhere may be a newer Pi's feature, and passes.
 */
import type { ExtensionContext, ExtensionEvent } from "@earendil-works/pi-coding-agent";
import type { AnyFunction } from "@pi-testkit/fs/internal";
import type { FaultLog } from "../../core/fault-log.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { captureOrigin, framesOf, isAuthors } from "../../core/origin/stack.ts";
import { isPlainObject } from "../../core/values/snapshot.ts";
import type { Host } from "../host/load.ts";

export interface MemberWatcher {
	/** @param ofCommands Gives the members of a command's `ctx`, which has more. */
	context(ctx: ExtensionContext, ofCommands: () => string[]): void;
	event<T>(event: ExtensionEvent, ctx: object, handle: () => T): Promise<Awaited<T>>;
	/** The same provider or its config, with what its streams read of their context watched. */
	provider<Provider extends object>(provider: Provider): Provider;
}

/** Where Pi has a member that was missed. */
interface Elsewhere {
	/** What to write in its place. */
	readonly instead: string;
	wasRead(): boolean;
}

interface Owner {
	/** Such as `the tool_call event`. */
	readonly name: string;
	find(member: string): Elsewhere[];
	/** Runs `judge` once the code has had its chance to look in the right place. */
	later(judge: () => void): void;
}

/** Pi calls each of these things by one name in some events, and by another elsewhere. */
const SYNONYMS = [
	["input", "args", "arguments", "params"],
	["content", "result", "output"],
	["text", "prompt"],
];

/** What a provider's context once had, and is now in these fields of its system messages. */
const IN_SYSTEM_MESSAGES = new Map([
	["systemPrompt", { reader: "getCurrentSystemPrompt", fields: ["content", "sections"] }],
	["tools", { reader: "getCurrentTools", fields: ["toolsAdded"] }],
]);

const bare = (name: string): string => name.replaceAll("_", "").toLowerCase();

/** The members of `object` that `missed` is a synonym or a part of, as `tool` is of `toolName`. */
function namesLike(missed: string, object: object): string[] {
	const synonyms = SYNONYMS.find((names) => names.includes(missed)) ?? [];
	const isLike = (name: string) => synonyms.includes(name) || (missed.length > 2 && bare(name).includes(bare(missed)));
	return Object.keys(object).filter(isLike);
}

/** The members that have been read of each watched object. */
const reads = new WeakMap<object, Set<string>>();

const wasRead = (object: object, member: string): boolean => reads.get(object)?.has(member) ?? false;

/** Makes accessors of an object's members, since a proxy couldn't be cloned. Returns the way to undo that. */
function noteReads(object: object): () => void {
	const names = new Set<string>();
	const own = Object.create(null, Object.getOwnPropertyDescriptors(object));
	const keys = Object.keys(own);
	reads.set(object, names);
	for (const name of keys) {
		function get(): unknown {
			names.add(name);
			return own[name];
		}
		Reflect.defineProperty(object, name, { get, set: (value) => Reflect.set(own, name, value) });
	}
	return () => {
		for (const name of keys.filter((key) => Object.hasOwn(object, key)))
			Reflect.defineProperty(object, name, Object.getOwnPropertyDescriptor(own, name) as PropertyDescriptor);
	};
}

export function createMemberWatcher(host: Host, faults: FaultLog): MemberWatcher {
	const reported = new Set<string>();

	/** The trap is the object's prototype, so the object stays Pi's own. Returns the way to take it off again. */
	function trap(object: object, owner: Owner): () => void {
		if (Object.getPrototypeOf(object) !== Object.prototype) return () => {};
		function get(prototype: object, member: string | symbol, receiver: unknown): unknown {
			if (typeof member === "symbol" || member in prototype) return Reflect.get(prototype, member, receiver);
			const places = owner.find(member);
			if (!places[0]) return undefined;
			const [place] = framesOf(captureOrigin(get));
			const extension = currentExtension();
			// Pi and libraries look at what they are given for their own ends.
			if (!place || !isAuthors(place.file, extension ?? place.file)) return undefined;
			const [{ instead }] = places;
			owner.later(() => {
				const key = `${owner.name} ${member} ${place.file} ${place.line}`;
				if (reported.has(key) || places.some((one) => one.wasRead())) return;
				reported.add(key);
				faults.report({ code: "member-missing", owner: owner.name, member, instead, place, extension });
			});
			return undefined;
		}
		Reflect.setPrototypeOf(object, new Proxy(Object.prototype, { get }));
		return () => Reflect.setPrototypeOf(object, Object.prototype);
	}

	const at = (object: object, member: string, instead: string): Elsewhere => ({
		instead,
		wasRead: () => wasRead(object, member),
	});

	function streamWatched(stream: (context: object) => unknown, context: { messages?: object[] }): unknown {
		const isSystem = (message: object): boolean => Reflect.get(message, "role") === "system";
		const own = { ...context, messages: context.messages?.map((one) => (isSystem(one) ? { ...one } : one)) ?? [] };
		const system = own.messages.filter(isSystem);
		const judges: (() => void)[] = [];
		for (const object of [own, ...system]) noteReads(object);
		trap(own, {
			name: "a provider's context",
			later: (judge) => judges.push(judge),
			find(member) {
				const { reader, fields = [] } = IN_SYSTEM_MESSAGES.get(member) ?? {};
				const instead = `${reader}(context.messages)`;
				const places = system.flatMap((one) =>
					fields.filter((field) => field in one).map((field) => at(one, field, instead)),
				);
				return reader && places.length === 0 ? [at(own, "messages", instead)] : places;
			},
		});
		let streaming: unknown;
		try {
			streaming = stream(own);
			return streaming;
		} finally {
			void Promise.allSettled([Object(streaming).result?.()]).then(() => {
				for (const judge of judges) judge();
			});
		}
	}

	return {
		context(ctx, ofCommands) {
			noteReads(ctx);
			trap(ctx, {
				name: "ctx",
				later: queueMicrotask,
				find(member) {
					// Each await of a ctx asks for this.
					if (member === "then") return [];
					const alike = namesLike(member, ctx).map((name) => at(ctx, name, `ctx.${name}`));
					const instead = `the ctx of a command, or test for it with "${member}" in ctx`;
					return ofCommands().includes(member) ? [{ instead, wasRead: () => false }] : alike;
				},
			});
		},
		async event(event, ctx, handle): Promise<Awaited<ReturnType<typeof handle>>> {
			const declared = host.eventMembers.get(event.type);
			const holders = Object.entries(event).filter(([, value]) => isPlainObject(value));
			const judges: (() => void)[] = [];
			const untrap = trap(event, {
				name: `the ${event.type} event`,
				later: (judge) => judges.push(judge),
				find(member) {
					// Pi has an optional member at other times.
					if (declared?.has(member) ?? true) return [];
					return [
						...(member in ctx ? [at(ctx, member, `ctx.${member}, of the handler's second argument`)] : []),
						...holders.flatMap(([name, value]) => (member in value ? at(event, name, `event.${name}.${member}`) : [])),
						...namesLike(member, event).map((name) => at(event, name, `event.${name}`)),
					];
				},
			});
			const stopNoting = noteReads(event);
			// All handlers of an event get one ctx.
			reads.get(ctx)?.clear();
			try {
				return await handle();
			} finally {
				stopNoting();
				untrap();
				for (const judge of judges) judge();
			}
		},
		provider(provider) {
			// A proxy may not differ from a frozen target.
			if (Object.isFrozen(provider)) return provider;
			return new Proxy(provider, {
				get(target, name) {
					const member = Reflect.get(target, name) as AnyFunction;
					if ((name !== "streamSimple" && name !== "stream") || typeof member !== "function") return member;
					return (model: unknown, context: object, ...rest: unknown[]) =>
						streamWatched((own) => member.call(target, model, own, ...rest), context);
				},
			});
		},
	};
}
