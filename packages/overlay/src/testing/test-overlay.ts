import { Hotkeys, parseChord } from "@melange/input/portable";
import { Overlay } from "../portable/overlay.ts";
import { FakeUi } from "./fake-ui.ts";

/** An overlay that a unit test works in place of the player. What a callback throws reaches the test. */
export class TestOverlay extends Overlay {
  readonly keys: Hotkeys;

  constructor(keys: Hotkeys = new Hotkeys()) {
    super(keys);
    this.keys = keys;
  }

  /** The panel with this id or title, open or not. */
  panelUi(name: string): FakeUi {
    return new FakeUi((ui) => {
      const panel = [...this.panels].find(({ definition }) => definition.id === name || definition.title === name);
      if (!panel) throw new Error(`No panel is called "${name}".`);
      panel.definition.draw(ui);
    });
  }

  /** Whichever dialog is on screen at each frame. With none, a frame is empty. */
  dialogUi(): FakeUi {
    return new FakeUi((ui) => {
      const [dialog] = this.dialogs;
      dialog?.definition.draw(ui, () => this.drop(this.dialogs, dialog));
    });
  }

  /** Chooses a menu item by its whole path, such as "File/Export". */
  choose(path: string): unknown {
    const item = [...this.menuItems].find((candidate) => candidate.path.join("/") === path);
    if (!item) throw new Error(`No menu item is at "${path}".`);
    return item.definition.run();
  }

  /** Presses keys such as "Ctrl+Shift+H", and says whether they are a hotkey. */
  press(keys: string): boolean {
    const { key, modifiers } = parseChord(keys);
    const taken = this.keys.has(key, modifiers);
    this.keys.press(key, modifiers);
    this.keys.runPending();
    return taken;
  }
}
