// What needs no game, and loads on any system.
export * from "./api.ts";
export * from "./match-vm.ts";
