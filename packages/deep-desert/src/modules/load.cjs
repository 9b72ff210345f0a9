// A plain `require`: a mod's import cannot wait, and none of these should run before a mod asks for it.
exports.load = {
  bus: () => require("./bus.ts"),
  diagnostics: () => require("./diagnostics.ts"),
  gl: () => require("./gl.ts"),
  host: () => require("../portable/host-module.ts"),
  levels: () => require("./levels.ts"),
  mods: () => require("./mods.ts"),
  native: () => require("../native-module.ts"),
  sim: () => require("./sim.ts"),
  state: () => require("./state.ts"),
};
