import { nameOf } from "../origin/names.ts";
import { messageOf, show } from "../values/text.ts";
import type { FaultWith, Handed } from "./fault.ts";

const RESULT =
	'A result or an update is { content: [{ type: "text", text: "…" }], details }, and any usage has a cost.';
const COMPLETION = "A completion is { value, label, description? }, all strings.";

const NAME_REMEDIES = {
	command: "Leave out the slash, and use no spaces: Pi reads a command's name up to the first one.",
	flag: "Leave out the dashes, and choose a name that `pi --help` doesn't list.",
	shortcut: 'Join ctrl, shift, alt or super to one of Pi\'s keys with "+", as in "ctrl+shift+k".',
};

/** What the extension did, and what Pi takes in its place. */
function describeHanded(handed: Handed): [deed: string, remedy: string] {
	if (handed.how === "call") {
		const remedy = handed.name === "onUpdate" ? RESULT : "Give Pi the types that it declares: text must be a string.";
		return [`called ${handed.name}(${handed.args.map(show).join(", ")})`, remedy];
	}
	const [value, { from }] = [show(handed.value), handed];
	switch (from?.kind) {
		case "tool":
			return [`returned ${value} from its tool ${from.name}`, RESULT];
		case "completions":
			return [`offered ${value} as a completion of /${from.name}`, COMPLETION];
		case "provider":
			return [`offered ${value} as a completion`, COMPLETION];
		default:
			return [
				from ? `returned ${value} from its ${from.name} handler` : `gave Pi ${value}`,
				'Content is a list of blocks, such as [{ type: "text", text: "…" }], and a summary is a string.',
			];
	}
}

export function describeInvalidValue(fault: FaultWith<"value-invalid">): string {
	const who = nameOf(fault.extension);
	if (fault.problem === "name") {
		const { thing, name } = fault;
		return `${who} registered the ${thing} ${show(name)}, which nobody can trigger in Pi.\n${NAME_REMEDIES[thing]}`;
	}
	const [deed, remedy] = describeHanded(fault.handed);
	const where = fault.handed.how === "call" ? "Called at" : "Returned by the function at";
	const place = fault.place ? `${where} ${fault.place.file}:${fault.place.line}\n` : "";
	return `${who} ${deed}, and Pi would crash on it: ${messageOf(fault.cause)}\n${place}${remedy}`;
}
