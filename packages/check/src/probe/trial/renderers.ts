import type { Extension } from "@earendil-works/pi-coding-agent";
import type { FakePi } from "@pi-testkit/harness";
import type { Drawn } from "@pi-testkit/harness/internal";
import { entriesOf, type Incident, type Outcome } from "../core/oracle.ts";
import { argumentsOf, WIDE_TEXT } from "../core/samples.ts";
import type { Judge } from "./judge.ts";
import type { Stage } from "./stage.ts";
import type { Subject } from "./subject.ts";

interface Drawer {
	readonly pi: FakePi;
	readonly stage: Stage;
	readonly judge: Pick<Judge, "collect" | "see">;
	readonly subject: Subject;
}

type Draw = (options: { width: number; expanded: boolean }) => Promise<string[]>;

/**
 * How much a failure on some input means.
 * - `real`: Pi gives it to every renderer.
 * - `invented`: it lacks the details that only the package could give, so a renderer may fail on it and be right.
 */
type Input = "real" | "invented";

const isFailure = ({ rule }: Incident): boolean => rule === "renderer-failed";
const isWrongWhateverTheInput = ({ fault }: Incident): boolean =>
	fault?.code === "renderer-failed" && fault.problem === "build" && (fault.returned?.value ?? null) !== null;

/** @param drawn For data that the package made itself, so that the text counts too. */
async function attempt(
	{ judge, stage }: Drawer,
	given: string,
	input: Input,
	draw: Draw,
	drawn?: Drawn,
): Promise<Incident[]> {
	const atEachWidth = (expanded: boolean): Promise<Incident[]> =>
		judge.collect(async () => {
			for (const width of stage.widths) {
				const lines = await draw({ width, expanded });
				if (drawn && width === stage.widths[0]) stage.recorder.drew(drawn, lines.join("\n"));
			}
		});
	const collapsed = await atEachWidth(false);
	const incidents = [...collapsed, ...(await atEachWidth(true))];
	for (const incident of incidents) {
		if (isFailure(incident) && input === "invented" && !isWrongWhateverTheInput(incident)) continue;
		const state = collapsed.includes(incident) ? "" : ", and expanded";
		judge.see({ ...incident, message: `Given ${given}${state}, t${incident.message.slice(1)}` });
	}
	return incidents.filter(isFailure);
}

async function drawTool(drawer: Drawer, name: string, parameters: unknown): Promise<void> {
	const { render } = drawer.pi;
	const argumentsTo = (depth?: number): Record<string, unknown> => argumentsOf(parameters, { depth });
	const input = argumentsTo();
	for (const partial of [argumentsTo(0), argumentsTo(1)]) {
		const given = "the partial arguments of a call that the model is still writing";
		await attempt(drawer, given, "real", (options) => render.toolCall(name, partial, { ...options, partial: true }));
	}
	await attempt(drawer, "long arguments with wide characters", "real", (options) =>
		render.toolCall(name, input, options),
	);

	const result = (
		given: string,
		kind: Input,
		shape: Parameters<typeof render.toolResult>[1],
		partial = false,
		by = drawer,
	) => attempt(by, given, kind, (options) => render.toolResult(name, { input, ...shape }, { ...options, partial }));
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
	const failures = await result("a long result with wide characters", "invented", { content: WIDE_TEXT });
	if (failures.length > 0) return;
	// It does without details, so the missing text is to blame. Whether the tool ever returns none is not known.
	const see = (incident: Incident): void => drawer.judge.see({ ...incident, severity: "warning" });
	const mildly: Drawer = { ...drawer, judge: { ...drawer.judge, see } };
	await result("a result with no content", "real", { content: [] }, false, mildly);
}

function ownExtensions({ pi, subject }: Drawer): Extension[] {
	return pi.agentSession.resourceLoader.getExtensions().extensions.filter(({ path }) => subject.locator.isOwn(path));
}

/** Draws the renderers of the package's tools, messages and entries, with input that Pi may give any of them. */
export async function drawRenderers(drawer: Drawer): Promise<void> {
	const { pi } = drawer;
	const extensions = ownExtensions(drawer);
	const { entries } = pi.session;
	const resolvesRenderers = extensions.some(({ toolRenderers }) => toolRenderers?.length);
	const drawn = extensions
		.flatMap(({ tools }) => [...tools.values()])
		.filter(({ definition }) => definition.renderCall ?? definition.renderResult);
	for (const { name, parameters } of pi.resources.tools) {
		if (resolvesRenderers || drawn.some(({ definition }) => definition.name === name))
			await drawTool(drawer, name, parameters);
	}
	for (const type of extensions.flatMap(({ messageRenderers }) => [...messageRenderers.keys()])) {
		const sent = entries.find((entry) => entry.type === "custom_message" && entry.customType === type && entry.display);
		if (sent?.type === "custom_message")
			await attempt(drawer, "a message that it sent", "real", (options) => pi.render.message(type, sent, options));
		const long = { content: WIDE_TEXT, details: sent?.type === "custom_message" ? sent.details : undefined };
		await attempt(drawer, "a long message with wide characters", "invented", (options) =>
			pi.render.message(type, long, options),
		);
	}
	for (const type of extensions.flatMap(({ entryRenderers }) => [...(entryRenderers?.keys() ?? [])])) {
		const saved = entries.find((entry) => entry.type === "custom" && entry.customType === type);
		const data = saved?.type === "custom" ? saved.data : {};
		await attempt(drawer, "an entry", saved ? "real" : "invented", (options) => pi.render.entry(type, data, options));
	}
}

/** Draws the calls, results and messages of one step as they really were, narrow and wide. */
export async function drawResults(drawer: Drawer, outcome: Outcome): Promise<void> {
	const { render } = drawer.pi;
	const extensions = ownExtensions(drawer);
	for (const result of outcome.results) {
		const { toolName: name, input, updates } = result;
		const tool = extensions.flatMap(({ tools }) => tools.get(name)?.definition ?? [])[0];
		const isResolved = extensions.some(({ toolRenderers }) => toolRenderers?.length);
		// What a renderer makes of a call that Pi refused is judged with `drawRenderers`.
		const isReal = outcome.calls.some(({ callback }) => callback.kind === "tool" && callback.name === name);
		const real = isReal ? ({ kind: "renderResult", name } as const) : undefined;
		if (tool?.renderCall || isResolved)
			await attempt(drawer, "the call's arguments", "real", (options) => render.toolCall(name, input, options));
		if (!tool?.renderResult && !isResolved) continue;
		const drawResult: Draw = (options) => render.toolResult(name, result, options);
		await attempt(drawer, "the call's own result", "real", drawResult, real);
		for (const update of updates.slice(-1)) {
			const drawUpdate: Draw = (options) =>
				render.toolResult(name, { input, ...update }, { ...options, partial: true });
			await attempt(drawer, "the call's own partial result", "real", drawUpdate, real);
		}
	}
	for (const { event } of entriesOf(outcome, "event")) {
		if (event.type !== "message_end" || event.message.role !== "custom" || !event.message.display) continue;
		const { customType: name, content, details } = event.message;
		if (!extensions.some(({ messageRenderers }) => messageRenderers.has(name))) continue;
		const drawMessage: Draw = (options) => render.message(name, { content, details }, options);
		await attempt(drawer, "a message that it sent", "real", drawMessage, { kind: "message", name });
	}
}
