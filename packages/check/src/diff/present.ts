/** A difference as the author is to see it: with secrets masked, and with its test and page if those were asked for. */
import { hash } from "node:crypto";
import { join, resolve } from "node:path";
import { distinct, phraseOf, printStep, printValue } from "@pi-testkit/explore";
import type { Difference as Found, Symptom } from "@pi-testkit/explore/compare";
import { createSourceMaps } from "../report/source-maps.ts";
import { loadingOf, writeTest } from "../report/tests.ts";
import { copyTrace } from "../report/traces.ts";
import type { Page } from "../running/types.ts";
import { excerptsOf } from "./excerpts.ts";
import type { Running } from "./running.ts";
import { printPin } from "./tests.ts";
import type { Difference, DiffOptions, DiffResult } from "./types.ts";

/** Of the things that differ after one step. */
const MAX_PARTS = 6;

export interface Presenting extends Pick<DiffOptions, "writeTests" | "writeTraces"> {
	readonly sides: readonly [before: Running, after: Running];
	readonly names: Pick<DiffResult, "before" | "after">;
	/** A folder for pages that are being made. */
	readonly drafts: string;
}

/** Each side masks the secrets that it knows, in the texts of both. */
async function maskAll({ input, isFatal }: Symptom, texts: string[], { sides }: Presenting) {
	let masked = texts;
	// A step that blocks Pi can't be run again, and has no text of the package's.
	for (const side of isFatal ? [] : sides) masked = await side.retell({ input, texts: masked });
	const byText = new Map(texts.map((text, at) => [text, masked[at] as string]));
	return <Text extends string | undefined>(text: Text): Text => (text && byText.get(text)) as Text;
}

export async function present({ symptoms, others }: Found, context: Presenting): Promise<Difference> {
	const { sides, names, drafts, writeTests, writeTraces } = context;
	const [first] = symptoms;
	const { subject } = sides[1];
	const { conditions, steps } = first.input;
	// Where one thing has taken the place of another, both are shown first.
	const [lacksBefore, lacksAfter] = [first.before[0] === undefined, first.after[0] === undefined];
	const opposite = symptoms.find(({ before, after }) => (lacksBefore && before[0]) || (lacksAfter && after[0]));
	const shown = [...new Set([first, opposite ?? first, ...symptoms])].slice(0, MAX_PARTS);
	const elsewhere = [...symptoms, ...others].filter(({ what }) => shown.every((one) => one.what !== what));
	const also = distinct(elsewhere, ({ what }) => what).map(({ what, step }) => `${what} ${phraseOf(step)}`);
	const texts = shown.flatMap(({ what, before, after }) => [what, ...before, ...after].flatMap((text) => text ?? []));
	const mask = await maskAll(first, distinct([...texts, ...also]), context);
	const parts = shown.map(({ what, before, after, edit }) => ({
		...{ what: mask(what), edit },
		...{ before: before.map(mask), after: after.map(mask) },
	}));
	const [contrast, ...more] = parts.map(({ what, edit, ...both }) => {
		const [before, after] = excerptsOf(both.before[0], both.after[0], edit);
		return { what, before, after };
	});
	const change = first.changes.findLast(({ isRemoval }) => !isRemoval) ?? first.changes.at(-1);
	// Code that is gone has no line in the author's file.
	const line = change?.isRemoval ? undefined : change?.line;
	const place = change && createSourceMaps(subject).toSource({ file: change.file, line });
	const difference: Difference = {
		...(contrast as NonNullable<typeof contrast>),
		...{ when: phraseOf(first.step), ...place, conditions, steps, code: steps.map(printStep) },
		...{ more, also: also.map(mask) },
	};

	const { what, when } = difference;
	const id = hash("sha256", JSON.stringify([subject.target.label, what, conditions, steps])).slice(0, 6);
	const name = `${what.replace(/\W+/g, " ").trim().replaceAll(" ", "-").slice(0, 40)}-${id}`;
	function pin(folder: string): string | undefined {
		const text = printPin(difference, parts, loadingOf(subject, subject.discovered.extensions, resolve(folder)));
		return text && writeTest(folder, name, text);
	}
	async function trace(folder: string): Promise<string> {
		const { origin, root, target } = subject;
		const findings = parts.map((part) => ({
			rule: "difference",
			severity: "warning" as const,
			message: `${part.what} differs ${when}.`,
			...{ file: place && resolve(origin ?? root, place.file), line: place?.line },
			conditions: Object.entries(conditions).map(([key, value]) => `${key}: ${printValue(value)}`),
			sides: { note: `− ${names.before}, + ${names.after}`, before: part.before[0], after: part.after[0] },
		}));
		const page: Page = { path: join(drafts, `${name}.html`), title: target.label, origin, findings };
		await sides[1].retell({ input: first.input, texts: [], page });
		return copyTrace(page.path, folder, name);
	}
	if (first.isFatal) return difference;
	return { ...difference, test: writeTests && pin(writeTests), trace: writeTraces && (await trace(writeTraces)) };
}
