export {
	type ExploreFinding,
	type ExploreOptions,
	explore,
	type ReproduceOptions,
	reproduce,
} from "@pi-testkit/check/explore";
