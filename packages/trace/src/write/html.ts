import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import type { Packed } from "../format/packed.ts";
import type { Trace } from "../format/trace.ts";
import { bundle } from "./bundle.ts";
import { createPacker, type Mask } from "./pack.ts";

const MAX_SUMMARY = 240;
/** A colour code in a string that was quoted as JSON, or as a console does it. */
const QUOTED_COLOUR = /\\(u001b|x1B)\[[\d;]*m/g;

function packTrace({ title, subtitle, verdict, steps, opensAt }: Trace, mask: Mask): Packed {
	const { cells, pack } = createPacker(mask);
	// Masked first, since what is left of a secret that was cut may no longer look like one.
	const oneLine = (text: string): string =>
		mask(stripVTControlCharacters(text).replace(QUOTED_COLOUR, ""))
			.slice(0, MAX_SUMMARY)
			.replace(/\s+/g, " ")
			.toWellFormed();
	const rows = steps.map((step) => ({
		...step,
		label: oneLine(step.label),
		summary: oneLine(step.summary),
		sections: pack(step.sections),
		screen: step.screen && pack(step.screen),
	}));
	return { title: oneLine(title), subtitle: oneLine(subtitle), verdict, opensAt, rows, cells };
}

/** The page. All of the trace's text is in one block of JSON, and reaches the screen only as text. */
export function toHtml(trace: Trace, mask: Mask = (text) => text): string {
	const { script, style } = bundle;
	const json = JSON.stringify(packTrace(trace, mask)).replaceAll("<", "\\u003c");
	const allow = (code: string): string => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
	return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src ${allow(script)}; style-src ${allow(style)}">
<title>pi-testkit trace</title>
<style>${style}</style>
</head>
<body>
<noscript>This trace needs JavaScript. Save the file, and open it in a browser.</noscript>
<script type="application/json" id="trace">${json}</script>
<script>${script}</script>
</body>
</html>
`;
}
