import { type Config, createConfig } from "@pi-testkit/sdk";
import { type Static, Type } from "typebox";

const Schema = Type.Object({
	/** The names of the excluded skills, installed or not. */
	excluded: Type.Array(Type.String(), { default: [] }),
	/** Only `false` silences it. */
	summary: Type.Optional(Type.Unknown()),
});

export type Choices = Config<Static<typeof Schema>>;

/** The file of @cnife/pi-skills-injection has the same form. */
export const createChoices = (): Choices =>
	createConfig({ name: "skills-injection", formerName: "cnife-skills-injection", schema: Schema });

export function setExcluded(choices: Choices, name: string, exclude: boolean): Promise<void> {
	return choices.save(({ excluded }) => {
		const others = excluded.filter((other) => other !== name);
		return { excluded: exclude ? [...others, name].sort() : others };
	});
}
