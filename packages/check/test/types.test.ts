import { extension, PI, pack, TUI, testFixtures } from "./fixtures.ts";

/** A command whose handler has these lines, from line 3 on. */
const command = (...lines) => extension('pi.registerCommand("x", { handler: async (args, ctx) => {', ...lines, "} });");
const map = JSON.stringify({ version: 3, sources: ["../src/a.ts"], names: [], mappings: "AAAA" });

testFixtures(
	{ static: true },
	{
		"a member that Pi lacks is one finding, caught or not, and a warning if it is only read": {
			files: pack({
				"extensions/a.ts": `\uFEFF// @ts-nocheck 語😀\r\n${command(
					"try { await ctx.modelRegistry.getApiKey(ctx.model); } catch {}",
					"console.log(ctx.modelRegistry.getApiKey);",
					"console.log(ctx.sessionFile);",
				)}`,
			}),
			finds: ["error api-mismatch extensions/a.ts:4 extensions/a.ts:5", "warning api-mismatch extensions/a.ts:6"],
			says: [/ModelRegistry has no member getApiKey, so this throws.*getApiKeyAndHeaders/, /always undefined/],
		},
		"in JavaScript, under an old name, and in the source of a build": {
			files: pack(
				{
					"a.js": 'const start = pi => pi.on("turn_end", (_, ctx) => ctx.newSession());\nexport { start as default };',
					"dist/a.js": "export default (api) => {};\nexport const go = (pi) => pi.gone();",
					"dist/a.js.map": map,
					"src/a.ts":
						'import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";\n\nexport const go = (pi: ExtensionAPI) => pi.gone();',
					"tsconfig.json": "not even JSON",
				},
				{ pi: { extensions: ["a.js", "dist/a.js"] }, files: ["a.js", "dist"] },
			),
			finds: ["error api-mismatch a.js:1", "error api-mismatch src/a.ts:3"],
		},
		"in CommonJS, and taken by destructuring": {
			files: pack({
				"extensions/a.js": `module.exports = function (pi) {
					pi.on("tool_call", ({ args, toolName }) => void console.log(args.command, toolName));
					pi.on("turn_end", (_, ctx) => { const { sessionFile: file } = ctx; console.log(file); });
					pi.on("turn_end", (_, { newA, newB = 1, unused }) => { if (newA) newA(newB); });
				};`,
			}),
			finds: ["error api-mismatch extensions/a.js:2", "warning api-mismatch extensions/a.js:3"],
			says: [/has no member args/, /has no member sessionFile/],
		},
		"arguments that Pi's functions don't take": {
			files: pack({
				"extensions/a.ts": command(
					`import { createAgentSession, loadSkills, SettingsManager, ModelRegistry } from "${PI}";`,
					"createAgentSession({ modelRegistry: ctx.modelRegistry });",
					"loadSkills({ cwd: ctx.cwd });",
					"const settings = SettingsManager.inMemory(); new ModelRegistry(\nsettings);",
				),
			}),
			finds: [3, 4]
				.map((line) => `warning api-mismatch extensions/a.ts:${line}`)
				.concat("error api-mismatch extensions/a.ts:5"),
			says: [/no option modelRegistry/, /also needs agentDir/, /takes a ModelRuntime here, and gets a SettingsManager/],
		},
		"members that the code tests for, or has another way for": {
			files: pack({
				"extensions/a.ts": `import { VERSION } from "${PI}"; import "../has.ts";
					export default function (pi) {
						pi.on("turn_end", () => { pi.newA?.(); if (typeof pi.newB === "function") pi.newB(); pi.newC(); });
						pi.on("turn_end", () => { pi.newD(); pi.own = 1; return pi.own.x; });
						pi.on("turn_end", (_, ctx) => { if (ctx.abort) return ctx.abort(); ctx.oldA(); });
						pi.on("turn_end", (_, ctx) => { try { ctx.abort(); } catch { ctx.oldB(); } });
						pi.on("turn_end", (_, ctx) => { if (VERSION > "9") ctx.newE(); });
						pi.on("turn_end", (_, ctx) => { (ctx as any).newF(); return { a: ctx.newG ?? 1 }; });
					}`,
				"has.ts": 'export const has = (pi) => "newD" in pi;',
			}),
			finds: [],
		},
		"a member whose name is tested on another object, and a tool's arguments in their old order": {
			files: pack({
				"extensions/a.ts": `export default function (pi) {
					pi.on("turn_end", (_, ctx) => { ctx.modelRegistry.getApiKey(); (ctx as any).logins?.getApiKey?.(); });
					pi.registerTool({ name: "a", label: "A", description: "B", parameters: {}, execute: (_id, _args, _onUpdate, ctx) => ctx.cwd.trim() });
				}`,
			}),
			finds: [2, 3].map((line) => `error api-mismatch extensions/a.ts:${line}`),
			says: [/no member getApiKey/, /execute\(toolCallId, params, signal, onUpdate, ctx\)/],
		},
		"sloppy types that work": {
			files: pack({
				"extensions/a.ts": command(
					`import { type ExtensionContext, defineTool } from "${PI}"; import { Text } from "${TUI}";`,
					'const own: number = "1"; own.gone(); ctx.ui.notify("Done", "success"); new Text(1);',
					'ctx.sessionManager.appendCustomEntry("a", 1); ctx.sessionManager.getEntries()[0].data.x;',
					"const later = (loose: ExtensionContext) => loose.newSession();",
					'pi.registerTool(defineTool({ name: "a", description: "b", parameters: {}, execute() {} }));',
					'pi.on("before_agent_start", (event) => event.prompt.length);',
				),
			}),
			finds: [],
		},
	},
);
