import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { isReadOnly as isReadOnlyIn } from "../src/shell.ts";

const scratch = mkdtempSync(join(tmpdir(), "plan-gate-"));
const project = join(scratch, "my project").replaceAll("\\", "/");
for (const file of [".git/HEAD", "src/deep/a", "vendor/.git", "vendor/lib/a", "bare/HEAD", "../other/.git/HEAD"]) {
	mkdirSync(dirname(join(project, file)), { recursive: true });
	writeFileSync(join(project, file), "");
}
symlinkSync(join(project, "vendor/lib"), join(project, "src/link"), "junction");
afterAll(() => rmSync(scratch, { recursive: true }));

const isReadOnly = (line: string) => isReadOnlyIn(line, project);

const lines = (text: string) => text.trim().split(/\n\s*/);

test.for([
	...lines(String.raw`
		ls && cat a
		cd src; ls -la || pwd
		cat *.md 'my file' "日本語.txt" a\ b | head -n 20
		grep -rn 'rm -rf $(x) > y' . 2>/dev/null | sort -rn -k2 | uniq -c
		wc -l < a.txt 2>&1
		ls # ; rm a
		find . -name '*.ts' -not -path './node_modules/*' -mtime -2
		rg -n --glob='*.ts' "a|b" src/*.ts
		sed -n '10,$p' a.txt
		git --no-pager log --oneline -5 && git diff HEAD~1 --stat -- src
		git branch -a
		git -C src status
		git -C src -C deep --no-pager log -3
		cd src/deep && git log
		cd .. && ls
		git stash list --stat; git stash show -p
		git tag; git tag -l 'v*'; git branch --contains HEAD --sort=-committerdate
		git config --get user.name; git config user.name; git config --global --list
		git remote get-url origin; git worktree list; git reflog -5; git describe --tags
		git rev-list --count main..HEAD; git merge-base main HEAD
		test -f x && [ -d src -a ! -L src ] && echo yes
		node --version; npm -v; python3 -V; git --version; command -v node; date +%F
		find ~ ~/src -name \*.ts | rg '\.{1,2}' | jq "{a,b}"
	`),
	"ls\npwd",
	`cd "${project}" && git log`,
])("%s passes", (line) => {
	expect(isReadOnly(line)).toBe(true);
});

const ASKS = {
	"another program": lines(`
		ls && rm a
		cat a | tee b
		./ls
		l? a
		env rm a
		constructor
		printf -v PATH .
	`),
	"a redirection": lines(`
		ls > a
		ls 2>> a
		ls &> a
		ls >& a
		cat <> a
		> a
		ls > /dev/null*
		ls {PATH}> /dev/null
		cat < /dev/tcp/host.test/80
	`),
	"a substitution": [
		...lines(`
			ls $(rm a)
			ls "a $(rm a)"
			ls [$(touch)]
			cat <(rm a)
			cat < $(rm a)
			cat <<< $(rm a)
			echo $((a = 1))
			echo $[a = 1]
			find $OPTION
			find . $'-delete'
			find . {-delete,-print}
		`),
		"ls `rm a`",
		"cat <<END\n$(rm a)\nEND",
	],
	"an expansion that the parser takes for text": lines(`
		find . {a},-delete}
		find . {},-delete}
		uniq {"a"},b}
		cat < {/dev/tcp/host.test/80}/,}
		cd /dev; cat < ~+/tcp/host.test/80
	`),
	"an assignment": ["PATH=. ls", "PATH=.; ls", "export PATH=."],
	"a glob that can give an option": ["sort *", "find . ?delete", "rg a ''*", "git diff [-]*", "sort -k*", "uniq src/*"],
	"an option that writes or runs": lines(String.raw`
		find . -delete
		find . -de"le"te
		find . \-exec rm {} +
		find . -fprint a
		sort -o a a
		sort -ro a a
		sort --out=a a
		sort --compress-program=sh a
		uniq a b
		sed -i 1p a
		sed -n 1p a -i
		sed -n '1w b' a
		rg --pre sh a
		rg --hostname-bin=sh a
		git diff --output=a
		git log --ext-diff
		git grep -nOsh a
		git grep --=sh a
		git -c core.pager=sh log
		git branch new
		git branch -D old
		git checkout .
		git branch --sort --list new
		git branch new --list -D
		git tag v1
		git tag -d v1
		git stash
		git stash drop
		git stash list --output=a
		git config user.name Eve
		git config --unset user.name
		git config --get user.name --edit
		git config edit
		git reflog expire --all
		git remote remove origin
		git worktree prune
		git -C src commit
		git -C s* log
		git --git-dir=vendor/.git log
		test -v 'a[$(rm a)]'
		[ -v 'a[$(rm a)]' ]
		test *
		node --version a.js
		node -v -e 1
		python -v
		yarn --version
		command rm a
		date -s 2020-01-01
		date 01010000
	`),
	"git in another repository": [
		...lines(`
			cd vendor && git status
			cd vendor/lib; git status
			cd bare && git log
			cd src; cd link; git status
			cd src && git -C link status
			cd ven* && git status
			cd && git status
			cd - && git status
			cd -P vendor && git status
			cd ~ && git status
			cd absent; git -C vendor status
			git -C vendor status
			git -C src -C ../vendor status
			git -C src/link/.. status
			git -C ../other status
			git -C .. status
		`),
		`${Array.from({ length: 40 }, (_, index) => `cd a${index};`).join(" ")} git status`,
	],
	"other syntax": ["ls &", "ls() { rm a; }; ls", "(rm a)", "if ls; then rm a; fi", "coproc ls", "[[ -v a ]]"],
	"text that a parser could misread": ["ls )", "ls 'a", "ls &&", "ls\rrm a", "ls \0", 'ls "$\\\n(rm a)"'],
};

test.for(Object.entries(ASKS))("a line with %s asks", ([, samples]) => {
	expect(samples.filter(isReadOnly)).toEqual([]);
});

test("with CDPATH set, git after a relative cd asks", ({ onTestFinished }) => {
	vi.stubEnv("CDPATH", scratch);
	onTestFinished(() => void vi.unstubAllEnvs());

	expect(isReadOnly("cd other && git status")).toBe(false);
});
