import { defineModule, type ValuesOf } from "@melange/core";
import { type Engine, findCameraPosition } from "@melange/engine";
import { memory } from "@melange/native";
import { audioSettings, type Mixer } from "./portable/index.ts";
import type { XAudio2 } from "./xaudio2.ts";

interface Needs extends Engine {
  readonly mixer: Mixer;
  readonly speakers: XAudio2;
  /** Where sounds are heard from while a mod overrides the camera. */
  listener?(): readonly [x: number, y: number, z: number] | undefined;
}

export const audio = defineModule<Needs, ValuesOf<typeof audioSettings>>({
  name: "Audio",
  settings: audioSettings,
  start({ build, frames, listener, mixer, scenes, speakers, settings, owned }) {
    owned.defer(() => speakers.close());
    owned.use(
      mixer.switchOn({
        settings,
        camera: () => listener?.() ?? (build.known ? findCameraPosition(memory) : undefined),
      }),
    );
    owned.use(frames.onUpdate.on(() => mixer.update()));
    owned.use(scenes.onMatchEnd.on(() => mixer.stopAll()));
  },
});
