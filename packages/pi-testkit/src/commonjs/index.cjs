// What `require("pi-testkit")` finds. Jest can't parse the ES module, and would fail before the kit could say why.
require("./check-runtime.cjs");

// A hook such as that of tsx would compile a second copy of the kit, to CommonJS. This goes past it, to Node's own loader.
const kit = new module.constructor(__filename);
kit._compile('export * from "./kit.js";', `${__dirname}/required.js`, "module");
module.exports = kit.exports;
