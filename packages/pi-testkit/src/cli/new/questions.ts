import { isCancel, select, text } from "@clack/prompts";
import { folderProblem, isPackageName } from "./names.ts";
import { DEFAULT_TEMPLATE, type Template } from "./templates.ts";

const DEFAULT_FOLDER = "my-extension";

function answered<Value>(answer: Value | symbol): Value {
	if (isCancel(answer)) throw new Error("Cancelled. Nothing was created.");
	return answer as Value;
}

/** Enter alone takes `suggestion`. The question stays open while `problemWith` objects to the answer. */
async function askText(message: string, suggestion: string, problemWith: (answer: string) => string | undefined) {
	const validate = (typed: string | undefined) => problemWith(typed || suggestion);
	return answered<string>(await text({ message, placeholder: suggestion, defaultValue: suggestion, validate }));
}

export function askFolder(): Promise<string> {
	return askText("Which folder should the package go in?", DEFAULT_FOLDER, folderProblem);
}

export function askName(suggestion = ""): Promise<string> {
	return askText("What is the package's name on npm?", suggestion, (name) =>
		isPackageName(name) ? undefined : "Give a name such as my-tool or @me/my-tool.",
	);
}

export async function askTemplate(templates: Template[]): Promise<string> {
	const options = templates.map(({ name, manifest }) => ({ value: name, label: name, hint: manifest.description }));
	const message = "Which template do you want to start from?";
	return answered<string>(await select({ message, options, initialValue: DEFAULT_TEMPLATE }));
}
