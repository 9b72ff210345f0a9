import type { Size } from "./methods.ts";

/** What setup needs from the desktop that Melange.exe runs on. */
export interface Shell {
  /** Shows a folder picker. Gives nothing if the player cancels. */
  browse(start: string | undefined): Promise<string | undefined>;
  /** Starts this program again as administrator and ends this one. Throws a `CommandError` if the player declines. */
  elevate(args: readonly string[]): Promise<void>;
  /** Starts `exe`, which is the updated Melange.exe, and ends this one once the current call is answered. */
  restart(exe: string): void;
  open(url: string): void | Promise<void>;
  /** False if no process has that name. It touches no file. */
  mayBeRunning?(exeName: string): boolean;
  /** The primary monitor's size, and its display modes. */
  monitor(): { size: Size; modes: readonly Size[] } | undefined;
}
