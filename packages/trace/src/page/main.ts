import { createUnpacker, type Packed } from "../format/packed.ts";
import { followAddress } from "./address.ts";
import { createDetails } from "./details.ts";
import { h } from "./dom.ts";
import { createHints, listenToKeys } from "./keys.ts";
import { createScreen } from "./screen.ts";
import { highlight } from "./search.ts";
import { createSplitter } from "./splitter.ts";
import { createState } from "./state.ts";
import { createTimeline } from "./timeline.ts";
import { createFilters, createHeader, createSearchBox, switchTheme } from "./toolbar.ts";

const trace: Packed = JSON.parse(document.getElementById("trace")?.textContent ?? "");
const unpack = createUnpacker(trace.cells);
const state = createState(trace.rows, unpack);
followAddress(state, trace.opensAt);

const main = h("main");
const markMatches = (): void => highlight(main, state.view.query);
const searchBox = createSearchBox(state);
const timeline = createTimeline(state, markMatches);
const tools = h("div", "tools", [searchBox, createFilters(trace, state)]);
const nav = h("nav", {}, [tools, timeline, createHints()]);
const panes = h("div", "panes", [createDetails(state, unpack, Boolean(trace.verdict)), ...createScreen(state, unpack)]);
main.append(nav, createSplitter(nav, "before", "the timeline"), panes);
document.title = `${trace.title} · pi-testkit trace`;
document.body.append(createHeader(trace, state), main);

state.subscribe(markMatches);
listenToKeys(state, timeline, { "/": () => searchBox.select(), t: switchTheme });
timeline.focus();
