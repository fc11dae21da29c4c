import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";

/** A factory, or a path or file URL for Pi's loader. */
export type ExtensionSource = ExtensionFactory | string | URL;

export type FlagValues = Readonly<Record<string, boolean | string>>;
