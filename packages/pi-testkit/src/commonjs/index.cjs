// What `require("pi-testkit")` finds. Jest can't parse the ES module, and would fail before the kit could say why.
require("./check-runtime.cjs");

module.exports = require("./index.js");
