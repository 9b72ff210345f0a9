import { disposable } from "@melange/core";
import { type Chord, ChordError, describeChord, type Hotkeys, keyName, parseChord } from "@melange/input/portable";
import {
  ApiError,
  type Callback,
  defineFunction,
  defineNamespace,
  Handles,
  type Mod,
  type Namespace,
  t,
} from "@melange/sandbox";
import { widgetFunctions } from "./mod-widgets.ts";
import type { Overlay } from "./overlay.ts";
import type { Ui } from "./ui.ts";

const maxEntries = 256;
const maxNameLength = 200;
const maxMenuLevels = 8;

interface Registration extends Disposable {
  readonly mod: Mod;
  readonly panelId?: string;
  readonly chord?: Chord;
}

const sameChord = (a: Chord | undefined, b: Chord): boolean => a?.key === b.key && a.modifiers === b.modifiers;

/** ImGui hides what follows `##`, and its layout file has a line for each id. */
const plain = (text: string): string => text.replace(/\p{Cc}/gu, " ").replace(/#(?=#)/g, "# ");

function levelsOf(what: string, path: string): string[] {
  if (path.length > maxNameLength) throw new ApiError(`the ${what} can have at most ${maxNameLength} characters`);
  // A slash between blanks is part of the name, as in "Kills / deaths".
  const levels = plain(path)
    .split(/(?<! )\/(?! )/)
    .filter((level) => level.trim() !== "");
  if (levels.length === 0) throw new ApiError(`the ${what} is empty`);
  if (levels.length > maxMenuLevels) throw new ApiError(`the ${what} can have at most ${maxMenuLevels} levels`);
  return levels;
}

function chordOf(keys: string): Chord {
  try {
    const chord = parseChord(keys);
    if (chord.modifiers !== 0 || /^F([1-9]|1[0-2])$/.test(keyName(chord.key) ?? "")) return chord;
  } catch (error) {
    throw error instanceof ChordError ? new ApiError(error.message) : error;
  }
  throw new ApiError(`"${keys}" would take a key away from the game; add Ctrl, Shift or Alt, or use F1 to F12`);
}

/** `wum.ui`. `hotkeys` are those that `overlay` adds to. */
export function uiNamespace(overlay: Overlay, hotkeys: Hotkeys): Namespace {
  const entries = new Handles<Registration>("panels, menu items and hotkeys", maxEntries);
  let drawing: { readonly mod: Mod; readonly ui: Ui } | undefined;

  const register = (about: Omit<Registration, keyof Disposable>, ...parts: (Disposable | undefined)[]): number => {
    const undo = disposable(() => {
      for (const part of parts) part?.[Symbol.dispose]();
    });
    return entries.add(about.mod, { ...about, ...undo });
  };

  function drawPanel(ui: Ui, callback: Callback): void {
    const { mod } = callback;
    if (callback.disabled) {
      ui.text("This panel is off because its script failed three times.", { colour: "error" });
      ui.text(`The Log panel has the error. Restart the game, or tell the author of ${mod.name}.`);
      return;
    }
    drawing = { mod, ui };
    try {
      callback.call();
    } finally {
      drawing = undefined;
    }
  }

  function refuseIfHeld(mod: Mod, chord: Chord): void {
    const ofMods = entries.all.filter((entry) => sameChord(entry.chord, chord));
    // By id, since the version that a reload replaces still has its keys.
    const other = ofMods.find((entry) => entry.mod.id !== mod.id)?.mod.name;
    const isOurs = hotkeys.list().filter((held) => sameChord(held, chord)).length > ofMods.length;
    if (other || isOurs) throw new ApiError(`${describeChord(chord)} is already a hotkey of ${other ?? "Melange"}`);
  }

  return defineNamespace("ui", "Panels, menu items and hotkeys in the overlay, and the widgets of a panel.", {
    panel: defineFunction({
      doc:
        "Adds a panel, listed in the View menu under the mod's name; a `/` in `title` adds a submenu. `fn` draws it in " +
        "each frame that it is open. Its place is saved under `id`. `open` holds until the player opens or closes it. " +
        "Returns a handle.",
      params: [
        ["id", t.string],
        ["title", t.string],
        ["fn", t.callback([])],
        ["open", t.optional(t.flag, false)],
      ],
      returns: t.handle,
      run(mod, id, title, callback, open) {
        if (id.length > maxNameLength) throw new ApiError(`the id can have at most ${maxNameLength} characters`);
        const panelId = `mod.${mod.id}.${encodeURIComponent(id.toWellFormed())}`;
        if (entries.all.some((entry) => entry.mod === mod && entry.panelId === panelId)) {
          throw new ApiError(`the mod already has a panel "${id}"`);
        }
        const levels = levelsOf("title", title);
        const draw = (ui: Ui): void => drawPanel(ui, callback);
        const panel = overlay.panel({
          id: panelId,
          title: levels.join("/"),
          menu: [plain(mod.name), ...levels],
          open,
          draw,
        });
        return register({ mod, panelId }, panel, callback);
      },
    }),
    menu: defineFunction({
      doc:
        "Adds the menu item `Mods/<mod name>/<path>`. It shows a check mark while `opts.checked` returns true, which is " +
        "asked in each frame that its menu is open. Returns a handle.",
      params: [
        ["path", t.string],
        ["fn", t.callback([])],
        ["opts", t.optional(t.options({ checked: t.optional(t.callback([], t.flag)) }))],
      ],
      returns: t.handle,
      run(mod, path, callback, options) {
        const checked = options?.checked;
        const item = overlay.menuItem({
          path: ["Mods", plain(mod.name), ...levelsOf("path", path)],
          checked: () => checked?.call() === true,
          run: () => callback.call(),
        });
        return register({ mod }, item, callback, checked);
      },
    }),
    hotkey: defineFunction({
      doc:
        'Calls `fn` on keys such as "Ctrl+Shift+H", whether or not the overlay is shown, and keeps them from the game. ' +
        "It raises for a key without Ctrl, Shift or Alt, other than F1 to F12, and for keys that Melange or another mod " +
        "holds. Returns a handle.",
      params: [
        ["keys", t.string],
        ["fn", t.callback([])],
      ],
      returns: t.handle,
      run(mod, keys, callback) {
        const chord = chordOf(keys);
        refuseIfHeld(mod, chord);
        const hotkey = hotkeys.add(chord, () => callback.call());
        return register({ mod, chord }, hotkey, callback);
      },
    }),
    remove: defineFunction({
      doc: "Removes a panel, menu item or hotkey. False if the handle is not one of this mod's.",
      params: [["handle", t.handle]],
      returns: t.boolean,
      run: (mod, handle) => entries.remove(mod, handle),
    }),
    ...widgetFunctions((mod) => {
      if (drawing?.mod !== mod) throw new ApiError("widgets can be used only inside a panel's function");
      return drawing.ui;
    }),
  });
}
