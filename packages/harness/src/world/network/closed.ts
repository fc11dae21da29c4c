import type { RequestController } from "@mswjs/interceptors";
import { createScopeSlot } from "@pi-testkit/fs/internal";
import type { Address } from "./address.ts";

/** What the patches on Node know of an instance whose network is closed. */
export interface ClosedNetwork {
	/** Makes sure that the request which is about to be made comes to `serve`. */
	expectRequest(): void;
	/** Whether a connection that isn't an HTTP client's may be made. If not, that is a fault. */
	mayConnect(address: Address): boolean;
	/** Who answers a look-up of this name. If nobody does, that is a fault. */
	resolverOf(host: string): "real" | "script" | undefined;
	/** Resolves to whether it has dealt with a request. */
	serve(request: Request, controller: Pick<RequestController, "respondWith" | "errorWith">): Promise<boolean>;
	/** The client's error for a request that nobody has answered, unless it may go out. That is a fault too. */
	refusalOf(request: Request): Error | undefined;
}

/** An instance whose network is open has none, and the patches leave its calls alone. */
export const closedNetworks = createScopeSlot<ClosedNetwork>("network");
