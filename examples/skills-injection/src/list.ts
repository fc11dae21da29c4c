import {
	DynamicBorder,
	type ExtensionContext,
	getSettingsListTheme,
	type Skill,
} from "@earendil-works/pi-coding-agent";
import { Container, SettingsList, Text, truncateToWidth } from "@earendil-works/pi-tui";
import { readExcluded, setExcluded } from "./config.ts";
import { plain, warn } from "./messages.ts";

const VISIBLE_ROWS = 10;

/** Opens the list and resolves when it closes. Each switch is saved at once. */
export function showList(ctx: ExtensionContext, skills: Skill[]): Promise<void> {
	const excluded = readExcluded();
	const items = skills.map(({ name, description }) => ({
		id: name,
		label: plain(name),
		description: truncateToWidth(plain(description), 200),
		currentValue: excluded.has(name) ? "disabled" : "enabled",
		values: ["enabled", "disabled"],
	}));

	return ctx.ui.custom<void>((_tui, theme, _keybindings, close) => {
		function save(name: string, value: string): void {
			try {
				setExcluded(name, value === "disabled");
			} catch (error) {
				list.updateValue(name, value === "disabled" ? "enabled" : "disabled");
				warn(ctx, (error as Error).message);
			}
		}

		const list = new SettingsList(items, VISIBLE_ROWS, getSettingsListTheme(), save, close, { enableSearch: true });
		const border = new DynamicBorder((line) => theme.fg("border", line));
		const title = new Text(theme.fg("accent", theme.bold("Skills in the system prompt")), 1, 0);
		const frame = new Container();
		for (const child of [border, title, list, border]) frame.addChild(child);

		return Object.assign(frame, {
			capturesViewportInput: true,
			handleInput: (data: string) => list.handleInput(data),
		});
	});
}
