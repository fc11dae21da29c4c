import type { FakePi } from "@pi-testkit/harness";
import { isRecord } from "../targets/manifest.ts";
import type { Incident } from "./observer.ts";
import { sampleOf, WIDE_TEXT } from "./samples.ts";
import { WIDTHS } from "./screen.ts";

export interface Drawer {
	readonly pi: FakePi;
	/** Runs `work`, and resolves to the faults of drawing that it met, which are then not yet reported. */
	collect(work: () => Promise<unknown>): Promise<Incident[]>;
	see(incident: Incident): void;
}

type Draw = (options: { width: number; expanded: boolean }) => Promise<unknown>;

/**
 * How much a failure on some input means.
 * - `real`: Pi gives it to every renderer.
 * - `invented`: it lacks the details that only the package could give, so a renderer may fail on it and be right.
 */
type Input = "real" | "invented";

const isFailure = ({ rule }: Incident): boolean => rule === "renderer-failed";
/** Pi catches what a renderer throws and draws its own row. It crashes on what is no component, or can't draw. */
const isCaughtByPi = ({ fault }: Incident): boolean =>
	fault?.code === "renderer-failed" && fault.problem === "build" && !fault.returned;
const isWrongWhateverTheInput = ({ fault }: Incident): boolean =>
	fault?.code === "renderer-failed" && fault.problem === "build" && (fault.returned?.value ?? null) !== null;

async function attempt({ collect, see }: Drawer, given: string, input: Input, draw: Draw): Promise<Incident[]> {
	const atEachWidth = (expanded: boolean): Promise<Incident[]> =>
		collect(async () => {
			for (const width of WIDTHS) await draw({ width, expanded });
		});
	const collapsed = await atEachWidth(false);
	const incidents = [...collapsed, ...(await atEachWidth(true))];
	for (const incident of incidents) {
		if (isFailure(incident) && input === "invented" && !isWrongWhateverTheInput(incident)) continue;
		const recovers = isFailure(incident) && isCaughtByPi(incident);
		const outcome = recovers ? " Pi drops it and draws its own." : isFailure(incident) ? " Pi crashes on that." : "";
		const state = collapsed.includes(incident) ? "" : ", and expanded";
		const message = `Given ${given}${state}, t${incident.message.slice(1).replace(/\.?$/, ".")}${outcome}`;
		// Pi shows the error of an entry's renderer to the user, and hides that of any other.
		const isHidden = recovers && !incident.apiCall?.methods.includes("registerEntryRenderer");
		see({ ...incident, message, severity: isHidden ? "warning" : undefined });
	}
	return incidents.filter(isFailure);
}

async function drawTool(drawer: Drawer, name: string, parameters: unknown): Promise<void> {
	const { render } = drawer.pi;
	const argumentsTo = (depth?: number): Record<string, unknown> => {
		const sample = sampleOf(parameters, depth);
		return isRecord(sample) ? sample : {};
	};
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
	const mildly: Drawer = { ...drawer, see: (incident) => drawer.see({ ...incident, severity: "warning" }) };
	await result("a result with no content", "real", { content: [] }, false, mildly);
}

/** Draws the renderers of the package's tools, messages and entries. */
export async function drawRenderers(drawer: Drawer, isOwn: (path: string) => boolean): Promise<void> {
	const { pi } = drawer;
	const extensions = pi.agentSession.resourceLoader.getExtensions().extensions.filter(({ path }) => isOwn(path));
	const { entries } = pi.session;
	const resolvesRenderers = extensions.some(({ toolRenderers }) => toolRenderers?.length);
	for (const { name, parameters, sourceInfo } of pi.resources.tools) {
		if (isOwn(sourceInfo.path) || resolvesRenderers) await drawTool(drawer, name, parameters);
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
