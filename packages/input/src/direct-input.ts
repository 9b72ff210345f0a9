import { disposable } from "@melange/core";
import {
  addressOf,
  type FunctionHandlers,
  formatBytes,
  hookFunction,
  i32,
  memory,
  nativeCaller,
  pointer,
  type Signature,
  u32,
  win32,
} from "@melange/native";
import type { Input } from "./portable/input.ts";
import { JoystickFilter } from "./portable/joystick.ts";
import { KeyboardFilter } from "./portable/keyboard-filter.ts";

const method = { convention: "stdcall", returns: i32 } as const;
const create = {
  ...method,
  dll: "DINPUT8.dll",
  import: "DirectInput8Create",
  params: [pointer, u32, pointer, pointer, pointer],
} as const;
const createDevice = { ...method, slot: 3, params: [pointer, pointer, pointer, pointer] } as const;
const release = { ...method, slot: 2, params: [pointer] } as const;
const getState = { ...method, slot: 9, params: [pointer, u32, pointer] } as const;
const getData = { ...method, slot: 10, params: [pointer, u32, pointer, pointer, u32] } as const;

/** `GUID_SysKeyboard` and `GUID_SysMouse`, as they lie in memory. */
const keyboardGuid = "61 2b 1d 6f a0 d5 cf 11 bf c7 44 45 53 54 00 00";
const mouseGuid = "60 2b 1d 6f a0 d5 cf 11 bf c7 44 45 53 54 00 00";
const [DIERR_NOTACQUIRED, DIERR_INPUTLOST, DIGDD_PEEK] = [0x8007_000c | 0, 0x8007_001e | 0, 1];
const recordBytes = 20;
const drainRecords = 64;

const getTickCount = win32<[], number>("kernel32", "uint32_t __stdcall GetTickCount()");

/** Filters the DirectInput devices that the game creates from now on. */
export class DirectInput implements Disposable {
  readonly #input: Input;
  readonly #keyboard: KeyboardFilter;
  readonly #owned = new DisposableStack();
  readonly #hookedSlots = new Set<number>();
  /** One vtable serves devices of every kind. */
  readonly #devices = new Map<number, KeyboardFilter | JoystickFilter>();
  readonly #callGetData = nativeCaller(getData);
  /** A count, and then records. */
  readonly #drained = new Uint32Array(1 + (drainRecords * recordBytes) / 4);
  #draining = false;
  /** The arguments of the call that is under way. These methods do not call one another. */
  readonly #call = { device: 0, size: 0, data: 0, count: 0, capacity: 0 };

