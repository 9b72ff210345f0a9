// Nothing here needs the game.
export type { Content, ContentPart, Hold, ModMessage } from "./content/content.ts";
export type { ContentMod, ModIdentity } from "./content/identity.ts";
export { contentOf, type PeerContent } from "./content/keys.ts";
export { digestMod, digestMods } from "./content/mod-files.ts";
export { differences, type Fingerprint, formatFingerprint, parseFingerprint } from "./fingerprint.ts";
export { hashGameFiles } from "./hash-game-files.ts";
export { Lobby, type Matchmaking, maxValueBytes, type Published } from "./lobby.ts";
export type { PeerChannel, ReceivedPacket } from "./peer-channel.ts";
export type { MenuNotices } from "./peer-integrity.ts";
export type { Presence } from "./presence.ts";
