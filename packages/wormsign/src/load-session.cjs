// A plain `require`, so that this part is not evaluated at start-up, and yet is there for a match's first tick.
exports.loadSession = () => require("./session.ts");
