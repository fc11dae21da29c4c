import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { slug } from "github-slugger";
import { expect, test } from "vitest";
import { PAGES, ROOT, SKILL, tokensOf } from "../src/pages.ts";

const ofType = (page, ...types) => tokensOf(page).filter(({ type }) => types.includes(type));
const links = (page) => ofType(page, "link", "image").map(({ href }) => href);

test.each(PAGES)("%s has no broken link", (page) => {
	const broken = links(page).filter((href) => {
		if (URL.canParse(href)) return false;
		const [path, anchor] = href.split("#");
		const target = path ? join(dirname(page), path) : page;
		if (!existsSync(join(ROOT, target))) return true;
		return anchor && !ofType(target, "heading").some(({ text }) => slug(text) === anchor);
	});
	expect(broken).toEqual([]);
});

test("the pages that the skill sends an agent to exist", () => {
	const named = ofType(SKILL, "codespan").flatMap(({ text }) => (/^[\w-]+\.md$/.test(text) ? join("docs", text) : []));

	expect(named).not.toEqual([]);
	expect(PAGES).toEqual(expect.arrayContaining(named));
});

test.each([...PAGES, SKILL])("%s has no sample that would go unchecked", (page) => {
	expect(ofType(page, "code").filter(({ lang }) => /^(typescript|javascript|[cm]?jsx?|tsx)$/.test(lang))).toEqual([]);
});

test("the README leads to the index, which lists every page", () => {
	const index = join("docs/README.md");
	const listed = links(index).map((href) => join("docs", href));

	expect(links("README.md")).toContain("docs/README.md");
	expect(["README.md", index, ...listed]).toEqual(expect.arrayContaining(PAGES));
});
