import { patch } from "./patch.ts";

/** Uses one of Node's experimental features without its warning, which the test's author could do nothing about. */
export function withoutWarnings<T>(work: () => T): T {
	const undo = patch(process, "emitWarning", "silence", () => {});
	try {
		return work();
	} finally {
		undo();
	}
}
