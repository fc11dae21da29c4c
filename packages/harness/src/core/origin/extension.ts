import { AsyncLocalStorage } from "node:async_hooks";
import { processWide } from "@pi-testkit/fs/internal";

const running = processWide("extension", () => new AsyncLocalStorage<string | undefined>());

/** The path of the extension whose handler, command or tool the calling code was started by. */
export function currentExtension(): string | undefined {
	return running.getStore();
}

/** Runs `work` as this extension's code. With `undefined` it is Pi's own, even if an extension led to it. */
export function runAsExtension<T>(path: string | undefined, work: () => T): T {
	return running.run(path, work);
}
