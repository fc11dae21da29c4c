/** Secrets are known by the form of their names, so that a provider that Pi adds is covered too. */
const SECRETS = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|O?AUTH)(_|$)/;

/** Which account, project or region a provider is to use. */
const CLOUDS = /^(ANTHROPIC|AWS|AZURE|CLOUDFLARE|CLOUDSDK|GCLOUD|GOOGLE|OPENAI)_/;

/** Pi's own, and those that lead a program to the developer's folders, repository or editor. */
const PLACES = /^(PI|XDG|GIT)_|^(AI_AGENT|EDITOR|VISUAL|INIT_CWD|OLDPWD)$/;

/** What Pi tells the terminal's make, colours and size by. */
const TERMINALS =
	/^(ALACRITTY|GHOSTTY|ITERM|KITTY|MOSH|ORCA|SSH|TERM|TERMINAL|TERMUX|TMUX|WARP|WAYLAND|WEZTERM|WSL|WT|ZELLIJ)(_|$)/;
const DISPLAYS = /^(COLORFGBG|COLORTERM|COLUMNS|DISPLAY|FORCE_COLOR|LINES|NO_COLOR|STY|WSLENV)$/;

const HIDDEN = new RegExp([SECRETS, CLOUDS, PLACES, TERMINALS, DISPLAYS].map(({ source }) => source).join("|"), "i");

/** Whether this variable of the real environment is kept from Pi and the extension. */
export function isHidden(name: string): boolean {
	return HIDDEN.test(name);
}
