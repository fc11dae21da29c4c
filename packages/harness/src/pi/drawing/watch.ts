import type { Extension, MarkdownTransformer } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { Drawn } from "../../core/faults/fault.ts";
import { runAsExtension } from "../../core/origin/extension.ts";
import { placeOfFunction } from "../../core/origin/function.ts";
import { show } from "../../core/values/text.ts";
import type { ToolRenderers } from "../host/interactive-mode.ts";
import { type Drawing, isComponent } from "./index.ts";

/** Comes between Pi and what extensions draw, since Pi swallows a renderer's error and clips a wide line. */
export interface RenderWatcher {
	/** The renderers that a tool has, watched. */
	tool(name: string, renderers: ToolRenderers, extension: string): ToolRenderers;
	/** The same extension for Pi to run, with the renderers that it registers apart from tools watched. */
	extension(extension: Extension): Extension;
}

type Renderer = (...args: never[]) => Component | undefined;

interface Slot<R extends Renderer> {
	drawn: Drawn;
	extension: string;
	/** Whether Pi takes `undefined` for an answer. */
	optional?: boolean;
	/** Whether the model is still writing the arguments. */
	isStreaming?(...args: Parameters<R>): boolean;
}

const watched = new WeakSet<object>();

/** Whether this renderer is an extension's. */
export const isWatched = (render: object | undefined): boolean => watched.has(Object(render));

export function createRenderWatcher(drawing: Drawing): RenderWatcher {
	function renderer<R extends Renderer>(render: R, { drawn, extension, optional, isStreaming }: Slot<R>): R {
		if (isWatched(render)) return render;
		const checked = (...args: Parameters<R>): Component | undefined => {
			let returned: { value: unknown } | undefined;
			try {
				const built = runAsExtension(extension, () => render(...args));
				if (isComponent(built)) return drawing.watch(built, drawn, extension, render);
				if (optional && !built) return undefined;
				returned = { value: built };
				throw new TypeError(`it returned ${show(built)} where Pi needs a component, such as new Text("", 0, 0).`);
			} catch (cause) {
				const whileStreaming = isStreaming?.(...args);
				drawing.report({
					code: "renderer-failed",
					problem: "build",
					drawn,
					whileStreaming,
					returned,
					place: returned && placeOfFunction(render),
					cause,
					extension,
				});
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
				drawn: { kind: "renderCall", name },
				extension,
				isStreaming: (_args, _theme, context) => context?.isPartial && !context.argsComplete,
			}),
		renderResult: renderResult && renderer(renderResult, { drawn: { kind: "renderResult", name }, extension }),
	});

	function byType<R extends Renderer>(
		kind: "message" | "entry",
		extension: string,
		renderers = new Map<string, R>(),
	): Map<string, R> {
		const slot = (name: string): Slot<R> => ({ drawn: { kind, name }, extension, optional: true });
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
					drawing.report({ code: "renderer-failed", problem: "build", drawn: { kind: "markdown" }, cause, extension });
					throw cause;
				}
			};
		// Pi 1.3 keeps the bare function.
		if (typeof registered === "function") return watch(registered);
		return registered && { ...registered, transformer: watch(registered.transformer) };
	}

	return {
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
