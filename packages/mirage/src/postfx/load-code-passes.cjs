// A plain `require`: a mod's import cannot wait, and this should not run before a mod asks for it.
exports.loadCodePasses = () => require("./portable/code-passes.ts");
