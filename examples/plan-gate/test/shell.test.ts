import { expect, test } from "vitest";
import { isReadOnly } from "../src/shell.ts";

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
		find ~ ~/src -name \*.ts | rg '\.{1,2}' | jq "{a,b}"
	`),
	"ls\npwd",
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
		cd vendor && git status
	`),
	"other syntax": ["ls &", "ls() { rm a; }; ls", "(rm a)", "if ls; then rm a; fi", "coproc ls", "[[ -v a ]]"],
	"text that a parser could misread": ["ls )", "ls 'a", "ls &&", "ls\rrm a", "ls \0", 'ls "$\\\n(rm a)"'],
};

test.for(Object.entries(ASKS))("a line with %s asks", ([, samples]) => {
	expect(samples.filter(isReadOnly)).toEqual([]);
});
