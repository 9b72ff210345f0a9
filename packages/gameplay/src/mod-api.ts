// `wum.game` and `wum.input`. The game is passed in, so they load on any system.
export { ControlsView, inputNamespace } from "./controls/input-namespace.ts";
export { type GameView, gameNamespace } from "./game-state/game-namespace.ts";
export { LandRays } from "./game-state/land-rays.ts";
