// A plain `require`: a match cannot wait for an import, and none of this should run at the game's start.
exports.loadMatch = () => require("./scripts/running-match.ts");
