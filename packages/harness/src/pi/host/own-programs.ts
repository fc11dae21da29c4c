import { withForwardSlashes } from "@pi-testkit/fs/internal";
import { callersOf, type Origin } from "../../core/origin/stack.ts";
import type { PiPurpose } from "../../world/processes/rules.ts";
import { CONTRACT } from "./contract.ts";

function roleOf(file: string): PiPurpose | "passes on" | undefined {
	// With source maps on, a frame names Pi's source file.
	const built = withForwardSlashes(file).replace(/\/src\/((?:(?!\/src\/).)*)\.ts$/, "/dist/$1.js");
	if (built.includes("/cross-spawn/")) return "passes on";
	return Object.entries(CONTRACT.programs).find(([listed]) => built.endsWith(`/${listed}`))?.[1];
}

/** Why Pi starts a program, if it is Pi that starts it for itself. */
export function purposeOf(origin: Origin): PiPurpose | undefined {
	for (const { file } of callersOf(origin)) {
		const role = roleOf(file);
		if (role !== "passes on") return role;
	}
}
