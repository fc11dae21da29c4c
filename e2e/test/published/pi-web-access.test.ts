import { test } from "pi-testkit/vitest";
import { expect } from "vitest";

const SEARCH = "GET https://api.search.brave.com/res/v1/web/search";
const options = { packages: ["node_modules/pi-web-access"], env: { BRAVE_API_KEY: "key" }, network: "closed" } as const;
const search = { query: "pi agent", provider: "brave", workflow: "none" };

test("searches", async ({ createPi }) => {
	const pi = await createPi(options);
	pi.http.on(SEARCH, {
		json: { web: { results: [{ title: "Pi", url: "https://pi.test", description: "An agent" }] } },
	});

	const result = await pi.callTool("web_search", search);

	expect(result.text).toContain("https://pi.test");
	expect(pi.http.calls).toMatchObject([{ url: expect.stringContaining("q=pi+agent") }]);
});

test("reports a failed search", async ({ createPi }) => {
	const pi = await createPi(options);
	pi.http.on(SEARCH, { status: 429, body: "Slow down" });

	expect((await pi.callTool("web_search", search)).text).toMatch(/429.*Slow down/);
});

test("fetches a page, after it has looked up the host", async ({ createPi }) => {
	const pi = await createPi(options);
	pi.http.on("https://pi.test/notes.txt", { body: "Pi is real." });

	expect((await pi.callTool("fetch_content", { url: "https://pi.test/notes.txt" })).text).toContain("Pi is real.");
});
