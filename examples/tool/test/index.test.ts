import { toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import readDocs from "../src/index.ts";

const options = { extensions: [readDocs], env: { DOCS_URL: "https://docs.test" } };
const PAGE = "GET https://docs.test/api.md";
const input = { page: "api.md" };

test("a long page comes in parts, and going back in the session goes back in the page", async ({ createPi }) => {
	const pi = await createPi(options);
	pi.http.on(PAGE, { body: Array.from({ length: 3000 }, (_, index) => `Line ${index + 1}`).join("\n") });
	const read = async () => (await pi.callTool("read_docs", input)).text;

	expect(await read()).toMatch(/^Line 1\n.*Line 500\n\n\[The page goes on/s);
	const afterFirstPart = pi.session.leafId as string;
	expect(await read()).toMatch(/^\nLine 501\n/);

	await pi.session.navigate(afterFirstPart);
	expect(await read()).toMatch(/^\nLine 501\n/);
});

test("a result is one line until it is expanded, and a failure is shown as it is", async ({ createPi }) => {
	const pi = await createPi(options);
	pi.http.on(PAGE, { body: "# API" });
	pi.http.on("GET https://docs.test/gone.md", { status: 404 });

	const found = await pi.callTool("read_docs", input);
	const failed = await pi.callTool("read_docs", { page: "gone.md" });

	expect(await pi.render.toolResult("read_docs", found)).toEqual(["Read 5 of 5 characters"]);
	expect(await pi.render.toolResult("read_docs", found, { expanded: true })).toEqual(["# API"]);
	expect(await pi.render.toolResult("read_docs", failed)).toEqual(["Could not read gone.md: HTTP 404."]);
});

test("an abort ends a request that gets no answer", async ({ createPi }) => {
	const pi = await createPi(options);
	pi.http.on(PAGE, { hang: true });

	const run = pi.prompt("Read the API's page", [toolCall("read_docs", input)]);
	await expect.poll(() => pi.http.calls).toHaveLength(1);
	await pi.session.abort();

	expect((await run).toolResults[0]).toMatchObject({ isError: true, text: expect.stringContaining("aborted") });
});
