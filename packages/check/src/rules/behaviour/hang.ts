import { phraseOf } from "../../probe/core/scenario.ts";
import { defineObservedRule } from "../core/observed.ts";

/**
 * Pi never gets past a step: a loop doesn't end, a promise never settles, a handler takes over a minute, or an
 * extension keeps starting runs. It is also this error if the time limit passes before the explorer has begun, or
 * while Pi is blocked. A tool or command that waits is not, as it may wait for a person. A provider's stream that never ends is a warning.
 * Fix: let the wait end. If the package is only slow, raise `--timeout`.
 */
export const hang = defineObservedRule({
	id: "hang",
	severity: "error",
	fix: "Let every loop end and every promise settle, and start a further run only on a condition. If the package is only slow, raise --timeout.",
	oracle: {
		always: true,
		judge({ stuck, step, programs }, { isDeliberate, conditions }) {
			if (!stuck || stuck.why === "asking") return [];
			if (stuck.why === "running") {
				if (isDeliberate || step.type === "passSeconds") return [];
				const message = `Pi never settles ${phraseOf(step)}: an extension keeps starting runs.`;
				return [{ message, subject: "runs", apiCall: { methods: ["sendUserMessage", "sendMessage"] } }];
			}
			if (conditions.model && step.type === "prompt" && stuck.callbacks.length === 0) {
				const message = `A request to ${conditions.model} never ends when its server or program is not there.`;
				const fix = 'Push an "error" event to the stream on every failure, and when the signal aborts.';
				// It may be waiting for a person to log in.
				return [{ message, fix, severity: "warning", apiCall: { methods: ["registerProvider"] } }];
			}
			const kinds = stuck.callbacks.map(({ callback }) => callback.kind);
			const { extension, callback } = stuck.callbacks.at(-1) ?? {};
			if (!callback || kinds.some((kind) => kind !== "handler" && kind !== "factory")) return [];
			const name = "name" in callback ? callback.name : undefined;
			const lacking = programs.length > 0 ? ` It had tried to start ${programs[0]}.` : "";
			const message = `Pi waits for ever ${phraseOf(step)}: its ${name ? `${name} handler` : "factory"} does not end.${lacking}`;
			return [
				{ message, extension, subject: name ?? "factory", apiCall: name ? { methods: ["on"], name } : undefined },
			];
		},
	},
});
