import { constants } from "node:os";
import { processWide } from "@pi-testkit/fs/internal";
import { errno } from "./errors.ts";

/** Far above any system's process ids, so that a fake one names no real process even where it gets out. */
const FIRST_PID = 1_000_000_001;

/** These don't end a program that has no handler for them. */
const SURVIVED = new Set(["SIGCHLD", "SIGCONT", "SIGSTOP", "SIGTSTP", "SIGTTIN", "SIGTTOU", "SIGURG", "SIGWINCH"]);

interface Living {
	onKill(signal: string): void;
	leadsGroup: boolean;
}

const table = processWide("pids", () => ({ next: FIRST_PID, living: new Map<number, Living>() }));

export function signalName(signal: number): string | undefined {
	return Object.entries(constants.signals).find(([, number]) => number === signal)?.[0];
}

/** @param leadsGroup Only a detached child has a process group of its own. */
export function takePid(onKill: Living["onKill"] = () => {}, leadsGroup = false): number {
	table.living.set(table.next, { onKill, leadsGroup });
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
	const target = table.living.get(Math.abs(pid));
	if (!target || (pid < 0 && !target.leadsGroup)) return errno("ESRCH");
	const name = signalName(signal);
	if (name && !SURVIVED.has(name)) target.onKill(name);
	return 0;
}
