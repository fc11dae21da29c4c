import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";

/** A factory, a module whose default export is one, or a path or file URL for Pi's loader. */
export type ExtensionSource = ExtensionFactory | { readonly default: ExtensionFactory } | string | URL;

export type FlagValues = Readonly<Record<string, boolean | string>>;
