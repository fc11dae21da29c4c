/** The promise of a call that the test made. It knows whether anything waits for it. */
export class Call<T> extends Promise<T> {
	#isAwaited = false;

	get isAwaited(): boolean {
		return this.#isAwaited;
	}

	/** What `then` returns is a plain promise. */
	static override get [Symbol.species](): PromiseConstructor {
		return Promise;
	}

	// biome-ignore lint/suspicious/noThenProperty: `await`, `catch` and `Promise.all` all come through here.
	override then<Value = T, Caught = never>(
		onValue?: ((value: T) => Value | PromiseLike<Value>) | null,
		onError?: ((reason: unknown) => Caught | PromiseLike<Caught>) | null,
	): Promise<Value | Caught> {
		this.#isAwaited = true;
		return super.then(onValue, onError);
	}
}
