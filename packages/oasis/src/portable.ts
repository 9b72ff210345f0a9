// Nothing here needs the game.
export { gameMutexName } from "./game-mutex-name.ts";
export { capturesRoute, type Route, Site } from "./site.ts";
export { webNamespace } from "./wum/namespace.ts";
