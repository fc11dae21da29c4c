import {
	DynamicBorder,
	type ExtensionContext,
	getSettingsListTheme,
	type Skill,
} from "@earendil-works/pi-coding-agent";
import { Container, matchesKey, SettingsList, Text, truncateToWidth } from "@earendil-works/pi-tui";
import { type Choices, setExcluded } from "./config.ts";
import { plain } from "./skills.ts";

const VISIBLE_ROWS = 10;
const ENTER = "\r";

/** Opens the list and resolves when it closes. Each switch is saved at once. */
export function showList(ctx: ExtensionContext, choices: Choices, skills: Skill[]): Promise<void> {
	const { excluded } = choices.readOrThrow(ctx);
	const items = skills.map(({ name, description }) => ({
		id: name,
		label: plain(name),
		description: truncateToWidth(plain(description), 200),
		currentValue: excluded.includes(name) ? "disabled" : "enabled",
		values: ["enabled", "disabled"],
	}));

	return ctx.ui.custom<void>((tui, theme, keybindings, close) => {
		async function save(name: string, value: string): Promise<void> {
			try {
				await setExcluded(choices, name, value === "disabled");
			} catch (error) {
				list.updateValue(name, value === "disabled" ? "enabled" : "disabled");
				ctx.ui.notify((error as Error).message, "warning");
				tui.requestRender();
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
