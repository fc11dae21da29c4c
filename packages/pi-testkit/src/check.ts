export * from "@pi-testkit/check";
