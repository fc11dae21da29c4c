import type { ContextWithSystemEvent } from "@earendil-works/pi-coding-agent";

type Messages = ContextWithSystemEvent["messages"];

/**
 * Pi records a changed list of skills in a later system message, and some models get every system message, the old
 * list included. This moves the latest list to the first message, and takes it out of the others.
 */
export function withOneSkillList(messages: Messages): Messages {
	const lists = messages.flatMap((message) => (message.role === "system" ? [message.sections?.skills] : []));
	// `null` is Pi's record that the list was removed.
	const latest = lists.findLast((list) => list !== undefined);

	return messages.flatMap((message, index): Messages => {
		if (message.role !== "system" || latest === undefined) return [message];
		const { skills, ...sections } = message.sections ?? {};
		if (index === 0) return [{ ...message, sections: latest ? { ...message.sections, skills: latest } : sections }];
		if (skills === undefined) return [message];

		const rest = [message.content, Object.keys(sections), message.toolsAdded, message.toolsRemoved];
		return rest.some((part) => part?.length) ? [{ ...message, sections }] : [];
	});
}
