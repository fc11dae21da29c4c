import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runNode, sideBySide } from "./measure.ts";

const SDK = join(import.meta.dirname, "../../packages/sdk");

// Pi loads extensions in order, so the second is timed from the first. Between two processes, noise would hide it.
const FIRST = 'export default () => void performance.mark("first");';
const SECOND = `import { writeFileSync } from "node:fs";
export default () => writeFileSync("ms", String(performance.measure("second", "first").duration));`;

/** What importing the whole SDK, as it is published, adds to an extension's loading, and how long Pi takes to start. */
export function timeHelpers(pi: string): { added: number; start: number } {
	const folder = mkdtempSync(join(tmpdir(), "pi-bench-"));
	try {
		const installed = join(folder, "node_modules/@pi-testkit/sdk");
		const manifest = JSON.parse(readFileSync(join(SDK, "package.json"), "utf8"));
		cpSync(join(SDK, "dist"), join(installed, "dist"), { recursive: true });
		writeFileSync(join(installed, "package.json"), JSON.stringify({ ...manifest, ...manifest.publishConfig }));
		writeFileSync(join(folder, "first.ts"), FIRST);
		writeFileSync(join(folder, "plain.ts"), SECOND);
		writeFileSync(join(folder, "helpers.ts"), `import "@pi-testkit/sdk";\n${SECOND}`);

		const start = (extension: string): number =>
			runNode([pi, "--mode", "rpc", "-e", "./first.ts", "-e", `./${extension}`], { cwd: folder }).ms;
		const loading = (extension: string) => (): number => {
			start(extension);
			return Number(readFileSync(join(folder, "ms"), "utf8"));
		};
		const [plain, helpers, whole] = sideBySide(9, loading("plain.ts"), loading("helpers.ts"), () => start("plain.ts"));
		return { added: helpers - plain, start: whole };
	} finally {
		rmSync(folder, { recursive: true });
	}
}
