import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runNode, sideBySide } from "./measure.ts";

const CLI = fileURLToPath(new URL("cli.js", import.meta.resolve("pi-testkit")));
const PLAN_GATE = join(import.meta.dirname, "../../examples/plan-gate");

const FIFTY_TOOLS = `export default function (pi) {
	const properties = { action: { type: "string", enum: ["add", "list", "drop"] }, text: { type: "string" } };
	for (let index = 0; index < 50; index++) {
		pi.registerTool({
			name: "list_" + index,
			label: "List",
			description: "Keeps a list.",
			parameters: { type: "object", properties, required: ["action"] },
			execute: async (_id, { action }) => ({ content: [{ type: "text", text: action }], details: { action } }),
		});
	}
}
`;

/** The check installs plan-gate's one dependency, so npm needs the developer's way to the registry. */
function npmSettings(): NodeJS.ProcessEnv {
	const own = Object.entries(process.env).filter(([name]) =>
		/^(npm_config_(registry|userconfig|cafile)|NODE_EXTRA_CA_CERTS|(https?|no)_proxy)$/i.test(name),
	);
	return { npm_config_userconfig: join(homedir(), ".npmrc"), ...Object.fromEntries(own) };
}

/** Wall times of the default check, once Node's compile cache and npm's are filled. */
export function timeExplorer(piPrint: () => number): Record<"planGate" | "fifty" | "pi", number> {
	const folder = mkdtempSync(join(tmpdir(), "pi-bench-check-"));
	const env = { ...npmSettings(), PI_TESTKIT_CACHE: join(folder, "cache"), npm_config_cache: join(folder, "npm") };
	const tools = join(folder, "tools", "index.ts");
	mkdirSync(join(folder, "tools"));
	writeFileSync(tools, FIFTY_TOOLS);
	const check = (target: string) => (): number => {
		const { stdout, ms } = runNode([CLI, "check", "--strict", target], { env });
		assert.match(stdout, /No problems found/);
		return ms;
	};
	try {
		check(PLAN_GATE)();
		const [pi, planGate, fifty] = sideBySide(3, piPrint, check(PLAN_GATE), check(tools));
		return { planGate, fifty, pi };
	} finally {
		rmSync(folder, { recursive: true });
	}
}
