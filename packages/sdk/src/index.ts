export { type BranchState, type BranchStateOptions, createBranchState } from "./branch-state.ts";
export { type Changes, type Config, type ConfigOptions, createConfig } from "./config.ts";
export { type PickOptions, pick } from "./pick.ts";
export {
	createSessionScope,
	type ExecOptions,
	type ExecResult,
	type Job,
	type SessionScope,
	type SpawnOptions,
} from "./session-scope.ts";
export { createStore, type Store, type StoreOptions } from "./store.ts";
export { registerSubcommands, type Subcommand, type SubcommandsOptions } from "./subcommands.ts";
