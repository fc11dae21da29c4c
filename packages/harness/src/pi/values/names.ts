/** Names that Pi registers without a word, and that nobody can then trigger. */
import type { FaultWith } from "../../core/faults/fault.ts";
import { runAsKit } from "../../core/kit-error.ts";
import type { Host } from "../host/load.ts";
import { isKey } from "../terminal/keys.ts";

type Named = Extract<FaultWith<"value-invalid">, { problem: "name" }>["thing"];

/** Each tries the name as a person would type it, who doesn't double its slash or dashes. */
const CAN_TRIGGER: Record<Named, (host: Host, name: string, takesValue: boolean) => boolean> = {
	// Pi's parser of commands is private, so a test compares this with it.
	command: (_, name) => !name.startsWith("/") && !name.includes(" "),
	flag: ({ pi }, name, takesValue) =>
		pi.parseArgs([`${name.replace(/^-*/, "--")}${takesValue ? "=value" : ""}`, "next"]).unknownFlags.has(name),
	shortcut: isKey,
};

export function findDeadName(
	host: Host,
	thing: Named,
	name: unknown,
	takesValue = false,
): FaultWith<"value-invalid"> | undefined {
	if (typeof name === "string" && runAsKit(() => CAN_TRIGGER[thing](host, name, takesValue))) return undefined;
	return { code: "value-invalid", problem: "name", thing, name };
}
