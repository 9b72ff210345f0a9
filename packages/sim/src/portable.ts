// What needs no game, and loads on any system.
export * from "./api.ts";
export { MatchConsole } from "./match-console.ts";
export * from "./match-vm.ts";
export { rulesNamespace } from "./rules/api.ts";
export { levelNamespace } from "./scripts/level-namespace.ts";
export { coreNamespaces } from "./scripts/namespaces.ts";
export { sourceText } from "./scripts/source-text.ts";
export { clonesNamespace, weaponNamespace } from "./weapons/api.ts";
