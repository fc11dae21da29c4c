import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createUnpacker } from "@pi-testkit/trace/packed";
import { onTestFinished } from "vitest";

/** Saves an instance's trace, and reads it as the page does. */
export async function traceOf(pi) {
	const folder = mkdtempSync(join(tmpdir(), "trace-"));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	const path = join(folder, "new folder", "spür.html");
	await pi.saveTrace(path);
	const html = readFileSync(path, "utf8");
	const { rows, cells, opensAt } = JSON.parse(/id="trace">(.*?)<\/script>/s.exec(html)[1]);
	const unpack = createUnpacker(cells);
	const steps = rows.map((row) => ({ ...row, sections: unpack(row.sections), screen: unpack(row.screen) }));
	return { html, steps, opensAt, all: (label) => steps.filter((step) => step.label === label) };
}

export const sectionOf = (step, title) => step.sections.find((section) => section.title === title);

/** The added and removed lines of a diff. */
export const changedLines = ({ diff }) => diff.flatMap(({ lines }) => lines).filter((line) => line[0] !== " ");
