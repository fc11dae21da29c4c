import type { ExtensionFlag, LoadExtensionsResult } from "@earendil-works/pi-coding-agent";
import type { ReportFault } from "../faults/error.ts";
import { listOf, show } from "../faults/wording.ts";
import type { FlagValues } from "./types.ts";

/** Pi's own option for this, `extensionFlagValues`, turns `false` into `true`. */
export function setFlags({ runtime }: LoadExtensionsResult, values: FlagValues): void {
	for (const [name, value] of Object.entries(values)) runtime.flagValues.set(name, value);
}

export function checkFlags(values: FlagValues, registered: Map<string, ExtensionFlag>, report: ReportFault): void {
	for (const [name, value] of Object.entries(values)) {
		const flag = registered.get(name);
		if (!flag) {
			report("not-found", `No extension registers the flag ${show(name)}.\nFlags: ${listOf([...registered.keys()])}.`);
		} else if (typeof value !== flag.type) {
			report("script-invalid", `The flag ${show(name)} takes a ${flag.type}, and the test gave ${show(value)}.`);
		}
	}
}
