/** Keeps the step and the search in the address, so that they outlast a reload and go with a link. */
import type { State } from "./state.ts";

/** In milliseconds. Browsers refuse to change the address as fast as a held key repeats. */
const PAUSE = 100;

export function followAddress(state: State, opensAt: number): void {
	function read(): void {
		const given = new URLSearchParams(location.hash.slice(1));
		const step = Number(given.get("step")) - 1;
		state.update({ query: given.get("search") ?? "" });
		state.reveal(state.rows[step] ? step : opensAt);
	}

	let written = Number.NEGATIVE_INFINITY;
	let timer: ReturnType<typeof setTimeout> | undefined;
	function write(): void {
		clearTimeout(timer);
		const { selected, query } = state.view;
		// At the first step it says nothing, so that the next run's trace opens at its own failure.
		const fields =
			selected === opensAt && !query ? {} : { step: String(selected + 1), ...(query && { search: query }) };
		const hash = String(new URLSearchParams(fields as Record<string, string>));
		if (hash === location.hash.slice(1)) return;
		if (performance.now() - written < PAUSE) timer = setTimeout(write, PAUSE);
		else {
			history.replaceState(null, "", `#${hash}`);
			written = performance.now();
		}
	}

	read();
	addEventListener("hashchange", read);
	state.subscribe(write);
}
