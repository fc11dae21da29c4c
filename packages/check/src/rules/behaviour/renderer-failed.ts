import { defineObservedRule } from "./observed.ts";

export const rendererFailed = defineObservedRule({
	id: "renderer-failed",
	severity: "error",
	fix: "Return a component on every path, and allow for missing arguments and details.",
});
