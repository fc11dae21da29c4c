/**
 * A process of its own, which starts a package as its first test will, and tells `init` what that test must script
 * and may expect. The package's code runs here, and what it prints or leaves running can't disturb the command.
 */
import { join } from "node:path";
import { type FakePi, type FakePiOptions, type FaultCode, type PiTestError, say } from "@pi-testkit/harness";
import {
	faultOf,
	inspectPi,
	installIsolation,
	isKitExtension,
	loadHost,
	programName,
} from "@pi-testkit/harness/internal";
import { getOneMessage, sendMessage } from "execa";

type Subject = Pick<FakePiOptions, "packages" | "extensions">;

/** The world of the first test. */
export interface Needs {
	/** Programs that it takes for not installed. */
	programs: string[];
	/** Addresses at which no server answers. */
	addresses: string[];
	disk: boolean;
}

export interface Trial extends Needs {
	/** The names of what the package gave Pi, by member of `pi.resources`. */
	names: Record<string, readonly string[]>;
	hasExtension: boolean;
	/** Whether a prompt reached the model, and got its answer. */
	answers: boolean;
	/** The faults that no script prevents. */
	faults: { code: FaultCode; message: string }[];
}

const KINDS = ["tools", "commands", "flags", "shortcuts", "events", "skills", "prompts", "themes"] as const;
/** Each round may get further, and need more. */
const MAX_ROUNDS = 4;

function namesIn({ resources }: FakePi): Trial["names"] {
	const isOwn = (one: object): boolean => Object(one).sourceInfo?.source !== "builtin";
	const namesOf = (list: readonly { name?: string }[]) => new Set(list.filter(isOwn).flatMap(({ name }) => name ?? []));
	const lists = KINDS.map((kind) => [kind, [...namesOf(resources[kind])]] as const);
	return Object.fromEntries(lists.filter(([, names]) => names.length > 0));
}

function needsAfter(errors: readonly PiTestError[], { programs, addresses, disk }: Needs): Needs {
	const faults = errors.flatMap((error) => faultOf(error) ?? []);
	const started = faults.flatMap((fault) =>
		fault.code === "process-unscripted" ? programName(fault.commandLine.trim().split(" ")[0] ?? "") : [],
	);
	const asked = faults.flatMap((fault) =>
		fault.code === "request-unscripted" && fault.attempt.kind === "request"
			? fault.attempt.url.replace(/\?.*/, "")
			: [],
	);
	return {
		programs: [...new Set([...programs, ...started])],
		addresses: [...new Set([...addresses, ...asked])],
		disk: disk || faults.some(({ code }) => code === "needs-disk"),
	};
}

async function tryOnce(subject: Subject, needs: Needs, prompts: boolean): Promise<[Trial, Needs]> {
	// With --no-install the project may have no Pi yet.
	const host = await loadHost(join(process.cwd(), "package.json")).catch(() => loadHost());
	const options: FakePiOptions = {
		...subject,
		storage: needs.disk ? "disk" : "memory",
		network: "closed",
		allowFaults: "all",
		setup({ processes, http }) {
			for (const program of needs.programs) processes.on(program, { missing: true });
			for (const address of needs.addresses) http.on(address, { refused: true });
		},
	};
	const { pi } = await inspectPi(host, options);
	const names = namesIn(pi);
	const hasExtension = !pi.agentSession.extensionRunner.getExtensionPaths().every(isKitExtension);
	const run = prompts ? await pi.prompt("Hello", [say("Hi.")]).catch(() => undefined) : undefined;
	await pi.dispose();
	const faults = pi.errors.map(({ code, message }) => ({ code, message }));
	return [{ ...needs, names, hasExtension, answers: run?.text === "Hi.", faults }, needsAfter(pi.errors, needs)];
}

async function settle(subject: Subject, needs: Needs, prompts: boolean, round = 1): Promise<Trial> {
	const [trial, next] = await tryOnce(subject, needs, prompts);
	const isSettled = JSON.stringify(next) === JSON.stringify(needs) || round === MAX_ROUNDS;
	return isSettled ? trial : settle(subject, next, prompts, round + 1);
}

installIsolation();
const subject = (await getOneMessage()) as Subject;
const none: Needs = { programs: [], addresses: [], disk: false };
try {
	const trial = await settle(subject, none, true);
	await sendMessage(trial.answers ? trial : await settle(subject, none, false));
} catch (error) {
	await sendMessage(String(Object(error).message ?? error));
}
process.exit();
