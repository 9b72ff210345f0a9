// A plain `require`, so that pino is in the bundle but does not run until it is needed.
exports.loadPino = () => require("pino");
