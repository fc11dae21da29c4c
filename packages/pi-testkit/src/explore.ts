export {
	type ExploreFinding,
	type ExploreOptions,
	explore,
	observe,
	type ReproduceOptions,
	reproduce,
} from "@pi-testkit/explore/in-test";
