import { defineObservedRule } from "./observed.ts";

export const lineTooWide = defineObservedRule({
	id: "line-too-wide",
	severity: "error",
	fix: "Cut each line with truncateToWidth(line, width), or wrap it with wrapTextWithAnsi. In its regular layout Pi crashes on a wider one.",
});
