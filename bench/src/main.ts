/** Prints each ratio beside its goal. Usage: pnpm bench [name...] */
import assert from "node:assert/strict";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { timeCheck } from "./check.ts";
import { timeExplorer } from "./explorer.ts";
import { timeHelpers } from "./helpers.ts";
import { runNode, sideBySide, workload } from "./measure.ts";
import { timeSuite } from "./suite.ts";
import { timeWatch } from "./watch.ts";
import type * as Kit from "./workloads/kit.ts";

const PI = fileURLToPath(new URL("bundle/cli.js", import.meta.resolve("@earendil-works/pi-coding-agent")));
const path = (file: string): string => join(import.meta.dirname, "workloads", file);
const round = (value: number): number => Number(value.toPrecision(3));

function print(what: string, figure: string, goal = "", holds?: boolean): void {
	console.log(
		`${what.padEnd(54)}${figure.padEnd(34)}${goal.padEnd(18)}${holds === undefined ? "" : holds ? "holds" : "MISSES"}`,
	);
}

function ratio(what: string, [work, beside]: readonly [number, number], atMost?: number): void {
	const figure = `${round(work / beside)} (${round(work)} / ${round(beside)} ms)`;
	print(what, figure, atMost ? `at most ${atMost}` : "", atMost ? work / beside <= atMost : undefined);
}

function piPrint(): number {
	const { stdout, ms } = runNode([PI, "-p", "-e", path("pi-command.ts"), "--model", "faux/faux-1", "Write it"]);
	assert.equal(stdout, "Done.\n");
	return ms;
}

const BENCHMARKS: Record<string, () => void | Promise<void>> = {
	fire() {
		const times = sideBySide(
			3,
			() => workload("kit", "fire"),
			() => workload("sdk", "fire"),
		);
		ratio("Create, fire, dispose / Pi's SDK", times, 0.3);
	},
	call() {
		const [kit, command] = sideBySide(5, () => workload("kit", "call"), piPrint);
		const figure = `${round(command / kit)} (${round(command)} / ${round(kit)} ms)`;
		print("pi -p / create, one tool call, dispose", figure, "at least 80", command / kit >= 80);
	},
	draw() {
		const draw = (terminal: boolean) => () => workload("kit", "draw", terminal);
		ratio("A drawn tool call with a terminal / without", sideBySide(3, draw(true), draw(false)));
	},
	import() {
		const run = (file: string, env?: NodeJS.ProcessEnv) => () => runNode([path(file)], { env }).ms;
		const sides = [run("import-pi.js"), run("first-test.js"), run("import-bundle.js")] as const;
		const [pi, kit, bundle] = sideBySide(9, ...sides);
		ratio("Import the kit and run a test / import Pi", [kit, pi], 0.7);
		// The path counts from the throw-away home, so this cache is empty each time.
		const uncached = run("first-test.js", { NODE_COMPILE_CACHE: "cache" });
		const plain = run("first-test.js", { PI_TESTKIT_SHORT_CUTS: "0" });
		const [piAgain, first, slow] = sideBySide(3, run("import-pi.js"), uncached, plain);
		ratio("  the first on a machine", [first, piAgain]);
		ratio("  with no short cuts", [slow, piAgain]);
		ratio("Import Pi's bundle / import Pi", [bundle, pi]);
	},
	skills() {
		const skills = (count: number, storage: string) => () => workload("kit", "skills", count, storage);
		const [memory, disk, few] = sideBySide(3, skills(1000, "memory"), skills(1000, "disk"), skills(100, "memory"));
		ratio("1,000 skills in memory / on disk", [memory, disk], 0.6);
		ratio("1,000 skills / 100 skills", [memory, few], 13);
	},
	prompts() {
		let [half, all] = [0, 0];
		const kit = (): number => {
			const { ms, growth } = workload<Awaited<ReturnType<typeof Kit.prompts>>>("kit", "prompts", 500);
			[half, all] = growth as [number, number];
			return ms;
		};
		ratio(
			"500 prompts, recorded / Pi's SDK",
			sideBySide(3, kit, () => workload("sdk", "prompts", 500)),
			2,
		);
		// Growth with the square of the length would give 4.
		print(
			"Heap after 500 prompts",
			`+${round(all)} MB (+${round(half)} after 250)`,
			"linear, under 25",
			all < 25 && all / half < 2.3,
		);
	},
	replay() {
		const replay = (messages: number) => () => workload("kit", "replay", messages);
		ratio("Replay of 2,000 messages / of 200", sideBySide(1, replay(2000), replay(200)));
	},
	cycles() {
		const { growth, handles, listeners } = workload<Awaited<ReturnType<typeof Kit.cycles>>>("kit", "cycles", 2000);
		print("Heap after 2,000 instances", `${round(growth)} MB more`, "under 20", growth < 20);
		print("Handles and listeners left", `${handles} and ${listeners}`, "none", handles <= 0 && listeners <= 0);
	},
	check() {
		const { first, lifecycle, explored, unrun, pi } = timeCheck(piPrint);
		ratio("pi-testkit check --explore 0, repeated / pi -p", [lifecycle, pi], 3.2);
		ratio("  the first on a machine", [first, pi]);
		ratio("pi-testkit check / pi -p", [explored, pi]);
		ratio("pi-testkit check --static / pi -p", [unrun, pi], 3);
	},
	explorer() {
		const { planGate, fifty, pi } = timeExplorer(piPrint);
		ratio("pi-testkit check of plan-gate / pi -p", [planGate, pi], 15);
		ratio("A check of 50 tools / of plan-gate", [fifty, planGate], 5);
	},
	helpers() {
		const { added, start } = timeHelpers(PI);
		ratio("Import the SDK's six helpers / start Pi", [added, start], 0.01);
	},
	async watch() {
		ratio("A watch-mode rerun / the same with no short cuts", await timeWatch(), 0.6);
	},
	async suite() {
		ratio("500 tests in 20 files: isolate: false / isolate: true", await timeSuite());
	},
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
console.log(
	`Node ${process.version}, Pi ${runNode([PI, "--version"]).stdout.trim()}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`,
);
for (const name of names) await BENCHMARKS[name]?.();
