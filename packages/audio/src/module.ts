import { defineModule, type ValuesOf } from "@melange/core";
import { type Engine, findCameraPosition } from "@melange/engine";
import { memory } from "@melange/native";
import { audioSettings, type Mixer } from "./portable/index.ts";
import type { XAudio2 } from "./xaudio2.ts";

export const audio = defineModule<Engine & { mixer: Mixer; speakers: XAudio2 }, ValuesOf<typeof audioSettings>>({
  name: "Audio",
  settings: audioSettings,
  start({ build, frames, mixer, scenes, speakers, settings, owned }) {
    owned.defer(() => speakers.close());
    owned.use(mixer.switchOn({ settings, camera: () => (build.known ? findCameraPosition(memory) : undefined) }));
    owned.use(frames.onUpdate.on(() => mixer.update()));
    owned.use(scenes.onMatchEnd.on(() => mixer.stopAll()));
  },
});
