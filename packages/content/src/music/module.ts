import { existsSync } from "node:fs";
import { join } from "node:path";
import { defineCommand, defineModule, removeIfPossible } from "@melange/core";
import type { JobName } from "@melange/core/jobs";
import { requireKnownBuild } from "@melange/engine";
import { host } from "@melange/native";
import { MenuBuilder } from "../menu-builder.ts";
import { type ModFile, nameOfFile } from "../mod-file.ts";
import { type ContentNeeds, filesOf, inCache } from "../needs.ts";
import { Reporter } from "../reporter.ts";
import type { BuiltMusic, MusicOrder } from "./job.ts";
import { Redirect } from "./redirect.ts";

const job: JobName<MusicOrder, BuiltMusic> = { name: "buildMusicBank" };
const nothing: BuiltMusic = { tracks: [], skipped: [] };

const describe = ({ dir: _, ...track }: ModFile): object => track;

export const music = defineModule<ContentNeeds>({
  name: "Music",
  doc: "Plays the music of mods in sudden death.",
  start({ build, commands, frames, jobs, overlay, scenes, thumper, log, owned }) {
    requireKnownBuild(build);
    const original = join(host.gameFolder, "Data", "Audio", "PC", "muSuddenDeath.fsb");
    const bank = inCache("music", "suddenDeath.fsb");
    const redirect = new Redirect(bank);
    const reporter = new Reporter("Music", log, overlay);
    let tracks: ModFile[] = [];
    let current = nothing;

    function use(built: BuiltMusic, failures?: string[]): void {
      current = built;
      redirect.switch(built.tracks.length > 0);
      reporter.report(built.skipped, failures);
      if (built.tracks.length === 0) {
        if (existsSync(bank)) removeIfPossible(bank);
        return;
      }
      const names = built.tracks.map(nameOfFile);
      log.info(`The next sudden death plays ${names.join(", ")}.`, { tracks: built.tracks.map(describe) });
    }

    const builder = new MenuBuilder(frames, {
      inMenus: () => !scenes.inMatch,
      build: async (signal) =>
        tracks.length > 0
          ? jobs.run(job, { original, bank, tracks, lastFirst: current.tracks[0] }, { signal })
          : nothing,
      use,
      fail: (reason) => use(nothing, [`The game keeps its own music, because ${reason}.`]),
    });

    function followMods(): void {
      tracks = filesOf(thumper, "music");
      // At once, so that not even a match that starts now plays a mod that is off.
      if (current.tracks.some(({ mod }) => !tracks.some((track) => track.mod === mod))) redirect.switch(false);
      if (tracks.length > 0 || builder.busy) builder.request();
      else use(nothing);
    }

    owned.use(builder);
    owned.defer(() => redirect.switch(false));
    owned.use(frames.onNextUpdate(followMods));
    owned.use(thumper.onChange.on(followMods));
    owned.use(scenes.onMatchEnd.on(() => tracks.length > 0 && builder.request()));
    const state = defineCommand({
      name: "music.state",
      summary: "The tracks of the next sudden death, in order, and those that are skipped.",
      run: () => ({ ...current, tracks: current.tracks.map(describe), busy: builder.busy, hooked: redirect.hooked }),
    });
    owned.use(commands.register(state));
  },
});
