import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { cloneCheckout, installKit, pinned } from "../src/project.ts";
import { run } from "../src/run.ts";

const files = {
	"greet.ts": `
		import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
		export default function (pi: ExtensionAPI): void {
			pi.registerCommand("greet", { description: "Greets", handler: async (name, ctx) => ctx.ui.notify(name) });
		}`,
	"greet.test.ts": `
		import { test } from "pi-testkit/vitest";
		import { expect } from "vitest";
		import greet from "./greet.ts";
		test("greets", async ({ createPi }) => {
			const pi = await createPi({ extensions: [greet], terminal: true });
			await pi.command("/greet world");
			expect(pi).toHaveNotified("world");
			// @ts-expect-error: were the kit's types missing, this would compile
			expect(pi.nothing).toBeUndefined();
		});`,
	"vitest.config.ts": `
		import { piTestkit } from "pi-testkit/vitest-plugin";
		export default { plugins: [piTestkit()] };`,
	"tsconfig.json": JSON.stringify({
		compilerOptions: { module: "nodenext", noEmit: true, allowImportingTsExtensions: true, skipLibCheck: true },
	}),
};
const packages = ["@earendil-works/pi-coding-agent", "@types/node", "typescript", "vitest"].map(pinned);

async function expectWorkingKit(folder: string) {
	const bin = (name: string) => join(folder, "node_modules/.bin", name);
	expect((await run(folder, [bin("vitest"), "run"])).stdout).toContain("1 passed");
	await run(folder, [bin("tsc")]);

	const { stdout } = await run(folder, [bin("pi-testkit"), "check", "greet.ts", "--format", "json"]);
	expect(JSON.parse(stdout).results).toMatchObject([{ findings: [] }]);
	expect(stdout).toContain('"greet"');
	await run(folder, [bin("pi-testkit"), "new", "made", "--template", "plan-gate"]);
}

test("the kit works from its tarball with pnpm", async () => {
	await expectWorkingKit(await installKit({ manager: "pnpm", packages, files }));
});

test("the kit works from a git URL with npm", async () => {
	const kit = `pi-testkit@git+${pathToFileURL(await cloneCheckout())}`;

	await expectWorkingKit(await installKit({ kit, packages, files }));
});
