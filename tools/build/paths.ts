import { join } from "node:path";

export const root: string = join(import.meta.dirname, "..", "..");

/** Object files and other intermediates. */
export const buildFolder: string = join(root, "build");

/** The shipped files, laid out as they sit in the game folder. */
export const shippedFolder: string = join(root, "dist", "game");
export const binFolder: string = join(shippedFolder, "Melange", "bin");
export const webFolder: string = join(binFolder, "web");

/** `Melange.exe` and the other shipped files that the game does not load, laid out likewise. */
export const launcherFolder: string = join(root, "dist", "launcher");

export const standInFolder: string = join(root, "dist", "stand-in");
export const cliFolder: string = join(root, "dist", "cli");
