export declare const load: {
  bus(): typeof import("./bus.ts");
  diagnostics(): typeof import("./diagnostics.ts");
  gl(): typeof import("./gl.ts");
  host(): typeof import("../portable/host-module.ts");
  levels(): typeof import("./levels.ts");
  mods(): typeof import("./mods.ts");
  native(): typeof import("../native-module.ts");
  sim(): typeof import("./sim.ts");
  state(): typeof import("./state.ts");
};
