/** What should hold, for the title of a written test. */
import { phraseOf, type Step } from "../core/input.ts";
import type { RuleId } from "./ids.ts";

const HOLDS: Readonly<Record<RuleId, string>> = {
	"load-failed": "the package loads",
	"handler-error": "nothing throws into Pi",
	"tool-error": "the tool doesn't crash",
	"stale-context": "no ctx is used after its session",
	"member-missing": "only members that Pi has are used",
	"process-exit": "Pi's process goes on",
	hang: "Pi gets on",
	"spawn-unguarded": "a missing program doesn't end Pi",
	"program-missing": "a missing or failing program is handled",
	"server-unguarded": "a server that fails is handled",
	"probe-limited": "nothing is refused",
	"event-unknown": "each handler is for an event that Pi has",
	"result-ignored": "Pi reads what handlers return",
	"value-invalid": "Pi gets values that it can use",
	"run-dropped": "a run that is started is awaited",
	"entry-changed": "saved entries stay as they were",
	"console-output": "nothing is printed over the screen",
	"setting-ignored": "the user's shell settings apply",
	"cwd-assumed": "paths count from ctx.cwd",
	"pi-by-name": "Pi is started by its path",
	"renderer-failed": "every renderer gives a component that draws",
	"line-too-wide": "every line fits its width",
	"drawn-undefined": "no missing value is shown",
	"screen-keys": "Escape closes the screen under both keyboards",
	"choice-hidden": "the choice stays in sight",
	"screen-unavailable": "a client with no terminal gets an answer",
	"request-invalid": "providers take what is sent",
	"login-refused": "the model is asked as each login requires",
	"virtual-model-refused": "the model is asked when a virtual one is selected",
	"output-too-large": "results stay within Pi's limits",
	"failure-unmarked": "a failed call is marked as an error",
	"prompt-replaced": "the user's instructions reach the model",
	"prompt-unstable": "the system prompt stays the same",
	"cache-broken": "earlier messages stay as they were sent",
	"payload-changed": "requests to other providers are left alone",
	"key-leaked": "a key goes only to its own provider",
	"handle-leaked": "nothing outlives the session",
	"child-survives": "programs end with their call or session",
	"escape-ignored": "Escape ends the run",
	"start-slow": "Pi starts without waiting",
	"start-blocks": "no command can freeze Pi",
	"neighbour-harmed": "another extension is left alone",
	"state-diverges": "the state follows the session",
	"config-fatal": "a damaged file doesn't cost the session",
	"file-overwritten": "a damaged file is not overwritten",
	"update-lost": "no update is lost",
};

/** Such as `nothing throws into Pi during /todo`. */
export function holdsFor(rule: string, steps: readonly Step[]): string {
	const last = steps.at(-1);
	return [HOLDS[rule as RuleId], last ? phraseOf(last) : []].flat().join(" ");
}
