/** `/name sub args`, with completion and help. */
import { stripVTControlCharacters } from "node:util";
import type { ExtensionAPI, ExtensionCommandContext, ExtensionContext } from "@earendil-works/pi-coding-agent";

export interface Subcommand {
	description: string;
	/** What follows the word, as the help shows it: `<name>` is required, and `[name]` optional. Default: nothing. */
	args?: string;
	/** The arguments to offer. Those that don't start with what is typed are left out. */
	complete?(ctx: ExtensionContext, typed: string): string[] | Promise<string[]>;
	/** `args` is the rest of the line, trimmed. To refuse, throw an `Error`: its message is shown as a warning. */
	run(ctx: ExtensionCommandContext, args: string): unknown;
}

export interface SubcommandsOptions {
	description: string;
	subcommands: Record<string, Subcommand>;
	/** What the command does with no word after it. Default: it shows the help. */
	run?(ctx: ExtensionCommandContext): unknown;
}

interface Completion {
	value: string;
	label: string;
	description?: string;
}

export function registerSubcommands(pi: ExtensionAPI, name: string, options: SubcommandsOptions): void {
	const { description, subcommands } = options;
	const words = Object.entries(subcommands);
	const find = (typed: string) => words.find(([word]) => word.toLowerCase() === typed.toLowerCase());
	const usage = (word: string, { args }: Subcommand): string => `/${name} ${word}${args ? ` ${args}` : ""}`;

	function help(): string {
		const width = Math.max(...words.map(([word, subcommand]) => usage(word, subcommand).length));
		const lines = words.map(
			([word, subcommand]) => `${usage(word, subcommand).padEnd(width)}  ${subcommand.description}`,
		);
		return [description, ...lines].join("\n");
	}

	async function run(line: string, ctx: ExtensionCommandContext): Promise<unknown> {
		const [typed, args] = split(line.trim());
		if (!typed && options.run) return options.run(ctx);
		const found = find(typed);
		if (!found) {
			if (/^(|help|--help|-h)$/i.test(typed)) return tell(ctx, help(), "info");
			throw new Error(`/${name} has no "${typed}".\n${help()}`);
		}
		const [word, subcommand] = found;
		if (args ? !subcommand.args : needsArgs(subcommand)) throw new Error(`Usage: ${usage(word, subcommand)}`);
		return subcommand.run(ctx, args ?? "");
	}

	async function complete(line: string, ctx: ExtensionContext | undefined): Promise<Completion[]> {
		const [typed, args] = split(line.trimStart());
		// While a completion is on offer, Enter accepts it and doesn't run the command. So a whole word gets none.
		if (args === undefined) {
			const whole = find(typed);
			if (whole && !needsArgs(whole[1])) return [];
			return (whole ? [whole] : words.filter(([word]) => word.toLowerCase().startsWith(typed.toLowerCase()))).map(
				([word, subcommand]) => ({
					value: needsArgs(subcommand) ? `${word} ` : word,
					label: word,
					description: subcommand.description,
				}),
			);
		}
		const offered = (ctx && (await find(typed)?.[1].complete?.(ctx, args))) ?? [];
		if (offered.includes(args.trimEnd())) return [];
		return offered
			.filter((one) => one.startsWith(args) && !/\p{Cc}/u.test(one))
			.map((one) => ({ value: `${typed} ${one}`, label: one }));
	}

	// Pi gives completions no ctx.
	let session: ExtensionContext | undefined;
	pi.on("session_start", (_event, ctx) => {
		session = ctx;
	});

	pi.registerCommand(name, {
		description,
		// Running the command says what is wrong.
		getArgumentCompletions: (line) => complete(line, session).catch(() => []),
		async handler(line, ctx) {
			try {
				await run(line, ctx);
			} catch (error) {
				// A bug goes on to Pi, which reports it with its stack.
				if (!(error instanceof Error) || error instanceof TypeError || error instanceof ReferenceError) throw error;
				tell(ctx, error.message, "warning");
			}
		},
	});
}

const needsArgs = ({ args }: Subcommand): boolean => args?.startsWith("<") === true;

/** The first word, and the rest if a space follows it. */
function split(line: string): [string, string | undefined] {
	const [word = "", rest] = line.split(/\s+(.*)/s);
	return [word, rest];
}

function tell(ctx: ExtensionContext, message: string, type: "info" | "warning"): void {
	const text = stripVTControlCharacters(message).replace(/[^\P{Cc}\n]/gu, " ");
	// The print and JSON modes drop notifications.
	if (ctx.hasUI) ctx.ui.notify(text, type);
	else console.error(text);
}
