import type { Logger } from "@melange/core";
import type { Thumper } from "@melange/thumper";
import type { Places } from "./disk/places.ts";
import type { Runner } from "./jobs/names.ts";
import type { StoreSettings } from "./settings.ts";

/** What the Store needs of the program that it runs in. */
export interface StoreOptions {
  readonly places: Places;
  readonly settings: StoreSettings;
  readonly thumper: Thumper;
  readonly jobs: Runner;
  readonly log: Logger;
  /** Such as "1077". Undefined if the game is not a build that we know. */
  readonly gameBuild: string | undefined;
  /** Why nothing may change just now, as a sentence; else empty. */
  gate(): string;
  openUrl(url: string): Promise<void> | void;
  /** Only in the game. */
  readonly running?: {
    /** Resolves once mods that were taken out of use have let go of their files, and saved their data. */
    released(): Promise<void>;
    /** `Melange.ini` may have been changed by the worker. */
    settingsChanged(): void;
  };
}
