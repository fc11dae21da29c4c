import { once } from "node:events";
import fs from "node:fs";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { expect, test } from "vitest";
import { STORAGES, workspace } from "./support.ts";

const CASES = {
	"fs.createReadStream": (fd) => text(fs.createReadStream(null, { fd, start: 4 })),
	"new fs.ReadStream": (fd) => text(new fs.ReadStream("", { fd, highWaterMark: 2 })),
	"fs.createWriteStream": (fd) => pipeline(["a", "b"], fs.createWriteStream(null, { fd, flush: true })),
	"handle.createWriteStream": (handle) => pipeline(["a", "b"], handle.createWriteStream({ start: 2 })),
	"a stream that leaves it open": (fd) => text(fs.createReadStream("", { fd, autoClose: false, end: 2 })),
	"writes that are corked": async (handle) => {
		const stream = handle.createWriteStream();
		stream.cork();
		stream.write("a");
		await once(stream.end("b"), "close");
	},
	"closing it closes the stream": async (handle) => {
		const stream = handle.createReadStream();
		await Promise.all([once(stream, "close"), handle.close()]);
		return stream.destroyed;
	},
	"a stream on a closed one": async (handle) => {
		await handle.close();
		return text(handle.createReadStream());
	},
	readLines: (handle) => Array.fromAsync(handle.readLines()),
	readableWebStream: (handle) => text(handle.readableWebStream()),
	"writeFile from a stream": (handle) => handle.writeFile(fs.createReadStream(import.meta.filename, { end: 5 })),
};

test.each(Object.entries(CASES))("a FileHandle in memory is as on disk: %s", async (_, use) => {
	async function outcomeIn(storage) {
		const { at, read } = workspace(storage, { file: "one\ntwo\n" });
		const handle = await fs.promises.open(at("file"), "r+");
		const result = await use(handle).catch((error) => error.code ?? error);
		const isOpen = handle.fd >= 0;
		// Node waits for a stream with `autoClose: false` to be destroyed.
		void handle.close();
		return { result, isOpen, text: read("file") };
	}
	const [memory, disk] = await Promise.all(STORAGES.map(outcomeIn));
	expect(memory).toEqual(disk);
});
