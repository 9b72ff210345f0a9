// A plain `require`, so that pino does not load until it is needed.
exports.loadPino = () => require("pino");
