export {
	type ExploreFinding,
	type ExploreOptions,
	explore,
	type ReproduceOptions,
	reproduce,
} from "@pi-testkit/explore/in-test";
