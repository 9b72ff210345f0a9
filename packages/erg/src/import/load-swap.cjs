// Required, not imported, so that it loads only when it is needed, and then at once.
exports.loadSwap = () => require("./swap.ts");
