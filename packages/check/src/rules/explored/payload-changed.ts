import { entriesOf } from "../../probe/core/oracle.ts";
import { PROMPT } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";
import { isStranger, strangerTo } from "../core/requests.ts";

/** Every provider of that format takes these. */
const COMMON_FIELDS =
	/^(temperature|top_p|max_tokens|max_completion_tokens|stop|seed|user|tool_choice|(frequency|presence)_penalty)$/;

/**
 * `before_provider_request` changes the request to a provider that the package's source never names: it asks for another
 * model, or adds a field that not every provider takes. That provider may refuse every request.
 * Fix: check `ctx.model?.provider` first.
 */
export const payloadChanged = defineObservedRule({
	id: "payload-changed",
	severity: "warning",
	fix: "Check ctx.model?.provider first, and return nothing for the others.",
	oracle: {
		plan(known) {
			const model = strangerTo(known);
			return model && known.events.has("before_provider_request") ? [{ conditions: { model }, steps: [PROMPT] }] : [];
		},
		judge(outcome, { conditions: { model }, known, isDeliberate }) {
			const provider = model?.split("/")[0] ?? "";
			if (isDeliberate || !isStranger(known, provider)) return [];
			const [built] = entriesOf(outcome, "event").flatMap(({ event }) =>
				event.type === "before_provider_request" ? [Object(event.payload)] : [],
			);
			const sent = Object(entriesOf(outcome, "request")[0]?.request.wire?.body);
			const isForeign = (name: string): boolean =>
				name === "model" ? sent.model !== built.model : !(name in built) && !COMMON_FIELDS.test(name);
			const fields = built ? Object.keys(sent).filter(isForeign) : [];
			if (fields.length === 0) return [];
			const message = `It sets ${fields.join(" and ")} in the requests to any provider, such as ${provider}.`;
			return [{ message, subject: "payload", apiCall: { methods: ["on"], name: "before_provider_request" } }];
		},
	},
});
