import { memoryOfBuffer } from "@melange/native/layout";
import { describe, expect, test } from "vitest";
import { parseChord } from "./chord.ts";
import { Input, type InputEvent } from "./input.ts";
import { JoystickFilter } from "./joystick.ts";
import { KeyboardFilter } from "./keyboard-filter.ts";
import { keyCode, keyName, modifierOf } from "./keys.ts";
import { MessageFilter } from "./message-filter.ts";
import { WM } from "./messages.ts";

function inputWith(...hotkeys: string[]) {
  const input = new Input();
  const fired: string[] = [];
  for (const keys of hotkeys) input.hotkeys.add(parseChord(keys), () => fired.push(keys));
  return { input, fired };
}

describe("the DirectInput keyboard", () => {
  function keyboard(...hotkeys: string[]) {
    const { input, fired } = inputWith(...hotkeys);
    const filter = new KeyboardFilter(input);
    input.onCapture.on((on) => on && filter.beginCapture(777));
    let sequence = 0;
    /** Steps are such as "+A -A", and so is what the game is given. */
    const poll = (steps = "") => {
      for (const step of steps.split(" ").filter(Boolean)) {
        const key = keyCode(step.slice(1))!;
        sequence += 10;
        filter.accept({ key, down: step[0] === "+", time: 1, sequence, applicationData: 0 });
      }
      filter.endPoll();
      const records = filter.waiting.splice(0);
      return records.map(({ key, down }) => (down ? "+" : "-") + keyName(key)).join(" ");
    };
    return { input, fired, filter, poll };
  }

  test("a hotkey loses its press and release, its modifiers pass, and its action waits for the frame", () => {
    const { input, fired, poll } = keyboard("Ctrl+H");
    expect(poll("+RCONTROL +H -RCONTROL -H")).toBe("+RCONTROL -RCONTROL");
    expect(fired).toEqual([]);
    input.hotkeys.runPending();
    expect(fired).toEqual(["Ctrl+H"]);
  });

  test("the modifiers must be exactly the hotkey's, and held first", () => {
    const { poll } = keyboard("Ctrl+H");
    for (const steps of ["+H -H", "+LCONTROL +LSHIFT +H -H -LSHIFT -LCONTROL", "+H +LCONTROL -H -LCONTROL"]) {
      expect(poll(steps)).toBe(steps);
    }
  });

  test("a capture releases what the game holds, with later sequence numbers, and hotkeys still work", () => {
    const { input, fired, filter, poll } = keyboard("Shift+F1");
    poll("+W +LSHIFT");
    input.capture(true);
    expect(filter.waiting.map(({ time, sequence }) => [time, sequence])).toEqual([
      [777, 21],
      [777, 22],
    ]);
    expect(poll("+F1 -F1 +A")).toBe("-W -LSHIFT");
    input.hotkeys.runPending();
    expect(fired).toEqual(["Shift+F1"]);
    input.capture(false);
    poll();
    expect(poll("-A -W -LSHIFT +A")).toBe("+A");
  });

  test("the key that ends a capture is kept from the game even if it is polled afterwards", () => {
    const { input, poll } = keyboard();
    input.capture(true);
    poll();
    input.capture(false);
    expect(poll("+RETURN")).toBe("");
    expect(poll("-RETURN +RETURN")).toBe("+RETURN");
  });

  test("a modifier whose release was lost with the device does not spoil the next hotkey", () => {
    const { filter, poll } = keyboard("GRAVE");
    poll("+LMENU");
    filter.forgetHeldKeys();
    expect(poll("+GRAVE -GRAVE")).toBe("");
  });

  test("in a text field, ~ and AltGr characters are no hotkeys", () => {
    const { input, fired, poll } = keyboard("Shift+GRAVE", "Alt+E", "GRAVE", "Shift+F1");
    input.capture(true);
    input.typing = true;
    poll("+LSHIFT +GRAVE -GRAVE +F1 -F1 -LSHIFT +RMENU +E -E -RMENU +GRAVE");
    input.hotkeys.runPending();
    expect(fired).toEqual(["Shift+F1", "GRAVE"]);
  });

  test("the key state hides a hotkey, and everything during a capture", () => {
    const { input, filter } = keyboard("Ctrl+H");
    const masked = () => {
      const down = new Set(["LCONTROL", "H", "W"].map(keyCode));
      filter.maskState(
        (key) => down.has(key),
        (key) => down.delete(key),
      );
      return [...down].map((key) => keyName(key!));
    };
    expect(masked()).toEqual(["LCONTROL", "W"]);
    input.capture(true);
    expect(masked()).toEqual([]);
  });

  test("whatever the player does, the game gets no press during a capture and ends with no key down", () => {
    let seed = 7;
    const random = (below: number) => {
      seed = (seed * 48271) % 0x7fffffff;
      return seed % below;
    };
    const keys = ["A", "H", "LCONTROL", "GRAVE"];
    for (let round = 0; round < 300; round++) {
      const { input, poll } = keyboard("Ctrl+H", "GRAVE");
      const [held, believed] = [new Set<string>(), new Set<string>()];
      const play = (steps: string) => {
        for (const step of poll(steps).split(" ").filter(Boolean)) {
          // A release must follow a press, and a press a release.
          expect(believed.delete(step.slice(1))).toBe(step[0] === "-");
          if (step[0] === "+") believed.add(step.slice(1));
        }
        if (input.captured) expect(believed.size).toBe(0);
      };
      for (let step = 0; step < 40; step++) {
        const key = keys[random(5)];
        if (!key) input.capture(!input.captured);
        else play(held.delete(key) ? `-${key}` : held.add(key) && `+${key}`);
      }
      play([...held].map((key) => `-${key}`).join(" "));
      expect(believed.size).toBe(0);
    }
  });
});

