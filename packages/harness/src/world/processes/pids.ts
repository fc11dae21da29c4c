import { constants } from "node:os";
import { processWide } from "@pi-testkit/fs/internal";
import { errno } from "./errno.ts";

/** Far above any system's process ids, so that a fake one names no real process even where it gets out. */
const FIRST_PID = 1_000_000_001;

/** These don't end a program that has no handler for them. */
const SURVIVED = new Set(["SIGCHLD", "SIGCONT", "SIGSTOP", "SIGTSTP", "SIGTTIN", "SIGTTOU", "SIGURG", "SIGWINCH"]);

const table = processWide("pids", () => ({ next: FIRST_PID, living: new Map<number, (signal: string) => void>() }));

export function signalName(signal: number): string | undefined {
	return Object.entries(constants.signals).find(([, number]) => number === signal)?.[0];
}

export function takePid(onKill: (signal: string) => void = () => {}): number {
	table.living.set(table.next, onKill);
	return table.next++;
}

export function releasePid(pid: number): void {
	table.living.delete(pid);
}

/** A negative id names the process group. */
export function isFakePid(pid: number): boolean {
	return Math.abs(pid) >= FIRST_PID;
}

/** Answers as the system's `kill` does: 0, or an error number. */
export function signalFake(pid: number, signal: number): number {
	const kill = table.living.get(Math.abs(pid));
	if (!kill) return errno("ESRCH");
	const name = signalName(signal);
	if (name && !SURVIVED.has(name)) kill(name);
	return 0;
}
