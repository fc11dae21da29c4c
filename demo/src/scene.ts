/** The run that the demo and the picture show: plan-gate stops a command, and the user says no. */
import { createFakePi, type FakePiOptions, say, together, toolCall } from "pi-testkit";

export const SIZE = { columns: 76, rows: 24 };

const PLAN_GATE = new URL("../../examples/plan-gate", import.meta.url);
const PROMPT = "Tidy up the database folder";
const KEYS = ["enter"];

export async function playScene(settings?: FakePiOptions["settings"]) {
	const pi = await createFakePi({
		packages: [PLAN_GATE],
		flags: { plan: true },
		files: { "db/migrations/001-users.sql": "create table users (id int);\n" },
		terminal: SIZE,
		settings,
	});
	try {
		const running = pi.prompt(PROMPT, [
			together(say("These migrations look unused."), toolCall("bash", { command: "rm -rf db/migrations" })),
			say("Understood. I'll leave them, and propose a plan first."),
		]);
		await pi.terminal.waitFor("Allow bash?");
		const screen = pi.terminal.text({ ansi: true });
		await pi.terminal.press(...KEYS);

		return {
			prompt: PROMPT,
			screen,
			keys: KEYS,
			run: await running,
			dialog: pi.ui.calls.find(({ method }) => method === "select"),
			commands: pi.processes.calls.map(({ commandLine }) => commandLine),
			changes: pi.fs.changes(),
		};
	} finally {
		await pi.dispose();
	}
}
