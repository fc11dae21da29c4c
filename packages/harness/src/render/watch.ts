import type { Extension, MarkdownTransformer, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { runAsExtension } from "../extensions/names.ts";
import { messageOf, show } from "../faults/wording.ts";
import type { Draw, DrawingFaults } from "./draw.ts";
import { wrapMethod } from "./wrap-method.ts";

export type ToolRenderers = Pick<ToolDefinition, "renderCall" | "renderResult" | "renderShell">;

/** Comes between Pi and what extensions draw, since Pi swallows a renderer's error and clips a wide line. */
export interface RenderWatcher {
	/** Makes `component` report its faults whenever it is drawn. It stays the same object, unless it is frozen. */
	component<T extends Component>(component: T, what: string, extension: string | undefined): T;
	/** The renderers that a tool has, watched. */
	tool(name: string, renderers: ToolRenderers, extension: string): ToolRenderers;
	/** The same extension for Pi to run, with the renderers that it registers apart from tools watched. */
	extension(extension: Extension): Extension;
}

type Renderer = (...args: never[]) => Component | undefined;

interface Slot<R extends Renderer> {
	what: string;
	extension: string;
	/** Whether Pi takes `undefined` for an answer. */
	optional?: boolean;
	hint?(...args: Parameters<R>): string;
}

export const isComponent = (value: unknown): value is Component => typeof Object(value).render === "function";

const STREAMING =
	"\nPi also calls it while the model is still writing the arguments, so any of them may be missing. " +
	"context.argsComplete says when they are all there.";

export function createRenderWatcher(draw: Draw, faults: DrawingFaults): RenderWatcher {
	const watched = new WeakSet<object>();

	const component: RenderWatcher["component"] = (target, what, extension) => {
		const own = Object.isExtensible(target) ? target : (Object.create(target) as typeof target);
		wrapMethod(own, "render", (render) => (width) => draw({ render }, width, what, extension) as string[]);
		return own;
	};

	function renderer<R extends Renderer>(render: R, { what, extension, optional, hint }: Slot<R>): R {
		if (watched.has(render)) return render;
		const checked = (...args: Parameters<R>): Component | undefined => {
			try {
				const built = runAsExtension(extension, () => render(...args));
				if (isComponent(built)) return component(built, what, extension);
				if (optional && !built) return undefined;
				throw new TypeError(`it returned ${show(built)} where Pi needs a component, such as new Text("", 0, 0).`);
			} catch (cause) {
				const message = `The ${what} failed: ${messageOf(cause)}${hint?.(...args) ?? ""}`;
				faults.report(what, "renderer-failed", message, { cause, extension });
				// Pi then draws what it has in place of a renderer.
				throw cause;
			}
		};
		watched.add(checked);
		return checked as Renderer as R;
	}

	const tool: RenderWatcher["tool"] = (name, { renderCall, renderResult, renderShell }, extension) => ({
		renderShell,
		renderCall:
			renderCall &&
			renderer(renderCall, {
				what: `renderCall of ${name}`,
				extension,
				hint: (_args, _theme, context) => (context?.isPartial && !context.argsComplete ? STREAMING : ""),
			}),
		renderResult: renderResult && renderer(renderResult, { what: `renderResult of ${name}`, extension }),
	});

	function byType<R extends Renderer>(
		kind: string,
		extension: string,
		renderers = new Map<string, R>(),
	): Map<string, R> {
		const slot = (type: string): Slot<R> => ({ what: `${kind} renderer of ${show(type)}`, extension, optional: true });
		return new Map([...renderers].map(([type, render]) => [type, renderer(render, slot(type))]));
	}

	function resolvers({ path, toolRenderers = [] }: Extension): Extension["toolRenderers"] {
		return toolRenderers.map((resolve) => (name, next) => {
			const found = resolve(name, next);
			return found && tool(name, found, path);
		});
	}

	function transformer({ path: extension, markdownTransformer }: Extension): unknown {
		const registered = markdownTransformer as MarkdownTransformer | { transformer: MarkdownTransformer } | undefined;
		const watch =
			(transform: MarkdownTransformer): MarkdownTransformer =>
			(...args) => {
				try {
					return runAsExtension(extension, () => transform(...args));
				} catch (cause) {
					const what = "Markdown transformer";
					faults.report(what, "renderer-failed", `The ${what} failed: ${messageOf(cause)}`, { cause, extension });
					throw cause;
				}
			};
		// Pi 1.3 keeps the bare function.
		if (typeof registered === "function") return watch(registered);
		return registered && { ...registered, transformer: watch(registered.transformer) };
	}

	return {
		component,
		tool,
		extension: (extension) =>
			new Proxy(extension, {
				get(_, name) {
					if (name === "messageRenderers") return byType("message", extension.path, extension.messageRenderers);
					if (name === "entryRenderers") return byType("entry", extension.path, extension.entryRenderers);
					if (name === "markdownTransformer") return transformer(extension);
					return name === "toolRenderers" ? resolvers(extension) : Reflect.get(extension, name);
				},
			}),
	};
}
