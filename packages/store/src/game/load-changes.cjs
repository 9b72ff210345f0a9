// The bundler runs a required module only when it is asked for, and at once, which `import()` would not.
exports.loadChanges = () => require("../disk/changes.ts");
