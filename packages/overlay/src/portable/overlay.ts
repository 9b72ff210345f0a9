import { currentOwner, disposable, type Owner, Signal } from "@melange/core";
import { describeChord, type Hotkeys, parseChord } from "@melange/input/portable";
import type { DialogDefinition, MenuItemDefinition, Panel, PanelDefinition, Toast } from "./entries.ts";

/** `passthrough` is visible while the game keeps the input. */
export type Mode = "hidden" | "shown" | "passthrough";

export interface Entry<Definition> {
  readonly definition: Definition;
  readonly owner: Owner | undefined;
}

export interface MenuEntry<Definition> extends Entry<Definition> {
  readonly path: readonly string[];
  readonly shortcut: string;
}

const levelsOf = (path: string | readonly string[]): readonly string[] =>
  typeof path === "string" ? path.split("/").filter((level) => level !== "") : path;

const isOff = (keys: string): boolean => /^(none)?$/i.test(keys.trim());

/**
 * What the overlay shows. It exists from boot and loads nothing; the Overlay module draws it.
 * Each callback runs as the owner that registered it, and each result undoes its registration.
 */
export class Overlay {
  readonly panels: Set<MenuEntry<PanelDefinition>> = new Set();
  readonly menuItems: Set<MenuEntry<MenuItemDefinition>> = new Set();
  /** Oldest first, and only that one is on screen. */
  readonly dialogs: Set<Entry<DialogDefinition>> = new Set();
  readonly toasts: Set<Toast> = new Set();
  /** By panel id, where the player or `show` has decided. It outlives the panel, so a reload keeps it. */
  readonly opened: Map<string, boolean> = new Map();
  /** After any change to the collections above or to `mode`. */
  readonly onChange: Signal = new Signal();
  /** The id of a panel that is to come to the front. */
  raise: string | undefined;
  /** In pixels; 0 while the bar is not on screen. */
  menuBarHeight = 0;
  readonly #hotkeys: Hotkeys;
  #mode: Mode = "hidden";

  constructor(hotkeys: Hotkeys) {
    this.#hotkeys = hotkeys;
  }

  get mode(): Mode {
    return this.#mode;
  }

  set mode(mode: Mode) {
    this.#mode = mode;
    this.onChange.emit();
  }

  panel(definition: PanelDefinition): Panel {
    const { id, title, menu = title, hotkey = "" } = definition;
    const isOpen = (): boolean => this.isOpen(definition);
    const close = (): void => this.setOpen(id, false);
    const show = (): void => {
      this.setOpen(id, true);
      this.mode = "shown";
    };
    const listed = this.#list(this.panels, definition, menu, hotkey, () => {
      if (this.#mode === "shown" && isOpen()) this.mode = "hidden";
      else show();
    });
    return {
      ...listed,
      show,
      close,
      get open(): boolean {
        return isOpen();
      },
    };
  }

  menuItem(definition: MenuItemDefinition): Disposable {
    return this.#list(this.menuItems, definition, definition.path, definition.hotkey ?? "", () => definition.run());
  }

  /**
   * Calls `run` on keys such as "Ctrl+Shift+F11", shown or hidden, and keeps them from the game.
   * "" and "none" mean no hotkey. Other text that names no keys throws a `ChordError`.
   */
  hotkey(keys: string, run: () => unknown): Disposable {
    return isOff(keys) ? disposable(() => {}) : this.#hotkeys.add(parseChord(keys), run);
  }

  /** A passing message, on screen whether or not the overlay is. */
  toast(toast: Toast): Disposable {
    return this.#keep(this.toasts, { ...toast });
  }

  /** A modal dialog. It appears and takes the input even while the overlay is hidden; later ones wait their turn. */
  dialog(definition: DialogDefinition): Disposable {
    return this.#keep(this.dialogs, { definition, owner: currentOwner() });
  }

  isOpen({ id, open = false }: PanelDefinition): boolean {
    return this.opened.get(id) ?? open;
  }

  setOpen(id: string, open: boolean): void {
    this.opened.set(id, open);
    if (open) this.raise = id;
    this.onChange.emit();
  }

  /** Takes an entry out of one of the collections. */
  drop<Item>(collection: Set<Item>, item: Item): void {
    if (collection.delete(item)) this.onChange.emit();
  }

  #keep<Item>(collection: Set<Item>, item: Item): Disposable {
    collection.add(item);
    this.onChange.emit();
    return disposable(() => this.drop(collection, item));
  }

  #list<Definition>(
    collection: Set<MenuEntry<Definition>>,
    definition: Definition,
    path: string | readonly string[],
    keys: string,
    onHotkey: () => unknown,
  ): Disposable {
    const hotkey = this.hotkey(keys, onHotkey);
    const shortcut = isOff(keys) ? "" : describeChord(parseChord(keys));
    const kept = this.#keep(collection, { definition, owner: currentOwner(), path: levelsOf(path), shortcut });
    return disposable(() => {
      hotkey[Symbol.dispose]();
      kept[Symbol.dispose]();
    });
  }
}
