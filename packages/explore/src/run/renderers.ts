/** Draws the package's renderers, narrow and wide, with what Pi gave them and with what it may give them. */
import type { Extension } from "@earendil-works/pi-coding-agent";
import type { FakePi, ToolResult } from "@pi-testkit/harness";
import { WIDE_TEXT } from "../core/project.ts";
import type { SeenFault } from "../core/run.ts";
import { argumentsOf } from "../core/values.ts";
import { lastPlace } from "../feedback/probe.ts";
import type { Recorder } from "./recorder.ts";
import { WIDTHS } from "./user.ts";

type Draw = (options: { width: number; expanded: boolean }) => Promise<string[]>;
type Kind = NonNullable<SeenFault["given"]>["is"];

/** Every call of a tool is drawn, so those get fewer widths. */
const RESULT_WIDTHS = [120, 40];

export interface Renderers {
	/** Draws the renderers of the package's tools, messages and entries, with input that Pi may give any of them. */
	drawAll(): Promise<void>;
	/** Draws the calls, results, messages and entries of one step as they really were. */
	drawStep(results: readonly ToolResult[], entries: FakePi["session"]["entries"]): Promise<void>;
}

export function createRenderers(pi: FakePi, recorder: Recorder, extensions: () => readonly Extension[]): Renderers {
	const { render } = pi;

	/** Resolves to whether it failed. @param by For data that the package made itself, so that the text counts too. */
	async function attempt(what: string, is: Kind, widths: readonly number[], draw: Draw, by?: string): Promise<boolean> {
		const { faults, drawn } = recorder.outcome;
		const before = faults.length;
		for (const expanded of [false, true]) {
			recorder.give({ what: expanded ? `${what}, and expanded` : what, is });
			try {
				for (const width of widths) {
					const lines = await draw({ width, expanded });
					if (by && width === widths[0]) drawn.push({ by, text: recorder.tidy(lines.join("\n")), place: lastPlace() });
				}
			} catch {
				// The harness rejects a drawing that fails, or whose renderer isn't there. The recorder has the fault.
			}
			recorder.give(undefined);
		}
		return faults.slice(before).some(({ code }) => code === "renderer-failed");
	}

	const hasResolver = (): boolean => extensions().some(({ toolRenderers }) => toolRenderers?.length);
	const draws = (name: string, part: "renderCall" | "renderResult"): boolean =>
		hasResolver() || extensions().some(({ tools }) => tools.get(name)?.definition[part]);

	async function drawTool(name: string, parameters: unknown): Promise<void> {
		const argumentsTo = (depth?: number): object => argumentsOf(parameters, { depth, isWide: "all" });
		const input = argumentsTo();
		const call = (what: string, args: object, partial = false): Promise<boolean> =>
			attempt(what, "real", WIDTHS, (options) => render.toolCall(name, args, { ...options, partial }));
		const result = (what: string, is: Kind, shape: Parameters<typeof render.toolResult>[1], partial = false) =>
			attempt(what, is, WIDTHS, (options) => render.toolResult(name, { input, ...shape }, { ...options, partial }));
		if (draws(name, "renderCall")) {
			for (const depth of [0, 1])
				await call("the partial arguments of a call that the model is still writing", argumentsTo(depth), true);
			await call("long arguments with wide characters", input);
		}
		if (!draws(name, "renderResult")) return;
		await result("the result of a failed call, whose details are {}", "real", {
			content: WIDE_TEXT,
			details: {},
			isError: true,
		});
		await result("the result of an aborted call, which has no details", "real", {
			content: "Operation aborted",
			isError: true,
		});
		await result("a partial result", "invented", { content: WIDE_TEXT }, true);
		// If it does without details, the missing text is to blame. Whether the tool ever returns none is not known.
		if (!(await result("a long result with wide characters", "invented", { content: WIDE_TEXT })))
			await result("a result with no content", "rare", { content: [] });
	}

	const typesOf = (kind: "messageRenderers" | "entryRenderers"): string[] =>
		extensions().flatMap((extension) => [...(extension[kind]?.keys() ?? [])]);

	return {
		async drawAll() {
			for (const { name, parameters } of pi.resources.tools) await drawTool(name, parameters);
			for (const type of typesOf("messageRenderers")) {
				const draw: Draw = (options) => render.message(type, { content: WIDE_TEXT }, options);
				await attempt("a long message with wide characters", "invented", WIDTHS, draw);
			}
			for (const type of typesOf("entryRenderers"))
				await attempt("an entry", "invented", WIDTHS, (options) => render.entry(type, {}, options));
		},
		async drawStep(results, entries) {
			const real = (what: string, draw: Draw, by?: string) => attempt(what, "real", RESULT_WIDTHS, draw, by);
			for (const result of results) {
				const { toolName: name, input, updates } = result;
				// What a renderer makes of a call that Pi refused is judged with `drawAll`.
				const hasRun = recorder.outcome.callbacks.some(
					({ callback }) => callback.kind === "tool" && callback.name === name,
				);
				const by = hasRun ? `renderResult of ${name}` : undefined;
				if (draws(name, "renderCall"))
					await real("the call's arguments", (options) => render.toolCall(name, input, options));
				if (!draws(name, "renderResult")) continue;
				await real("the call's own result", (options) => render.toolResult(name, result, options), by);
				for (const update of updates.slice(-1)) {
					const draw: Draw = (options) => render.toolResult(name, { input, ...update }, { ...options, partial: true });
					await real("the call's own partial result", draw, by);
				}
			}
			for (const entry of entries.slice(0, 4)) {
				if (entry.type === "custom" && typesOf("entryRenderers").includes(entry.customType))
					await real(
						"an entry",
						(options) => render.entry(entry.customType, entry.data, options),
						`entry "${entry.customType}"`,
					);
				if (entry.type === "custom_message" && entry.display && typesOf("messageRenderers").includes(entry.customType))
					await real(
						"a message that it sent",
						(options) => render.message(entry.customType, entry, options),
						`message "${entry.customType}"`,
					);
			}
		},
	};
}
