import { defineObservedRule } from "../core/observed.ts";

/**
 * A renderer returns no component, or a component throws as it draws: Pi crashes. Or an entry's renderer throws, and
 * users see the error. When the renderer of a tool or a message throws, Pi draws its own plain row, so that is a warning.
 * Fix: return a component on every path. Any argument may be missing, and a failed call's `details` are `{}` or absent.
 */
export const rendererFailed = defineObservedRule({
	id: "renderer-failed",
	severity: "error",
	fix: "Return a component on every path, and allow for missing arguments and details.",
});
