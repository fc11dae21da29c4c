export { type ExploreFinding, type ExploreOptions, explore, reproduce } from "@pi-testkit/check/explore";
