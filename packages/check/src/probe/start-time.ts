import type { Incident } from "./observer.ts";

const SLOW_MS = 2000;

export interface StartTimer {
	measure<T>(start: () => Promise<T>): Promise<T>;
	judge(): Incident[];
}

/**
 * Times Pi's starts so that a busy machine doesn't make a package look slow. Time spent waiting counts in any start.
 * Time spent computing counts only if every start but the first, which compiles the package, is slow.
 */
export function createStartTimer(): StartTimer {
	const starts: { idle: number; active: number }[] = [];
	return {
		async measure(start) {
			const before = performance.eventLoopUtilization();
			const started = await start();
			starts.push(performance.eventLoopUtilization(before));
			return started;
		},
		judge() {
			const warm = starts.slice(1).map(({ idle, active }) => idle + active);
			const stall = Math.max(...starts.map(({ idle }) => idle), warm.length > 1 ? Math.min(...warm) : 0);
			if (stall < SLOW_MS) return [];
			const message = `It holds up Pi's start for about ${Math.round(stall / 1000)} s.`;
			return [{ rule: "start-slow", subject: "start", message, apiCall: { methods: ["on"], name: "session_start" } }];
		},
	};
}