describe("window messages", () => {
  function window(...hotkeys: string[]) {
    const { input } = inputWith(...hotkeys);
    const events: InputEvent[] = [];
    input.onEvent.on((event) => events.push(event));
    const desktop = { held: 0, mouseHeld: false };
    const filter = new MessageFilter(input, {
      modifiers: () => desktop.held,
      textOf: String.fromCharCode,
      holdMouse: (on) => Object.assign(desktop, { mouseHeld: on }),
    });
    const key = (message: number, name: string, wParam = 0, repeat = false) => {
      const code = keyCode(name)!;
      const up = message === WM.KEYUP || message === WM.SYSKEYUP;
      desktop.held = up ? desktop.held & ~modifierOf(code) : desktop.held | modifierOf(code);
      return filter.route(message, wParam, ((code & 0x7f) << 16) | ((code & 0x80) << 17) | (repeat ? 1 << 30 : 0));
    };
    return { input, events, desktop, filter, key };
  }

  test("every message of a hotkey is dropped, and so is the Alt release after it", () => {
    const { key } = window("Alt+RETURN");
    expect(key(WM.SYSKEYDOWN, "LMENU")).toBe("game");
    for (const message of [WM.SYSKEYDOWN, WM.SYSCHAR, WM.SYSDEADCHAR]) expect(key(message, "RETURN")).toBe("drop");
    expect(key(WM.SYSKEYUP, "LMENU")).toBe("drop");
    expect([key(WM.KEYDOWN, "RETURN", 0, true), key(WM.KEYUP, "RETURN")]).toEqual(["drop", "drop"]);
    expect([key(WM.SYSKEYDOWN, "LMENU"), key(WM.SYSKEYUP, "LMENU")]).toEqual(["game", "game"]);
    expect(key(WM.KEYDOWN, "NUMPADENTER")).toBe("game");
  });

  test("a capture takes keys, text and the mouse, shares system keys, and sends raw input to be freed", () => {
    const { input, events, filter, key } = window();
    const raw: number[] = [];
    input.onRawInput.on((_, handle) => raw.push(handle));
    expect(filter.route(WM.INPUT, 0, 5)).toBe("game");
    input.capture(true);
    expect(filter.route(WM.INPUT, 0, 6)).toBe("default");
    expect(raw).toEqual([5]);
    const taken = [
      key(WM.KEYDOWN, "A", 65),
      key(WM.CHAR, "A", 0x416),
      filter.route(WM.MOUSEMOVE, 0, 0x0014_fffb),
      filter.route(WM.MOUSEWHEEL, 0xff88_0000, 0),
      filter.route(0x206, 0, 0x0002_0001),
      filter.route(WM.XBUTTONUP, 0x2_0000, 0),
    ];
    expect(new Set(taken)).toEqual(new Set(["drop"]));
    expect([key(WM.SYSKEYDOWN, "F4", 115), filter.route(WM.KILLFOCUS, 0, 0)]).toEqual(["game", "game"]);
    expect(events).toEqual([
      { kind: "key", key: 0x1e, virtualKey: 65, down: true },
      { kind: "text", text: "Ж" },
      { kind: "move", x: -5, y: 20 },
      { kind: "wheel", x: 0, y: -1 },
      { kind: "button", button: 1, down: true, x: 1, y: 2 },
      { kind: "button", button: 4, down: false, x: 0, y: 0 },
      { kind: "key", key: 0x3e, virtualKey: 115, down: true },
      { kind: "focus", focused: false },
    ]);
  });

  test("a release goes where its press went", () => {
    const { input, events, desktop, filter, key } = window();
    key(WM.KEYDOWN, "SPACE");
    filter.route(WM.LBUTTONDOWN, 0, 0);
    input.capture(true);
    expect(key(WM.KEYDOWN, "SPACE", 32, true)).toBe("drop");
    expect(events).toEqual([]);
    expect([key(WM.KEYUP, "SPACE"), filter.route(WM.LBUTTONUP, 0, 0)]).toEqual(["game", "game"]);

    key(WM.KEYDOWN, "RETURN");
    filter.route(WM.LBUTTONDOWN, 0, 0);
    expect(desktop.mouseHeld).toBe(true);
    input.capture(false);
    const after = [key(WM.KEYDOWN, "RETURN", 0, true), key(WM.CHAR, "RETURN"), key(WM.KEYUP, "RETURN")];
    expect([...after, filter.route(WM.LBUTTONUP, 0, 0)]).toEqual(["drop", "drop", "drop", "drop"]);
    expect(desktop.mouseHeld).toBe(false);
    expect(key(WM.KEYDOWN, "RETURN")).toBe("game");
  });
});

describe("a DirectInput controller that the overlay has taken", () => {
  const base = 0x10000;

  test("has its axes held still, its hats centred and its buttons up", () => {
    const words = new Uint32Array(21).fill(500);
    const filter = new JoystickFilter(memoryOfBuffer(base, words.buffer));
    filter.state(base, 80, false);
    expect(new Set(words)).toEqual(new Set([500]));
    filter.state(base, words.fill(0x80).length * 4 - 4, true);
    expect([...words]).toEqual([...Array(8).fill(500), ...Array(4).fill(0xffffffff), ...Array(8).fill(0), 0x80]);
  });

  test("reports only what is let go of", () => {
    const records = [0, 900, 48, 0x80, 49, 0, 32, 9000, 32, 0xffffffff];
    const words = Uint32Array.from(records.flatMap((word, index) => (index % 2 ? [word, 0, 0, 0] : word)));
    expect(new JoystickFilter(memoryOfBuffer(base, words.buffer)).records(base, 20, 5)).toBe(2);
    expect([words[0], words[1], words[5], words[6]]).toEqual([49, 0, 32, 0xffffffff]);
  });
});
