/** What a user or the model would notice of one step, for comparing two runs. */
import { quote } from "./data.ts";
import type { Outcome } from "./run.ts";

/** Texts by what they are, such as `status "todo"` or `result of todo`. */
export type Noticed = Readonly<Record<string, string>>;

/** What stays until something changes it. */
export function stateOf({ view, activeTools }: Outcome): Noticed {
	return { ...view, "list of active tools": activeTools.toSorted().join(", ") };
}

/** What the package answered, and what the model was sent. */
export function answersOf({ results, requests, ui }: Outcome): Noticed {
	const request = requests.find(({ isAgent }) => isAgent);
	const notifications = ui.filter(({ method }) => method === "notify").map(({ args }) => args[0]);
	return {
		...Object.fromEntries(results.map(({ toolName, text }) => [`result of ${toolName}`, text])),
		...(notifications.length > 0 && { notification: notifications.join("\n") }),
		...(request && {
			"list of tools that the model is offered": request.tools.toSorted().join(", "),
			"system prompt": request.systemPrompt,
			"conversation that the model is sent": request.messages.map(({ role, text }) => `${role}: ${text}`).join("\n"),
		}),
	};
}

/** The names of the parts that differ. */
export function differingParts(a: Noticed, b: Noticed): string[] {
	return Object.keys({ ...a, ...b }).filter((part) => a[part] !== b[part]);
}

/** Each text from a little before where the two first differ, in quotes. */
export function excerpts(a: string | undefined, b: string | undefined): [string, string] {
	let at = 0;
	while (a && b && at < a.length && a[at] === b[at]) at++;
	const from = Math.max(0, at - 30, (a ?? "").lastIndexOf("\n", at - 1) + 1);
	const show = (text: string | undefined): string =>
		text === undefined ? "absent" : quote(`${from > 0 ? "…" : ""}${text.slice(from).toWellFormed()}`);
	return [show(a), show(b)];
}
