import { promisify } from "node:util";
import { expect, test } from "vitest";
import { patch } from "../src/internal.ts";

class Greeter {
	name = "Pi";
	greet(word) {
		return `${word} ${this.name}`;
	}
}

const suffix = (text) => (real, args) => `${real(...args)}${text}`;

test("patches for different purposes stack, and one for the same purpose replaces the earlier", () => {
	const greeter = new Greeter();
	patch(greeter, "greet", "first", suffix("1"));
	patch(greeter, "greet", "second", suffix("2"));
	patch(greeter, "greet", "first", suffix("3"));
	expect(greeter.greet("Hi")).toBe("Hi Pi32");
});

test("patches are undone in any order", () => {
	const greeter = new Greeter();
	const undoFirst = patch(greeter, "greet", "first", suffix("1"));
	const undoSecond = patch(greeter, "greet", "second", suffix("2"));
	undoFirst();
	expect(greeter.greet("Hi")).toBe("Hi Pi2");
	undoSecond();
	expect(greeter.greet("Hi")).toBe("Hi Pi");
});

test("undoing the patch of an inherited method leaves no own property", () => {
	const greeter = new Greeter();
	patch(greeter, "greet", "only", suffix("1"))();
	expect(Object.hasOwn(greeter, "greet")).toBe(false);
});

test("promisify still knows a patched function", () => {
	const custom = async () => {};
	const owner = { run: Object.assign(() => {}, { [promisify.custom]: custom }) };
	patch(owner, "run", "only", suffix(""));
	expect(promisify(owner.run)).toBe(custom);
});

test("a missing method is an error", () => {
	expect(() => patch({}, "gone", "only", suffix(""))).toThrow("can't patch gone");
});

test("a class is patched where it is constructed, also as a base class", () => {
	const classes = { Greeter };
	patch(classes, "Greeter", "rename", (real, args) => Object.assign(real(...args), { name: "you" }));
	class Shouter extends classes.Greeter {}
	expect(new classes.Greeter().greet("Hi")).toBe("Hi you");
	expect([new Shouter() instanceof Shouter, new Shouter().name]).toEqual([true, "you"]);
});
