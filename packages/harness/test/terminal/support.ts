import { loadHost } from "../../src/internal.ts";
import { start } from "../support.ts";

export const host = await loadHost();

export const lines = (...shown: string[]) => ({ render: () => shown, invalidate() {} });

/** A terminal with one extension, which `/go` runs. */
export function startWithCommand(handler, options = {}) {
	const extension = (api) => api.registerCommand("go", { handler: async (_args, ctx) => handler(ctx, api) });
	return start({ terminal: true, extensions: [extension], ...options });
}

/** Real time, which is what the screen must not depend on. */
export const delay = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
