/** Disposes of a terminal with as much going on as can be. process.test.ts runs it in a process of its own. */
import { createFakePi, toolCall } from "../../src/index.ts";

const pi = await createFakePi({
	terminal: true,
	storage: "disk",
	files: { ".git/HEAD": "ref: refs/heads/main\n" },
	settings: { tuiMode: "regular", quietStartup: false, enabledModels: ["model"] },
});
pi.processes.on("sleep", () => new Promise(() => {}));
await pi.render.toolResult("bash", { content: "so far" }, { partial: true });
const run = pi.prompt("Wait", [toolCall("bash", { command: "sleep 100" })]);
await pi.terminal.waitFor(/Elapsed[\s\S]*\(main\)/, { timeout: 30_000 });
await pi.dispose();
await run;
console.log("disposed");
