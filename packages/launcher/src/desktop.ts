import type { Shell } from "@melange/setup";

/** All that the launcher asks of Windows. */
export interface Desktop extends Pick<Shell, "browse" | "monitor" | "mayBeRunning"> {
  readonly elevated: boolean;
  readonly folders: Readonly<Record<"localAppData" | "documents" | "desktop" | "startMenu", string | undefined>>;
  /** Opens a link or a folder, or starts a program, as a double click would. Says whether it could. */
  open(target: string, workingFolder?: string): Promise<boolean>;
  /** Shows a page in a browser window with no tabs or address bar. Says whether a browser could. */
  openAppWindow(url: string, profile: string): Promise<boolean>;
  /** Starts another Melange.exe. False if it could not, or if the player declined. */
  start(exe: string, args: readonly string[], asAdministrator: boolean): Promise<boolean>;
  /** Undefined if the player cancels. */
  pickZip(): Promise<string | undefined>;
  reveal(file: string): void;
  makeShortcut(link: string, target: string): Promise<void>;
  /** A message box. */
  tell(text: string): Promise<void>;
}
