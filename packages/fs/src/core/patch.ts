/** The kit's one way to change a function that isn't its own: Node's, Pi's or an extension's. */
import { processWide } from "./process-wide.ts";

export type AnyFunction = (...args: unknown[]) => unknown;

/** A member's own type if that is known to be a function, and otherwise any function. */
type MethodOf<Owner, Name> = Name extends keyof Owner
	? NonNullable<Owner[Name]> extends (...args: infer Args) => infer Result
		? (...args: Args) => Result
		: AnyFunction
	: AnyFunction;

/** Runs in place of a method. `real` is the method as it was, bound to `self`. For a class, it calls `new`. */
export type Around<Owner, Name> = (
	real: MethodOf<Owner, Name>,
	args: Parameters<MethodOf<Owner, Name>>,
	self: Owner,
) => unknown;

interface Patch extends ProxyHandler<AnyFunction> {
	readonly owner: object;
	readonly purpose: string;
	readonly real: AnyFunction;
	around: AnyFunction | undefined;
	undo(): void;
}

/** Every patch, by the function that stands in for the real one. */
const patches = processWide("patches", () => new WeakMap<object, Patch>());

/** Every patched call enters the kit here, so a stack that is cut at this function begins with the caller. */
export const callPatched = processWide(
	"call-patched",
	() =>
		// As the trap `apply` it gets `this` and the arguments. As `construct` it gets the arguments and `new.target`.
		function (this: Patch, real: AnyFunction, second: unknown, third: unknown): object {
			const isNew = typeof third === "function";
			const [self, args] = (isNew ? [undefined, second] : [second, third]) as [unknown, unknown[]];
			const bound: AnyFunction = isNew
				? (...given) => Reflect.construct(real, given, patches.get(third) === this ? real : third)
				: (...given) => Reflect.apply(real, self, given);
			return (this.around ? Reflect.apply(this.around, undefined, [bound, args, self]) : bound(...args)) as object;
		},
);

function findPatch(method: object, owner: object, purpose: string): Patch | undefined {
	const found = patches.get(method);
	if (!found || (found.owner === owner && found.purpose === purpose)) return found;
	return findPatch(found.real, owner, purpose);
}

/**
 * Puts `around` in place of a method, and returns the way to undo that. Patching a method again for the same
 * `purpose` replaces the earlier patch, so it is safe to repeat. The method keeps its own properties, by which
 * `util.promisify`, spies and fake timers know it.
 */
export function patch<Owner extends object, Name extends PropertyKey>(
	owner: Owner,
	name: Name,
	purpose: string,
	around: Around<Owner, Name>,
): () => void {
	const real = Reflect.get(owner, name) as AnyFunction;
	if (typeof real !== "function") throw new TypeError(`pi-testkit can't patch ${String(name)}, which is no function.`);
	const earlier = findPatch(real, owner, purpose);
	if (earlier) {
		earlier.around = around as AnyFunction;
		return earlier.undo;
	}

	const before = Object.getOwnPropertyDescriptor(owner, name);
	const made: Patch = {
		owner,
		purpose,
		real,
		around: around as AnyFunction,
		apply: callPatched,
		construct: callPatched,
		undo() {
			// If something has been laid over this patch since, it stays in place and passes calls on.
			made.around = undefined;
			if (Reflect.get(owner, name) !== value) return;
			if (before) Object.defineProperty(owner, name, before);
			else Reflect.deleteProperty(owner, name);
		},
	};
	const value: AnyFunction = new Proxy(real, made);
	patches.set(value, made);
	Object.defineProperty(owner, name, { value, writable: true, configurable: true, enumerable: before?.enumerable });
	return made.undo;
}

/** A copy of an object whose members can't be replaced, with members that can. */
export function withLooseMembers(owner: object): object {
	const members = Object.entries(Object.getOwnPropertyDescriptors(owner));
	const loosened = members.map(([key, member]) => [key, { ...member, configurable: true }]);
	return Object.create(Object.getPrototypeOf(owner), Object.fromEntries(loosened));
}
