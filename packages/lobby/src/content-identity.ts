import { defineModule } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import { type Build, type Frames, isMatchOnline } from "@melange/engine";
import { memory } from "@melange/native";
import { type ActiveMods, locate, type Mod } from "@melange/thumper";
import { ContentIdentity, type ContentMod } from "./portable/content/identity.ts";
import { digestMods, type Lobby } from "./portable/index.ts";

interface Needs {
  readonly lobby: Lobby;
  readonly thumper: ActiveMods;
  readonly build: Build;
  readonly frames: Frames;
  readonly jobs: Jobs;
}

/** A mod that has Deep Desert can change the match too. */
function contentMods(mods: readonly Mod[]): ContentMod[] {
  return mods
    .filter(({ kind, deepDesert }) => kind === "content" || deepDesert.granted)
    .map((mod) => {
      const { entry, assets } = mod.manifest;
      const places = ["spice.json", entry.sim, assets.root, "sim"].flatMap((path) => (path && locate(mod, path)) || []);
      return { id: mod.id, version: mod.version, dir: mod.dir, places };
    });
}

export const contentIdentity = defineModule<Needs>({
  name: "ContentIdentity",
  start({ lobby, thumper, build, frames, jobs, log, owned }) {
    const { content } = lobby;
    const identity = new ContentIdentity({
      content,
      log,
      mods: () => contentMods(thumper.active),
      digestInWorker: (mods) => jobs.run(digestMods, mods),
    });
    content.identity = identity;
    owned.defer(() => {
      content.identity = undefined;
    });
    content.isOffline = () => lobby.id === undefined && build.known && !isMatchOnline(memory);
    const refresh = (): void => void identity.refresh();
    const firstFrame = owned.use(
      frames.onUpdate.on(() => {
        firstFrame[Symbol.dispose]();
        refresh();
      }),
    );
    owned.use(lobby.onEnter.on(refresh));
    owned.use(
      thumper.onChange.on(() => {
        if (identity.isKnown) content.onChange.emit();
        else refresh();
      }),
    );
  },
});
