/** What a trial teaches about a package. */

import { stripVTControlCharacters } from "node:util";
import type { FakePi, UiCall } from "@pi-testkit/harness";
import { faultOf } from "@pi-testkit/harness/internal";
import type { Knowledge, Use } from "../core/knowledge.ts";
import { entriesOf, type Outcome } from "../core/oracle.ts";
import { WIDE_TEXT } from "../core/samples.ts";
import type { Conditions, Step } from "../core/scenario.ts";

const MAX_OPTIONS = 12;
const LONG_WAIT_MS = 5000;

/** Notes what the package has registered by now. */
export function learnRegistrations(known: Knowledge, pi: FakePi, isOwn: (extension: string) => boolean): void {
	const { resourceLoader, modelRuntime } = pi.agentSession;
	const accepted = pi.resources.shortcuts.map(({ name }) => name);
	for (const { path, tools, commands, flags, shortcuts, handlers } of resourceLoader.getExtensions().extensions) {
		if (!isOwn(path)) continue;
		for (const [name, { definition }] of tools) {
			const { parameters, execute, exposure } = definition;
			const isDeferred = exposure === "deferred" || exposure === "codemode";
			if (typeof execute === "function" && exposure !== "hidden") known.tools.set(name, { parameters, isDeferred });
		}
		for (const name of commands.keys()) known.commands.set(name, known.commands.get(name) ?? []);
		for (const [name, { type }] of flags) known.flags.set(name, type);
		for (const key of shortcuts.keys()) if (accepted.includes(key)) known.shortcuts.add(key);
		for (const event of handlers.keys()) known.events.add(event);
	}
	const registered = modelRuntime.getRegisteredProviderIds().filter((id) => id !== pi.agentSession.model?.provider);
	if (known.models.size > 0 && registered.every((id) => known.providers.has(id))) return;
	for (const id of registered) known.providers.add(id);
	for (const { provider, id } of modelRuntime.getModels()) known.models.set(provider, `${provider}/${id}`);
}

function answersTo({ method, args }: UiCall): Step[] {
	const answer = (value: string | boolean): Step => ({ type: "answer", kind: method as "select", value });
	if (method === "confirm") return [answer(true)];
	if (method !== "select") return [answer("1"), answer(WIDE_TEXT)];
	const options = Array.isArray(args[1]) ? args[1].slice(0, MAX_OPTIONS) : [];
	return options.map((option) => answer(stripVTControlCharacters(String(option))));
}

function targetOf({ step }: Outcome): string {
	if (step.type === "command") return `command ${step.line.split(" ")[0]}`;
	if (step.type === "prompt") return step.script ? "tool run" : "prompt";
	return `${step.type} ${"name" in step ? step.name : "key" in step ? step.key : ""}`;
}

function useOf(outcome: Outcome, before: Outcome | undefined, conditions: Conditions): Use {
	const { step, modifiers, lookups, activeTools } = outcome;
	const dialogs = entriesOf(outcome, "ui").filter(({ call }) => /^(select|confirm|input|editor)$/.test(call.method));
	const unanswered = dialogs[modifiers.filter(({ type }) => type === "answer").length];
	const activation = before?.step.type === "activateTool" ? [before.step] : [];
	const stateOf = ({ view, activeTools: tools }: Outcome): string => JSON.stringify([view, tools]);
	return {
		steps: step.type === "start" ? [] : [...activation, ...modifiers, step as Step],
		target: targetOf(outcome),
		conditions,
		startsPrograms: outcome.programs.length > 0,
		callsServers: outcome.hosts.length > 0,
		takesTime: outcome.milliseconds > LONG_WAIT_MS,
		startsRun: entriesOf(outcome, "event").some(({ event }) => event.type === "agent_start"),
		opensScreen: outcome.screens.length > 0,
		changesState: before !== undefined && stateOf(before) !== stateOf(outcome),
		savesEntry: outcome.savesEntry,
		hasDetails: outcome.results.some(({ details }) => Object.keys(details ?? {}).length > 0),
		activates: activeTools.filter((name) => before && !before.activeTools.includes(name)),
		answers: unanswered ? answersTo(unanswered.call) : [],
		reads: lookups.map(({ path }) => path),
		misses: lookups.filter(({ exists }) => !exists).map(({ path }) => path),
		writes: [...outcome.written.keys()],
	};
}

export function learnFrom(known: Knowledge, history: readonly Outcome[], conditions: Conditions): void {
	for (const [index, outcome] of history.entries()) {
		const { step, calls, results } = outcome;
		for (const { callback } of calls) if ("name" in callback) known.reached.add(`${callback.kind} ${callback.name}`);
		for (const { toolName, isError } of results) if (!isError) known.succeeded.add(toolName);
		if (step.type === "start") known.startTimes.push(outcome.computing);
		for (const { error } of Object.keys(conditions).length === 0 ? entriesOf(outcome, "fault") : [])
			if (error.code === "load-failed") known.unloadable.add(faultOf(error)?.extension);
		if (step.type === "completions") known.commands.set(step.text.slice(1, -1), outcome.completions);
		if (step.type === "quit" || outcome.modifiers.some(({ type }) => /^(interruptNext|doNextInOtherPi)$/.test(type)))
			continue;
		const use = useOf(outcome, history[index - 1], conditions);
		// The same steps may do more in another state, and are then a use of their own.
		const key = JSON.stringify({
			...use,
			conditions: undefined,
			reads: undefined,
			misses: use.misses.length,
			writes: use.writes.length,
		});
		if (!known.uses.has(key)) known.uses.set(key, use);
	}
}
