/** The data of the custom entries of one type. */
export function saved({ entries }, customType: string) {
	return entries.filter((entry) => entry.customType === customType).map(({ data }) => data);
}

export function eventsOf({ events }, type: string) {
	return events.filter((event) => event.type === type);
}

/** What the user said in a request, message by message. */
export function userTexts({ messages }) {
	const asked = messages.filter(({ role }) => role === "user");
	return asked.map(({ content }) => content[0].text ?? content);
}

export function skillFile(name: string) {
	return `---\nname: ${name}\ndescription: All about ${name}\n---\nSteps for ${name}.\n`;
}
