import { defineObservedRule } from "./observed.ts";

/**
 * A renderer returns no component, or a component throws as it draws: Pi crashes. Or a renderer throws, and Pi drops it
 * for its own plain row. A throw is a warning where it comes only with partial arguments, text that doesn't parse (as a
 * URL or JSON, say), an aborted call or an empty result.
 * Fix: return a component on every path. Any argument may be missing, and a failed call's `details` are `{}` or absent.
 */
export const rendererFailed = defineObservedRule({
	id: "renderer-failed",
	severity: "error",
	fix: "Return a component on every path, and allow for missing arguments and details.",
});
