import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";

function weather() {
	const server = new McpServer({ name: "weather", version: "1.0.0" });
	server.registerTool("today", {}, () => ({ content: [{ type: "text", text: "Sunny" }] }));
	return server;
}

test("finds .mcp.json in the project, and calls a tool", async ({ createPi }) => {
	const pi = await createPi({
		packages: ["node_modules/pi-mcp-adapter"],
		files: { ".mcp.json": JSON.stringify({ mcpServers: { weather: { url: "https://weather.test/mcp" } } }) },
		// It looks for a token in the system's keyring, and goes on when the kit refuses that.
		allowFaults: ["unguarded"],
		setup: ({ http }) => http.on("https://weather.test/mcp", createMcpHandler(weather).fetch),
	});

	expect((await pi.callTool("mcp", { tool: "weather_today" })).text).toBe("Sunny");
});
