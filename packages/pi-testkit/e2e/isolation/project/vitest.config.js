export default {
	test: {
		include: ["*.spec.js"],
		maxWorkers: 1,
		testTimeout: 100_000,
		setupFiles: process.env.REGISTER ? [process.env.REGISTER] : [],
		// As for an installed kit, which Node imports itself.
		server: { deps: { external: [/pi-testkit\/dist\//] } },
	},
};
