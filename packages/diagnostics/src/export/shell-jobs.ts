// How the game asks for the jobs of shell.ts.
import type { JobName } from "@melange/core/jobs";

export const findDesktop: JobName<null, string | undefined> = { name: "findDesktop" };

/** Gives undefined if the player cancels. It blocks its worker, so run it alone. */
export const askForZipPath: JobName<{ name: string }, string | undefined> = { name: "askForZipPath" };

/** As `askForZipPath`, for a zip that exists. */
export const askForZipToOpen: JobName<{ name: string }, string | undefined> = { name: "askForZipToOpen" };

export const showInFolder: JobName<{ path: string }, void> = { name: "showInFolder" };
