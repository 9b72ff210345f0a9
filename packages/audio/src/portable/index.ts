export { audioNamespace } from "./audio-namespace.ts";
export { audioSettings, Mixer, type Playing } from "./mixer.ts";
export type { Clip, Speakers, Voice, VoiceOptions } from "./speakers.ts";
export { readWav, type Sound } from "./wav.ts";
