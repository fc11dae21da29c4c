import type { Registration } from "../../running/types.ts";
import { isWithin, relativePath } from "../../system/paths.ts";
import { sourceOf } from "../../targets/staged.ts";
import { placeOfRegistration } from "../core/places.ts";
import type { Problem, Subject } from "../core/rule.ts";

export interface Clash extends Pick<Problem, "file" | "line"> {
	readonly name: string;
	/** The other package, or the other extension of this one. */
	readonly rival: string;
}

export function registrationsOf({ inventory, together }: Subject, kind: Registration["kind"]): Registration[] {
	const all = [...(inventory?.registrations ?? []), ...(together?.registrations ?? [])];
	return all.filter((one) => one.kind === kind && one.builtInKey !== "refused");
}

/** The label of the companion that an extension belongs to. */
export function companionOf({ companions }: Subject, { extension }: Registration): string | undefined {
	return companions.find((companion) => isWithin(sourceOf(companion), extension))?.target.label;
}

/** The names of one kind that the package registers, and another extension does too. */
export function findClashes(subject: Subject, kind: Registration["kind"]): Clash[] {
	const byName = Map.groupBy(registrationsOf(subject, kind), ({ name }) =>
		kind === "shortcut" ? name.toLowerCase() : name,
	);
	return [...byName].flatMap(([name, registrations]) => {
		const own = registrations.findLast((one) => companionOf(subject, one) === undefined);
		const others = registrations.filter(({ extension }) => extension !== own?.extension);
		const rivals = new Set(
			others.map((other) => companionOf(subject, other) ?? relativePath(subject.root, other.extension)),
		);
		return own && rivals.size > 0
			? { name, rival: [...rivals].join(" and "), ...placeOfRegistration(subject, own) }
			: [];
	});
}
