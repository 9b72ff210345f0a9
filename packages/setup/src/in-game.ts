// The little of setup that runs inside the game.
import { join } from "node:path";
import { defineModule, describeError, disposable, type Signal, version } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import { gameSettings, updateSettings } from "./settings.ts";
import { checkJobName } from "./updates/job-name.ts";

/** About ten seconds in, when the game has loaded. */
const checkFrame = 600;

interface UpdateNeeds {
  readonly jobs: Jobs;
  readonly frames: { readonly onUpdate: Pick<Signal<[frame: number]>, "on"> };
  readonly menuNotices: { show(notice: { title: string; message: string; kind: "info" }): Disposable };
  readonly documentsFolder: string;
}

export const update = defineModule<UpdateNeeds, { Feed: string; CheckInGame: boolean }>({
  name: "Update",
  settings: updateSettings,
  start({ settings: { Feed, CheckInGame }, jobs, frames, menuNotices, documentsFolder, log, owned }) {
    if (!Feed || !CheckInGame) return;
    const announce = (latest: string | null): void => {
      if (!latest || owned.disposed) return;
      const [title, message] = [`Melange ${latest} is out`, "Open Melange.exe after the game to install it."];
      log.info(`${title}. ${message}`);
      const notice = owned.use(menuNotices.show({ title, message, kind: "info" }));
      const timer = setTimeout(() => notice[Symbol.dispose](), 30_000).unref();
      owned.use(disposable(() => clearTimeout(timer)));
    };
    const waiting = frames.onUpdate.on((frame) => {
      if (frame < checkFrame) return;
      waiting[Symbol.dispose]();
      const stateFile = join(documentsFolder, "Melange", "update-check.json");
      jobs.run(checkJobName, { feed: Feed, current: version, stateFile }).then(announce, (error: unknown) => {
        log.info(`Updates could not be looked for: ${describeError(error)}.`);
      });
    });
    owned.use(waiting);
  },
});

export const gameMemory = defineModule<{ largeAddressAware: boolean }, { LargeAddressAware: boolean }>({
  name: "GameMemory",
  settings: gameSettings,
  start({ settings, largeAddressAware, log }) {
    if (largeAddressAware) log.info("The game is in 4 GB mode.");
    else if (settings.LargeAddressAware) {
      log.warn("4 GB mode is on in Melange.ini, but not in the exe. Start the game from Melange.exe once to apply it.");
    }
  },
});
