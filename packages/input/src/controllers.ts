import { describeError, type Logger } from "@melange/core";
import {
  addressOf,
  findExport,
  formatBytes,
  HookError,
  hookFunction,
  loadLibrary,
  memory,
  nativeCaller,
  pointer,
  u32,
  win32,
} from "@melange/native";
import type { Input } from "./portable/input.ts";
import { bothSticks, StickClicks } from "./portable/stick-clicks.ts";

/** The first is part of Windows 8 and later. The game may use any. */
const libraries = ["xinput1_4.dll", "xinput1_3.dll", "xinput9_1_0.dll"];
const getState = { convention: "stdcall", params: [u32, pointer], returns: u32 } as const;
const slots = 4;
/** A press of both sticks lasts several times as long. */
const framesPerIdleRead = 4;
/** Asking about an empty slot is slow on Windows, so one is asked about now and then, in turn. */
const framesPerProbe = 120;

const getForegroundWindow = win32<[], number>("user32", "uintptr_t __stdcall GetForegroundWindow()");

/** Reads XInput controllers into `Input.pad`, and shows the game a controller at rest while the overlay has it. */
export class Controllers implements Disposable {
  readonly #input: Input;
  readonly #log: Logger;
  readonly #owned = new DisposableStack();
  readonly #state = new DataView(new ArrayBuffer(16));
  readonly #call = nativeCaller(getState);
  /** 0 where there is no XInput. */
  #procedure: number | undefined;
  /** A bit for each slot. */
  #connected = 0;
  #toProbe = 0;
  #reading = false;
  #filtering = false;
  #frame = 0;
  readonly #shown = Array.from({ length: slots }, () => ({ clicks: new StickClicks(), changed: 0, packets: 0 }));

  constructor(input: Input, log: Logger) {
    this.#input = input;
    this.#log = log;
  }

  /** Looks at every slot in the next frame. */
  probeAll(): void {
    this.#toProbe = (1 << slots) - 1;
  }

  update(frame: number): void {
    this.#frame = frame;
    if (frame === framesPerProbe) this.probeAll();
    else if (frame % framesPerProbe === 0) this.#toProbe |= 1 << ((frame / framesPerProbe) % slots);
    if (this.#toProbe || (this.#connected && (this.#input.padTaken || frame % framesPerIdleRead === 0))) this.#read();
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  #read(): void {
    const input = this.#input;
    const { pad } = input;
    const before = pad.buttons;
    const asked = this.#connected | this.#toProbe;
    this.#connected = this.#toProbe = 0;
    this.#procedure ??= findExport(libraries.find(loadLibrary) ?? "", "XInputGetState") ?? 0;
    pad.clear();
    this.#reading = true;
    for (let slot = 0; slot < slots && this.#procedure; slot++) {
      if (!(asked & (1 << slot)) || this.#call(this.#procedure, slot, addressOf(this.#state)) !== 0) continue;
      this.#connected |= 1 << slot;
      pad.add(this.#state);
    }
    this.#reading = false;

    if (this.#connected && !this.#filtering && input.onPadChord.size > 0) this.#filterForGame();
    if (pad.buttons === 0) input.padLingers = false;
    const chordPressed = (pad.buttons & bothSticks) === bothSticks && (before & bothSticks) !== bothSticks;
    if (!chordPressed && !input.captured) return;
    // XInput also reports to a game in the background.
    if (getForegroundWindow() !== input.window) pad.clear();
    else if (chordPressed) input.onPadChord.emit();
  }

  /** Edits the `XINPUT_STATE` that the game has asked for. */
  #filter(slot: number, state: number): void {
    const shown = this.#shown[slot];
    if (!shown) return;
    const word = memory.u32(state + 4);
    const buttons = word & 0xffff;
    const changed = buttons ^ shown.clicks.filter(buttons, this.#frame);
    // A game may skip a state whose packet number it has seen.
    if (changed !== shown.changed) shown.packets++;
    shown.changed = changed;
    memory.setU32(state, (memory.u32(state) + shown.packets) >>> 0);
    memory.setU32(state + 4, (word ^ changed) >>> 0);
    if (this.#input.padTaken) for (let at = 4; at < 16; at += 4) memory.setU32(state + at, 0);
  }

  #filterForGame(): void {
    this.#filtering = true;
    for (const address of new Set(libraries.flatMap((name) => findExport(name, "XInputGetState") ?? []))) {
      const target = { ...getState, address, startsWith: formatBytes(memory.bytes(address, 5)) };
      try {
        const hook = hookFunction(target, {
          onEnter: (call) => ({ slot: call.arg(0), state: call.arg(1) }),
          onLeave: (call, { slot, state }) => {
            if (call.result === 0 && !this.#reading) this.#filter(slot, state);
          },
        });
        this.#owned.use(hook);
      } catch (error) {
        if (!(error instanceof HookError)) throw error;
        this.#log.warn(`The game may also see the controller while the overlay is open: ${describeError(error)}`);
      }
    }
  }
}
