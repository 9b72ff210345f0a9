// Nothing here needs the game.
export type { Content, ContentPart, Hold, ModMessage } from "./content.ts";
export { differences, type Fingerprint, formatFingerprint, parseFingerprint } from "./fingerprint.ts";
export { hashGameFiles } from "./hash-game-files.ts";
export { Lobby, type Matchmaking, maxValueBytes, type Published } from "./lobby.ts";
export type { Presence } from "./presence.ts";
