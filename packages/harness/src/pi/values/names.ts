/** Names that Pi registers without a word, and that nobody can then trigger. Pi's own parsers say which. */
import type { FaultWith } from "../../core/faults/fault.ts";
import type { Host } from "../host/load.ts";
import { isKey } from "../terminal/keys.ts";

type Named = Extract<FaultWith<"value-invalid">, { problem: "name" }>["thing"];

/** The command that Pi looks for when it is given this line. */
function commandIn({ pi }: Host, line: string): string | undefined {
	let wanted: string | undefined;
	function getCommand(name: string): void {
		wanted = name;
	}
	void Reflect.get(pi.AgentSession.prototype, "_tryExecuteExtensionCommand").call(
		{ _extensionRunner: { getCommand } },
		line,
	);
	return wanted;
}

/** Each tries the name as a person would type it, who doesn't double its slash or dashes. */
const CAN_TRIGGER: Record<Named, (host: Host, name: string, takesValue: boolean) => boolean> = {
	command: (host, name) => commandIn(host, name.replace(/^\/?/, "/")) === name,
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
	if (typeof name === "string" && CAN_TRIGGER[thing](host, name, takesValue)) return undefined;
	return { code: "value-invalid", problem: "name", thing, name };
}
