/** Removes old checkpoints, and the vaults of projects that nobody works on any more. */
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { createStore, type SessionScope } from "@pi-testkit/sdk";
import { Type } from "typebox";
import { type Project, vaultGit, vaultsFolder } from "./git.ts";

const DAY_MS = 86_400_000;

/** Each vault, by the name of its folder. The days are such as 2027-01-31. */
const Vaults = Type.Record(
	Type.String({ pattern: "^[0-9a-f]{16}$" }),
	Type.Object({ project: Type.String(), usedOn: Type.String(), tidiedOn: Type.String() }),
	{ additionalProperties: false },
);

const vaults = () => createStore({ path: join(vaultsFolder(), "vaults.json"), schema: Vaults, initial: {} });
const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export async function markUsed({ root, vault }: Project): Promise<void> {
	const [name, today] = [basename(vault), dayOf(Date.now())];
	await vaults().update((all) => ({ ...all, [name]: { tidiedOn: today, ...all[name], project: root, usedOn: today } }));
}

export async function expire(scope: SessionScope, keepDays: number): Promise<void> {
	const [today, oldest] = [dayOf(Date.now()), Date.now() - keepDays * DAY_MS];

	for (const [name, { tidiedOn }] of Object.entries(vaults().read())) {
		if (tidiedOn === today) continue;
		// Of several Pis, the one that writes today's date does the work.
		let isOurs = false;
		const { [name]: entry } = await vaults().update((all) => {
			isOurs = all[name] !== undefined && all[name].tidiedOn !== today;
			return all[name] ? { ...all, [name]: { ...all[name], tidiedOn: today } } : all;
		});
		if (!isOurs || !entry) continue;

		const vault = join(vaultsFolder(), name);
		if (entry.usedOn < dayOf(oldest) || !existsSync(vault)) {
			await rm(vault, { recursive: true, force: true });
			await vaults().update(({ [name]: _removed, ...others }) => others);
			continue;
		}
		const git = vaultGit(scope, vault, { cwd: vault });
		const refs = (await git(["for-each-ref", "--format=%(refname)"])).split("\n");
		const old = refs.filter((ref) => Number.parseInt(basename(ref), 10) < oldest);
		await git(["update-ref", "--stdin"], { input: old.map((ref) => `delete ${ref}\n`).join("") });
		// Not "now": another Pi may be in the middle of a snapshot.
		await git(["gc", "--quiet", "--prune=1.day.ago"]);
	}
}
