import { type Config, createConfig } from "@pi-testkit/sdk";
import { type Static, Type } from "typebox";

const Schema = Type.Object({
	enabled: Type.Boolean({ default: true }),
	exclude: Type.Array(Type.String(), { default: [] }),
	maxFileMegabytes: Type.Number({ exclusiveMinimum: 0, default: 10 }),
	timeoutSeconds: Type.Number({ minimum: 1, maximum: 3600, default: 30 }),
	keepDays: Type.Integer({ minimum: 1, maximum: 3650, default: 14 }),
});

export type Settings = Static<typeof Schema>;

export function createSettings(): Config<Settings> {
	return createConfig({ name: "checkpoints", schema: Schema, projectKeys: ["exclude"] });
}
