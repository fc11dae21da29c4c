/**
 * Notices reads of members that Pi's objects don't have. The trap is the object's prototype, so the object stays Pi's
 * own, can still be cloned, and a member that it has costs nothing.
 */
import type { ExtensionContext, ExtensionEvent } from "@earendil-works/pi-coding-agent";
import type { AnyFunction } from "@pi-testkit/fs/internal";
import type { FaultLog } from "../../core/fault-log.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { captureOrigin, framesOf, isAuthors } from "../../core/origin/stack.ts";
import type { Host } from "../host/load.ts";
import { isMistakenRead, type Moved } from "./reads.ts";

export interface MemberWatcher {
	context(ctx: ExtensionContext): void;
	event<T>(event: ExtensionEvent, handle: () => T): Promise<Awaited<T>>;
	/** The same provider or its config, with what its streams read of their context watched. */
	provider<Provider extends object>(provider: Provider): Provider;
}

interface Owner {
	/** Such as `the tool_call event`. */
	readonly name: string;
	/** Whether Pi has this member at other times. */
	isOptional?(member: string): boolean;
	moved?(member: string): Moved | undefined;
}

/** The language itself asks any object for these. */
const PROTOCOLS = new Set(["then", "toJSON"]);

const IN_MESSAGES: Record<string, string> = { systemPrompt: "getCurrentSystemPrompt", tools: "getCurrentTools" };

const PROVIDER_CONTEXT: Owner = {
	name: "a provider's context",
	moved: (member) =>
		IN_MESSAGES[member]
			? { instead: `${IN_MESSAGES[member]}(context.messages)`, name: IN_MESSAGES[member] }
			: undefined,
};

export function createMemberWatcher(host: Host, faults: FaultLog): MemberWatcher {
	const judged = new Set<string>();
	const contextMembers = new Set<string>();

	/** Returns the way to take the trap off again. */
	function trap(object: object, owner: Owner): () => void {
		if (Object.getPrototypeOf(object) !== Object.prototype) return () => {};
		function get(prototype: object, member: string | symbol, receiver: unknown): unknown {
			if (typeof member === "symbol" || member in prototype) return Reflect.get(prototype, member, receiver);
			if (PROTOCOLS.has(member) || owner.isOptional?.(member)) return undefined;
			const [place] = framesOf(captureOrigin(get));
			const extension = currentExtension();
			const key = `${owner.name} ${member} ${place?.file} ${place?.line}`;
			// Pi and libraries look at what they are given for their own ends.
			const isLibrary = place && !isAuthors(place.file, extension ?? place.file);
			if (!place || isLibrary || judged.has(key)) return undefined;
			judged.add(key);
			const moved = owner.moved?.(member);
			if (!isMistakenRead(place, member, moved)) return undefined;
			const known = Object.keys(object);
			faults.report({ code: "member-missing", owner: owner.name, member, known, instead: moved?.instead, place });
			return undefined;
		}
		Reflect.setPrototypeOf(object, new Proxy(Object.prototype, { get }));
		return () => Reflect.setPrototypeOf(object, Object.prototype);
	}

	return {
		context(ctx) {
			if (contextMembers.size === 0) for (const member of Object.keys(ctx)) contextMembers.add(member);
			trap(ctx, { name: "ctx" });
		},
		async event(event, handle): Promise<Awaited<ReturnType<typeof handle>>> {
			const undo = trap(event, {
				name: `the ${event.type} event`,
				isOptional: (member) => host.eventMembers.get(event.type)?.has(member) ?? true,
				moved: (member) =>
					contextMembers.has(member)
						? { instead: `ctx.${member}, of the handler's second argument`, name: member }
						: undefined,
			});
			try {
				return await handle();
			} finally {
				undo();
			}
		},
		provider(provider) {
			// A proxy may not differ from a frozen target.
			if (Object.isFrozen(provider)) return provider;
			return new Proxy(provider, {
				get(target, name) {
					const member = Reflect.get(target, name) as AnyFunction;
					if ((name !== "streamSimple" && name !== "stream") || typeof member !== "function") return member;
					return (model: unknown, context: object, ...rest: unknown[]) => {
						const own = { ...context };
						trap(own, PROVIDER_CONTEXT);
						return member.call(target, model, own, ...rest);
					};
				},
			});
		},
	};
}
