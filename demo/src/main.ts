/** `pnpm demo`: tells the scene as it happened. */
import { stripVTControlCharacters as plain, styleText } from "node:util";
import { playScene, SIZE } from "./scene.ts";

const hasColours = styleText("bold", "x") !== "x";

function section(title: string, lines: string[]): void {
	console.log(`\n${styleText("bold", title)}\n${lines.map((line) => `  ${line}`).join("\n")}`);
}

function framed(screen: string): string[] {
	const edge = "─".repeat(SIZE.columns);
	const rows = (hasColours ? screen : plain(screen)).split("\n");
	const padding = (row: string): string => " ".repeat(SIZE.columns - plain(row).length);
	return [`╭${edge}╮`, ...rows.map((row) => `│${row}${padding(row)}│`), `╰${edge}╯`];
}

function field(name: string, value: string): string[] {
	const lines = value.match(/\S.{0,60}(?=\s|$)|\S+/g) ?? [];
	return lines.map((line, index) => `${(index === 0 ? name : "").padEnd(16)}${line}`);
}

const { prompt, screen, keys, run, dialog, commands, changes } = await playScene();
const changed = Object.values(changes).flat();

console.log(
	"\nThe real Pi runs examples/plan-gate. The model, the user, the files and the\nshell are the test's, in demo/src/scene.ts.",
);
section("1. The prompt", [prompt]);
section(
	"2. The model's tool call",
	run.toolResults.map(({ toolName, input }) => `${toolName} ${JSON.stringify(input)}`),
);
section("3. Pi's screen, with plan-gate's dialog", framed(screen));
section("4. The answer", [
	...field("keys pressed", keys.join(", ")),
	...field("plan-gate got", `select(${JSON.stringify(dialog?.args[0])}) → ${dialog?.result}`),
]);
section("5. The outcome", [
	...run.toolResults.flatMap(({ blocked, text }) => [
		...field("the call", blocked ? "was blocked" : "ran"),
		...field("model was told", text),
	]),
	...field("model replied", run.text),
	...field("commands run", commands.join(", ") || "none"),
	...field("files changed", changed.join(", ") || "none"),
]);
console.log();
