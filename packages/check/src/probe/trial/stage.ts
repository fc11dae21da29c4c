import { stripVTControlCharacters } from "node:util";
import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { FakeModel } from "@pi-testkit/harness";
import { describeDrawn, type Inspector } from "@pi-testkit/harness/internal";
import type { View } from "../core/oracle.ts";
import type { Conditions } from "../core/scenario.ts";
import { type Clock, createClock } from "./clock.ts";
import { createModel, type Model } from "./model.ts";
import { createRecorder, type Recorder } from "./recorder.ts";
import { createScreens, type Screens } from "./screens.ts";
import { modeOf, type Subject } from "./subject.ts";

const WIDTHS = [200, 120, 80, 57, 40];
/** A split pane, or a phone. */
const NARROW = 32;
/** In one step. An extension that asks until it gets an answer would otherwise block the process. */
const MAX_DIALOGS = 30;

/** All that the explorer puts around one instance. */
export interface Stage {
	readonly inspector: Inspector;
	readonly clock: Clock;
	readonly recorder: Recorder;
	readonly screens: Screens;
	readonly model: Model;
	readonly widths: readonly number[];
	/** Whether a person takes the steps. Otherwise Pi quits as soon as a prompt is answered. */
	readonly hasUser: boolean;
	/** Whether a dialog keeps coming back in this step. */
	isAsking(): boolean;
	wrapUi(base: ExtensionUIContext, scripted: ExtensionUIContext): ExtensionUIContext;
	/** The components that are on the screen. */
	view(): View;
}

export interface StageOptions {
	subject: Subject;
	conditions: Conditions;
	inspector: Inspector;
	/** Known once the instance's `setup` runs. */
	model(): FakeModel;
}

export function createStage({ subject, conditions, inspector, model }: StageOptions): Stage {
	const { host, locator, isExploring } = subject;
	const clock = createClock(inspector);
	const recorder = createRecorder(inspector, subject, conditions);
	const widths = isExploring ? [...WIDTHS, NARROW] : WIDTHS;
	const screens = createScreens({
		host,
		inspector,
		recorder,
		widths,
		placeOf: locator.placeOf,
		takeKeys() {
			const { modifiers, screens: opened } = recorder.outcome;
			return opened.length > 1 ? [] : modifiers.flatMap((one) => (one.type === "pressInNextScreen" ? one.value : []));
		},
	});

	let dialogs = { of: 0, count: 0 };
	const isAsking = (): boolean => dialogs.of === recorder.history.length && dialogs.count > MAX_DIALOGS;
	function counted<Args extends unknown[], Answer>(open: (...args: Args) => Promise<Answer>): typeof open {
		return (...args) => {
			const of = recorder.history.length;
			dialogs = { of, count: dialogs.of === of ? dialogs.count + 1 : 1 };
			return isAsking() ? new Promise(() => {}) : open(...args);
		};
	}

	return {
		inspector,
		clock,
		recorder,
		screens,
		widths,
		isAsking,
		hasUser: ["tui", "rpc"].includes(modeOf(subject, conditions)),
		model: createModel(model, clock, recorder),
		wrapUi(base, scripted) {
			const ui = screens.adapt(base, scripted);
			const { select, confirm, input, editor, custom } = ui;
			return {
				...ui,
				select: counted(select),
				confirm: counted(confirm),
				input: counted(input),
				editor: counted(editor),
				custom: counted(custom as never),
			};
		},
		view() {
			const entries = inspector.shown().map(({ component, drawn, extension }) => {
				const lines = inspector.draw(component, 200, drawn, extension);
				return [describeDrawn(drawn), stripVTControlCharacters(lines.join("\n"))];
			});
			return Object.fromEntries(entries);
		},
	};
}
