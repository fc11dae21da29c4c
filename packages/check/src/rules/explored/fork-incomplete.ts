import { basename, extname } from "node:path";
import { stepsOf, usesThat } from "../../probe/core/knowledge.ts";
import { isDeliberate, type Step } from "../../probe/core/scenario.ts";
import { DRAFT, PROMPT, TOOL_RUN } from "../../probe/core/steps.ts";
import { plainUses } from "../../probe/core/uses.ts";
import { defineObservedRule } from "../core/observed.ts";

const MAX_USES = 6;
const FORK: Step = { type: "fork", entry: { userMessage: -1 } };

/**
 * An entry of the session names a file that the package keeps under the session's id. A fork has the entry and a new id,
 * so the package looks for the file in vain.
 * Fix: save the file's whole path in the entry, or keep such files in one place for all sessions.
 */
export const forkIncomplete = defineObservedRule({
	id: "fork-incomplete",
	severity: "warning",
	fix: "Save the file's whole path in the entry, or keep such files in one place for all sessions.",
	oracle: {
		plan(known) {
			const saving = usesThat(known, (use) => use.savesEntry && use.writes.some((path) => path !== DRAFT), 1);
			const asked = stepsOf(saving.filter(({ steps }) => steps.some(isDeliberate)).slice(0, MAX_USES));
			const { commands, tools } = plainUses(known);
			// A use may save a file of the fork's own, so each gets a fresh fork.
			const uses = saving.length > 0 ? [...commands, ...tools].slice(0, MAX_USES) : [];
			return uses.map((use) => ({ conditions: {}, steps: [TOOL_RUN, ...asked, PROMPT, FORK, use] }));
		},
		judge({ lookups }, { pi, history }) {
			const at = history.findLastIndex(({ step }) => step.type === "fork");
			if (!pi || at < 0) return [];
			const id = pi.ctx.sessionManager.getSessionId();
			const saved = JSON.stringify(pi.session.entries.map((entry) => entry.type === "custom" && entry.data));
			const earlier = history.slice(0, at).flatMap(({ written }) => [...written.keys()]);
			const lost = lookups.find(({ path, exists }) => {
				const [head = "", tail] = path.split(id);
				const name = tail ? basename(tail, extname(tail)).replace(/^[-_.]/, "") : "";
				const wasWritten = earlier.some((old) => old.startsWith(head) && old.endsWith(String(tail)));
				return !exists && name !== "" && wasWritten && saved.includes(name);
			});
			const message = "After a fork it looks for a file that an entry names under the new session's id, where none is.";
			return lost ? [{ ...lost.place, message }] : [];
		},
	},
});
