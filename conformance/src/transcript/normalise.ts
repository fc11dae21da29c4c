import type { Data, Transcript } from "./types.ts";

const ID = /(?<![0-9a-z])[0-9a-f]{8}(?:(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})?(?![0-9a-z])/g;
const TIME = /\d{4}-\d\d-\d\dT\d\d[:-]\d\d[:-]\d\d[.-]\d{3}Z|(?<=Wall time )[\d.]+/g;

/** Rebuilds JSON data from the leaves up. */
export function mapData(value: unknown, change: (value: unknown, key: string) => unknown, key = ""): unknown {
	if (Array.isArray(value)) return value.map((item) => mapData(item, change, key));
	if (typeof value !== "object" || value === null) return change(value, key);
	const members = Object.entries(value).map(([name, member]) => [change(name, ""), mapData(member, change, name)]);
	return change(Object.fromEntries(members) as Data, key);
}

/** Replaces ids, times and the home's path. Ids are numbered as they appear, so what points where still counts. */
export function normalise(transcript: Transcript, home: string): Transcript {
	const ids = new Map<string, string>();
	function numbered(id: string): string {
		if (!ids.has(id)) ids.set(id, `<id ${ids.size + 1}>`);
		return ids.get(id) as string;
	}
	// Pi names the folder of a project's sessions after the project's path.
	const homeAsName = home.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-");

	return mapData(JSON.parse(JSON.stringify(transcript)), (value, key) => {
		if (key === "timestamp" || key === "wall_time_seconds") return `<${typeof value} time>`;
		// Even whether a message has one depends on the clock.
		if (key === "durationMs") return undefined;
		if (typeof value !== "string") return value;
		return value
			.replaceAll(home, "<home>")
			.replaceAll(homeAsName, "<home>")
			.replace(TIME, "<time>")
			.replace(ID, numbered);
	}) as Transcript;
}
