import { execFileSync } from "node:child_process";

/** Makes `folder` a repository, with one commit of all that isn't ignored. */
export function commit(folder) {
	const git = (...args) =>
		execFileSync(
			"git",
			["-c", "user.name=Test", "-c", "user.email=test@git.test", "-c", "commit.gpgsign=false", ...args],
			{
				cwd: folder,
				stdio: "ignore",
			},
		);
	git("init");
	git("add", "--all");
	git("commit", "--message", "Start");
	return folder;
}
