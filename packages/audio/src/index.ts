export { audio } from "./module.ts";
export * from "./portable/index.ts";
export { XAudio2 } from "./xaudio2.ts";
