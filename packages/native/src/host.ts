import { bridge } from "./bridge.ts";

/** What the loader found. */
export interface Host {
  /** Holds the exe. */
  readonly gameFolder: string;
  /** Holds `Melange.ini` and the `Melange` folder: the game folder, or its `scripts` or `plugins`. */
  readonly homeFolder: string;
  readonly documentsFolder: string;
  /** `Melange.log`, unless no folder takes it. */
  readonly logFile: string | undefined;
  readonly gameThread: number;
  /** Of `Host` in host_api.h, for native code. */
  readonly address: number;
}

export const host: Host = {
  gameFolder: bridge.gameFolder,
  homeFolder: bridge.homeFolder,
  documentsFolder: bridge.documentsFolder,
  logFile: bridge.logFile || undefined,
  gameThread: bridge.gameThread,
  address: bridge.hostAddress,
};
