/** What some tests need of the system, for the suites of every package. */
import { TestRunner } from "vitest";

export const isWindows = process.platform === "win32";
/** Wine sets this variable for each program that it runs. */
const isWine = isWindows && "WINECONFIGDIR" in process.env;

/** Each need, with the reason if this system doesn't meet it. */
const UNMET = {
	links: isWine && "Wine can't make links on disk.",
	"real fetch": isWine && "Under Wine, Node's fetch can't connect to any server.",
	"git and npm": isWine && "Neither git nor npm is installed under Wine.",
	"no bash": !isWine && "It needs a Windows without Git Bash, as under Wine.",
	"access times": isWine && "Wine doesn't set a file's time of access.",
	"POSIX paths": isWindows && "Windows drops `..` and a closing slash from a path before it looks at the disk.",
	"POSIX disk": isWindows && "A disk on Windows has no modes, and other limits on names.",
	"POSIX programs": isWindows && "It runs a POSIX shell, or programs that Windows lacks.",
	"POSIX variables": isWindows && "Windows finds the home and the temp folder by other variables.",
	signals: isWindows && "Windows has neither signals nor process groups.",
	"socket files": isWindows && "Node has no socket files on Windows.",
	Linux: process.platform !== "linux" && "It compares with what Linux does.",
};

export const lacks = (need: keyof typeof UNMET): boolean => Boolean(UNMET[need]);

/** Skips the running test, with the reason, on a system that lacks this. */
export function needs(need: keyof typeof UNMET): void {
	const reason = UNMET[need];
	if (reason) TestRunner.getCurrentTest()?.context.skip(reason);
}

/** Text with the separators of POSIX, for a path that may have those of Windows. */
export const slashed = (text: string) => (isWindows ? text.replaceAll("\\", "/") : text);
