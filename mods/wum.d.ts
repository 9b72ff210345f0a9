// For editors. Written by test/mod-types.test.ts from the declarations of the functions.
// biome-ignore-all format: generated
// biome-ignore-all lint/suspicious/noExplicitAny: payloads have no declared shape

/** Writes to the mod's log. */
declare const console: Record<"debug" | "log" | "info" | "warn" | "error", (...values: unknown[]) => void>;

declare const wum: {
  /** The mod itself. */
  readonly mod: {
    /** Its id. */
    id: string;
    /** The name that players see. */
    name: string;
    /** Its version. */
    version: string;
    /** Its folder. */
    dir: string;
    /** What the mod puts here goes to the next version's `onReload`. */
    keep: Record<string, any>;
    /** Set it to a function, and after a reload it is given the previous version's `keep`. */
    onReload: ((keep: Record<string, any>) => void) | undefined;
    /** The content of a file in the mod's folder, of at most 8 MB. Needs `permissions.filesystem`. */
    readFile(path: string): string;
  };
  /** Writes to Melange's log. */
  readonly log: {
    /** Logs the values, with tabs between them, at the level debug. */
    debug(...values: unknown[]): void;
    /** Logs the values, with tabs between them, at the level info. */
    info(...values: unknown[]): void;
    /** Logs the values, with tabs between them, at the level warn. */
    warn(...values: unknown[]): void;
    /** Logs the values, with tabs between them, at the level error. */
    error(...values: unknown[]): void;
  };
  /** Events of the game, of Melange and of other mods. */
  readonly events: {
    /** Calls `fn` for each event of that name, in the frame after it happens. Returns a handle. */
    on(name: string, fn: (payload: any, name: string) => void): number;
    /** Ends a subscription. False if the handle is not one of this mod's. */
    off(handle?: number): boolean;
    /** Sends a copy of `payload` to the subscribers of `mod.<id>.<name>`. */
    emit(name: string, payload?: object): void;
  };
  /** Calls a function later, by the wall clock. */
  readonly timers: {
    /** Calls `fn` once, in the first frame after `seconds` have passed. Returns a handle. */
    after(seconds: number, fn: () => void): number;
    /** Calls `fn` every `seconds`, at most once a frame; 0 means each frame. Returns a handle. */
    every(seconds: number, fn: () => void): number;
    /** Stops a timer. False if the handle is not a running timer of this mod. */
    cancel(handle?: number): boolean;
  };
  /** Draws over the game's picture, in window pixels from the top left. */
  readonly draw: {
    /** Draws a line, `width` pixels wide (1), for `frames` frames (1). */
    hudLine(x0: number, y0: number, x1: number, y1: number, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, width?: number, frames?: number): void;
    /** Draws a rectangle, `filled` or as an outline `width` pixels wide (1), for `frames` frames (1). */
    hudRect(x0: number, y0: number, x1: number, y1: number, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, filled?: boolean, width?: number, frames?: number): void;
    /** Draws text from its top left corner, in lines `size` pixels high (16), for `frames` frames (1). */
    hudText(x: number, y: number, text: string, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, size?: number, frames?: number): void;
    /** Calls `fn` in each frame, just before the HUD shapes are drawn. Returns a handle. */
    on(stage: "hud", fn: (stage: "hud") => void): number;
    /** Removes a draw callback. False if the handle is not one of this mod's. */
    off(handle?: number): boolean;
  };
};
