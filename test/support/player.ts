import { keyCode, Modifier, parseChord } from "@melange/input/portable";
import type { Game } from "./game.ts";

/** One entry of the verb `overlay.widgets`. */
export interface Widget {
  kind: string;
  label: string;
  /** The panel's or dialog's title, then scopes, trees, tabs and table rows (`id[0]`). */
  within: string[];
  x: number;
  y: number;
  box: [left: number, top: number, right: number, bottom: number];
  visible: boolean;
  focused: boolean;
  value?: unknown;
}

export interface Seen {
  /** Such as "down 1c" (DirectInput), "WM_KEYDOWN 1c", "WM_CHAR 61", "mouse 201" and "pad 1000". */
  events: string[];
  /** The keys that the game believes down, by its records and by `GetDeviceState`. */
  held: number[];
  state: number[];
}

const modifierKeys = [
  [Modifier.ctrl, "LCONTROL"],
  [Modifier.shift, "LSHIFT"],
  [Modifier.alt, "LMENU"],
] as const;
const maxTries = 40;

const isCalled = (label: string, name: string | RegExp) =>
  typeof name === "string" ? label === name || label.split("##")[0] === name : name.test(label);

/**
 * Works the stand-in's window with real key presses and clicks. Each step returns once the game has drawn its effect.
 *
 *     const player = new Player(game);
 *     await player.press("GRAVE");
 *     await player.choose("View", "Thumper", "Mods");
 *     await player.click("Enabled", "hello-lua");
 *     expect(await player.read("Thumper/Mods")).toContain("Off");
 *
 * The game needs a display of its own, since only one window has the focus. It may run with `noDraw`.
 */
export class Player {
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Presses or releases one key, by its DirectInput name. */
  async key(name: string, down: boolean): Promise<void> {
    await this.#game.ask(`input.key ${keyCode(name)} ${Number(down)}`);
  }

  /** Presses and releases keys such as "RETURN" or "Ctrl+Shift+F10". */
  async press(keys: string): Promise<void> {
    const { key, modifiers } = parseChord(keys);
    const names = [...modifierKeys.flatMap(([bit, name]) => (modifiers & bit ? name : [])), `0x${key.toString(16)}`];
    for (const name of names) await this.key(name, true);
    for (const name of names.reverse()) await this.key(name, false);
  }

  async type(text: string): Promise<void> {
    await this.#game.ask(`input.text "${text}"`);
    // ImGui takes keys and characters that came together over several frames.
    await this.#game.ask(`wait ${2 * text.length}`);
  }

  async moveTo(x: number, y: number): Promise<void> {
    await this.#game.ask(`input.mouse ${Math.round(x)} ${Math.round(y)}`);
  }

  async clickAt(x: number, y: number): Promise<void> {
    await this.drag([x, y], [x, y]);
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    await this.moveTo(...from);
    await this.#game.ask("input.button 0 1");
    if (to.join() !== from.join()) await this.moveTo(...to);
    await this.#game.ask("input.button 0 0");
  }

  /** What is on screen, or only what is within a panel, dialog, menu or scope. */
  async widgets(within?: string): Promise<Widget[]> {
    const all = await this.#game.ask<Widget[]>("overlay.widgets");
    return all.filter((widget) => within === undefined || widget.within.some((name) => isCalled(name, within)));
  }

  /** The labels and texts, a line each. */
  async read(within?: string): Promise<string> {
    return (await this.widgets(within)).flatMap(({ label }) => label.split("##")[0] || []).join("\n");
  }

  /** Waits for a widget to be there and to have stopped moving. What can be worked is preferred to plain text. */
  async find(label: string | RegExp, within?: string): Promise<Widget> {
    let before: Widget | undefined;
    for (let tries = 0; tries < maxTries; tries++) {
      const named = (await this.widgets(within)).filter((widget) => isCalled(widget.label, label));
      const found = named.find(({ kind }) => kind !== "text" && kind !== "panel") ?? named[0];
      if (found && found.box.join() === before?.box.join()) return found;
      before = found;
    }
    throw new Error(`No widget is labelled ${label}. The overlay shows:\n${await this.read()}`);
  }

  async click(label: string | RegExp, within?: string): Promise<void> {
    const { x, y, visible } = await this.find(label, within);
    if (!visible) throw new Error(`${label} is scrolled out of view.`);
    await this.clickAt(x, y);
  }

  /** Goes down the menus from the bar: `choose("View", "Log")`. */
  async choose(...path: string[]): Promise<void> {
    for (const [level, label] of path.entries()) {
      const { x, y } = await this.#findInMenu(label, path.slice(0, level));
      await this.clickAt(x, y);
    }
  }

  /** Drags a slider to a share of its width, which takes in its label if that is shown. */
  async slide(label: string, share: number, within?: string): Promise<void> {
    const { box, y } = await this.find(label, within);
    await this.drag([box[0] + 10, y], [box[0] + share * (box[2] - box[0]), y]);
  }

  /** The input that has reached the game since the last call. */
  seen(): Promise<Seen> {
    return this.#game.ask<Seen>("input.seen");
  }

  async #findInMenu(label: string, parents: string[]): Promise<Widget> {
    for (let tries = 0; tries < maxTries; tries++) {
      const found = (await this.widgets()).find(
        (widget) => widget.kind.startsWith("menu") && widget.label === label && widget.within.join() === parents.join(),
      );
      if (found?.visible) return found;
    }
    throw new Error(`No menu has ${[...parents, label].join(" > ")}. The overlay shows:\n${await this.read()}`);
  }
}
