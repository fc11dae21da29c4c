import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { FakePi } from "pi-testkit";
import { explore } from "pi-testkit/explore";

/** An extension that only makes a helper, and the way to the one that its latest session has. */
export function holding<Helper>(create: (pi: ExtensionAPI) => Helper) {
	let helper: Helper;
	const extension = (pi: ExtensionAPI) => {
		helper = create(pi);
	};
	return { extensions: [extension], current: () => helper };
}

export const warnings = (pi: FakePi) =>
	pi.ui.notifications.filter(({ type }) => type === "warning").map(({ message }) => message);

export const EXPLORING = { timeout: 120_000 };

/** What a short search finds, but for notes. */
export async function findings(options: Parameters<typeof explore>[0]) {
	const result = await explore({ runs: 4, ...options });
	return result.findings.filter(({ severity }) => severity !== "note").map(({ message, code }) => ({ message, code }));
}
