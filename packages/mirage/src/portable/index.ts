// The part of Mirage that needs no game.
export { Hud } from "./hud.ts";
export { type Notice, Notices } from "./notices.ts";
