import {
	DynamicBorder,
	type ExtensionContext,
	getSettingsListTheme,
	type Skill,
} from "@earendil-works/pi-coding-agent";
import { Container, matchesKey, SettingsList, Text, truncateToWidth } from "@earendil-works/pi-tui";
import { readChoices, setExcluded } from "./config.ts";
import { plain, warn } from "./messages.ts";

const VISIBLE_ROWS = 10;
const ENTER = "\r";

/** Opens the list and resolves when it closes. Each switch is saved at once. */
export function showList(ctx: ExtensionContext, skills: Skill[]): Promise<void> {
	const { excluded } = readChoices();
	const items = skills.map(({ name, description }) => ({
		id: name,
		label: plain(name),
		description: truncateToWidth(plain(description), 200),
		currentValue: excluded.has(name) ? "disabled" : "enabled",
		values: ["enabled", "disabled"],
	}));

	return ctx.ui.custom<void>((_tui, theme, keybindings, close) => {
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

		// The list's hint offers Space, but the list would add it to a filter, where no skill's name needs one.
		const space = keybindings.matches(ENTER, "tui.select.confirm") ? ENTER : " ";

		return Object.assign(frame, {
			capturesViewportInput: true,
			handleInput: (data: string) => list.handleInput(matchesKey(data, "space") ? space : data),
		});
	});
}
