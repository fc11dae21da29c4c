/** Makes `Date`, `performance.now` and the like tell an instance's code the time of its clock. */
import { createScopeSlot, patch, runOutsideScope, setFileClock } from "@pi-testkit/fs/internal";
import type { Clock } from "../../core/clock.ts";
import type { Core, Fake, FakeDefinition } from "../../core/index.ts";
import { nextTurn } from "../../core/timing.ts";

/** Gives a reading in milliseconds. `start` is what that reading was when a stopped clock began. */
type Reader = (real: () => number, start?: number) => number;

const instances = createScopeSlot<{ clock: Clock; read: Reader }>("time");

/** How long the process seems to have been up when a stopped clock begins. */
const UPTIME = 1000;
/** Code that reads the time more often than this in one turn of the event loop is waiting for it in a loop. */
const BUSY_READS = 1000;

function createReader(clock: Clock): Reader {
	const { stoppedAt } = clock;
	// Outside the scope, since a spy may lie between two patches, and only one must add the time.
	if (stoppedAt === undefined) return (real) => runOutsideScope(real) + clock.advanced;
	let reads = 0;
	return (_, start = stoppedAt) => {
		if (reads++ === 0) void runOutsideScope(nextTurn).then(() => (reads = 0));
		if (reads > BUSY_READS) clock.block(1);
		return start + clock.advanced;
	};
}

/** Patches a function for only those instances whose time isn't the real one. */
function patchReading<Real>(owner: object, name: string, tell: (read: Reader, real: Real, args: unknown[]) => unknown) {
	patch(owner, name, "time", (real, args) => {
		const { clock, read } = instances.current() ?? {};
		const isOwnTime = clock && (clock.advanced > 0 || clock.stoppedAt !== undefined);
		return read && isOwnTime ? tell(read, real as Real, args) : real(...args);
	});
}

function hrtime(read: Reader, real: () => [number, number], [earlier]: unknown[]): [number, number] {
	const inMilliseconds = ([seconds, nanoseconds]: [number, number]): number => seconds * 1e3 + nanoseconds / 1e6;
	const now = read(() => inMilliseconds(real()), UPTIME);
	const elapsed = Math.max(0, now - (earlier ? inMilliseconds(earlier as [number, number]) : 0));
	return [Math.floor(elapsed / 1e3), Math.floor((elapsed % 1e3) * 1e6)];
}

/** Code often keeps these functions, as in `{ now = Date.now }`, so they are patched before any clock has moved. */
function install(): void {
	type Now = () => number;
	patchReading<Now>(Date, "now", (read, real) => Math.floor(read(real)));
	patchReading<Now>(performance, "now", (read, real) => read(real, UPTIME));
	patchReading<Now>(process, "uptime", (read, real) => read(() => real() * 1e3, UPTIME) / 1e3);
	patchReading(process, "hrtime", hrtime);
	patchReading<() => bigint>(process.hrtime, "bigint", (read, real) =>
		BigInt(Math.round(read(() => Number(real()) / 1e6, UPTIME) * 1e6)),
	);
}

/** For `new Date()`. It puts a proxy in place of the class, so it is left until an instance needs it. */
function patchDate(): void {
	const isOwnConstructor = Date.prototype.constructor === Date;
	patchReading<(...args: unknown[]) => unknown>(globalThis, "Date", (_, real, args) =>
		args.length > 0 ? real(...args) : real(Date.now()),
	);
	if (isOwnConstructor) Date.prototype.constructor = Date;
}

function create({ scope, clock }: Core): Fake {
	const read = createReader(clock);
	instances.set(scope, { clock, read });
	function leaveRealTime(): void {
		patchDate();
		setFileClock(scope.fs, (real) => (clock.stoppedAt ?? real()) + clock.advanced);
	}
	clock.onMove(leaveRealTime);
	if (clock.stoppedAt !== undefined) leaveRealTime();
	return { leave: clock.leave, dispose: clock.dispose };
}

export const time: FakeDefinition<Fake, unknown> = { install, create };
