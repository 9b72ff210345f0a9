import type { Ui } from "./ui.ts";

export interface PanelDefinition {
  /** Its place, size and whether it is open are saved under this. */
  readonly id: string;
  /** Its entry in the View menu and, with the slashes spaced out, its title: "Thumper/Mods" makes a submenu. */
  readonly title: string;
  /** Its entry in the View menu, level by level, where that is not the title's. */
  readonly menu?: readonly string[];
  /** Open until the player first closes it. */
  readonly open?: boolean;
  /** Its first width and height, in ems. Without it, the panel fits its content. */
  readonly size?: readonly [number, number];
  /** Opens the overlay on this panel, or closes it again. As for `Overlay.hotkey`. */
  readonly hotkey?: string;
  draw(ui: Ui): void;
}

export interface Panel extends Disposable {
  readonly open: boolean;
  /** Opens the panel, brings it to the front and shows the overlay. */
  show(): void;
  close(): void;
}

export interface MenuItemDefinition {
  /** From the menu bar down: "File/Export last game's logs". As an array, a level may hold a slash. */
  readonly path: string | readonly string[];
  /** Runs it too, and is shown beside it. As for `Overlay.hotkey`. */
  readonly hotkey?: string;
  /** Asked each frame that its menu is open. */
  checked?(): boolean;
  run(): unknown;
}

export interface Toast {
  readonly title: string;
  readonly text?: string;
  readonly kind?: "info" | "warning" | "error";
  /** Unless given, long enough to read it. `Infinity` keeps it until it is disposed. */
  readonly seconds?: number;
}

export interface DialogDefinition {
  readonly title: string;
  /** In ems. 30 unless given. */
  readonly width?: number;
  draw(ui: Ui, close: () => void): void;
  /** Lets Escape and the controller's B close the dialog, and is called when they do. */
  cancel?(): void;
}
