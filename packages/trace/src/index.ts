/** Turns a timeline into one HTML page. It knows nothing of Pi: the harness says what each step shows. */

export { spansOf } from "./format/spans.ts";
export type { Hunk, Kind, Section, Step, Tone, Trace } from "./format/trace.ts";
export { diffOf } from "./write/diff.ts";
export { toHtml } from "./write/html.ts";