  constructor(input: Input) {
    this.#input = input;
    this.#keyboard = new KeyboardFilter(input);
    this.#owned.use(
      hookFunction(create, {
        onEnter: (call) => call.arg(3),
        onLeave: (call, out) => {
          if (call.result >= 0) this.#adoptInterface(memory.u32(out));
        },
      }),
    );
    this.#owned.use(input.onCapture.on((on) => on && this.#keyboard.beginCapture(getTickCount())));
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  #hook<const Method extends Signature & { slot: number }, State>(
    object: number,
    declared: Method,
    handlers: FunctionHandlers<Method & { vtable: number }, State>,
  ): void {
    const vtable = memory.u32(object);
    if (this.#hookedSlots.has(vtable + 4 * declared.slot)) return;
    this.#hookedSlots.add(vtable + 4 * declared.slot);
    this.#owned.use(hookFunction({ ...declared, vtable }, handlers));
  }

  #adoptInterface(object: number): void {
    this.#hook(object, createDevice, {
      onEnter: (call) => [call.arg(1), call.arg(2)] as const,
      onLeave: (call, [guid, out]) => {
        if (call.result >= 0) this.#adoptDevice(memory.u32(out), formatBytes(memory.bytes(guid, 16)));
      },
    });
  }

  #adoptDevice(device: number, guid: string): void {
    if (guid === mouseGuid) return;
    if (guid === keyboardGuid) this.#keyboard.forgetHeldKeys();
    this.#devices.set(device, guid === keyboardGuid ? this.#keyboard : new JoystickFilter(memory));
    const saved = this.#call;
    this.#hook(device, release, {
      onEnter: (call) => call.arg(0),
      onLeave: (call, released) => {
        if (call.result === 0) this.#devices.delete(released);
      },
    });
    this.#hook(device, getState, {
      onEnter: (call) => {
        saved.size = call.arg(1);
        saved.data = call.arg(2);
        return this.#devices.get(call.arg(0));
      },
      onLeave: (call, filter) => {
        if (filter && this.#succeeded(call.result, filter)) this.#filterState(filter);
      },
    });
    this.#hook(device, getData, {
      onEnter: (call) => {
        if (this.#draining) return undefined;
        saved.device = call.arg(0);
        saved.size = call.arg(1);
        saved.data = call.arg(2);
        saved.count = call.arg(3);
        if (!saved.data || !saved.count || saved.size !== recordBytes || call.arg(4) & DIGDD_PEEK) return undefined;
        saved.capacity = memory.u32(saved.count);
        return this.#devices.get(saved.device);
      },
      onLeave: (call, filter) => {
        if (filter && this.#succeeded(call.result, filter)) this.#filterData(filter);
      },
    });
  }

  #succeeded(result: number, filter: KeyboardFilter | JoystickFilter): boolean {
    const lost = result === DIERR_NOTACQUIRED || result === DIERR_INPUTLOST;
    if (lost && filter instanceof KeyboardFilter) filter.forgetHeldKeys();
    return result >= 0;
  }

  #filterState(filter: KeyboardFilter | JoystickFilter): void {
    const { size, data } = this.#call;
    if (filter instanceof JoystickFilter) filter.state(data, size, this.#input.padTaken);
    else if (size === 256) {
      filter.maskState(
        (key) => memory.u8(data + key) >= 0x80,
        (key) => memory.setU8(data + key, 0),
      );
    }
  }

  #filterData(filter: KeyboardFilter | JoystickFilter): void {
    const { data, count, capacity } = this.#call;
    const received = memory.u32(count);
    if (filter instanceof JoystickFilter) {
      if (this.#input.padTaken) memory.setU32(count, filter.records(data, recordBytes, received));
      return;
    }
    this.#accept(data, received);
    // A game that asks for one record at a time stops at the first that we remove, and the rest would go stale.
    if (received === capacity) this.#drain();
    filter.endPoll();
    const given = Math.min(filter.waiting.length, capacity);
    memory.setU32(count, given);
    if (given === 0) return;
    for (const [index, { key, down, time, sequence, applicationData }] of filter.waiting.splice(0, given).entries()) {
      const words = Uint32Array.of(key, down ? 0x80 : 0, time, sequence, applicationData);
      memory.setBytes(data + index * recordBytes, new Uint8Array(words.buffer));
    }
  }

  #accept(records: number, count: number): void {
    for (let at = records; at < records + count * recordBytes; at += recordBytes) {
      this.#keyboard.accept({
        key: memory.u8(at),
        down: memory.u8(at + 4) >= 0x80,
        time: memory.u32(at + 8),
        sequence: memory.u32(at + 12),
        applicationData: memory.u32(at + 16),
      });
    }
  }

  #drain(): void {
    const { device } = this.#call;
    const procedure = memory.u32(memory.u32(device) + 4 * getData.slot);
    const count = addressOf(this.#drained);
    this.#draining = true;
    using _draining = disposable(() => {
      this.#draining = false;
    });
    do {
      memory.setU32(count, drainRecords);
      if (this.#callGetData(procedure, device, recordBytes, count + 4, count, 0) < 0) return;
      this.#accept(count + 4, memory.u32(count));
    } while (memory.u32(count) === drainRecords);
  }
}
