// The part of Mirage that needs no game.
export { type Notice, Notices } from "./notices.ts";
