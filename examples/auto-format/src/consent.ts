/** A formatter and its config are the project's code. Pi calls most projects trusted unasked, which is no yes to that. */
import { join } from "node:path";
import { type ExtensionContext, getAgentDir, ProjectTrustStore } from "@earendil-works/pi-coding-agent";
import { createStore } from "@pi-testkit/sdk";
import { Type } from "typebox";
import { oneLine } from "./notices.ts";

export interface Consent {
	/** The user's saved answer for this project, or else Pi's saved decision. */
	saved(project: string): boolean | undefined;
	save(project: string, allowed: boolean): Promise<void>;
	/** Whether the project's formatter may run. With no saved answer, it asks once a session. */
	ask(ctx: ExtensionContext, project: string, formatter: string): Promise<boolean>;
}

// Pi preselects the first choice, and an Enter that was meant for the editor must decide nothing.
const [LATER, YES, NEVER] = ["Not now", "Yes, and remember it for this project", "Never in this project"];

export function createConsent(): Consent {
	const answers = createStore({
		path: join(getAgentDir(), "auto-format-trust.json"),
		schema: Type.Record(Type.String(), Type.Boolean()),
		initial: {},
	});
	const questions = new Map<string, Promise<void>>();

	function saved(project: string): boolean | undefined {
		return answers.read()[project] ?? new ProjectTrustStore(getAgentDir()).get(project) ?? undefined;
	}

	async function save(project: string, allowed: boolean): Promise<void> {
		await answers.update((all) => ({ ...all, [project]: allowed }));
	}

	async function question(ctx: ExtensionContext, project: string, formatter: string): Promise<void> {
		const title = `Format with this project's ${formatter}?\n${oneLine(project)}\nThat runs code from the project, as you.`;
		const answer = await ctx.ui.select(title, [LATER, YES, NEVER], { signal: ctx.signal });
		if (answer === YES || answer === NEVER) await save(project, answer === YES);
	}

	async function ask(ctx: ExtensionContext, project: string, formatter: string): Promise<boolean> {
		if (saved(project) === undefined && ctx.hasUI) {
			if (!questions.has(project)) questions.set(project, question(ctx, project, formatter));
			await questions.get(project);
		}
		return saved(project) === true;
	}

	return { saved, save, ask };
}
