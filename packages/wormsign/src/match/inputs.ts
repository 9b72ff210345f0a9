import {
  decodeGameText,
  inputInserts,
  inputSenders,
  inputStrings,
  insertedRecord,
  isInputDispatch,
  isRemoteInsert,
  localOnlyMessages,
  type MessageBus,
  readLogicTime,
} from "@melange/engine";
import { allocate, hookFunction, memory, nativeFunction } from "@melange/native";
import type { RecordedInput } from "../portable/records.ts";
import type { Recorder } from "./recorder.ts";

const stringType = 5;
const maxTextBytes = 127;

/** The game's inputs: it records those that are sent, can shut the player's out, and sends a replay's. */
export class Inputs {
  /** Local inputs since this was last set to 0. */
  sent = 0;
  /** Whether this match has had a local input that was not a replay's. */
  hadLive = false;
  /** While it is set, only the live inputs for which it answers true get through. */
  admits: ((id: number) => boolean) | undefined;
  readonly #bus: MessageBus;
  readonly #recorder: Recorder;
  readonly #send = inputSenders.map((site) => nativeFunction(site));
  readonly #construct = nativeFunction(inputStrings.construct);
  readonly #destroy = nativeFunction(inputStrings.destroy);
  /** An XString, and then room for its text. */
  readonly #string = allocate(4 + 256);
  /** By message id, for this match. */
  readonly #dispatchWatches = new Map<number, Disposable>();
  #injecting = false;

  constructor(bus: MessageBus, recorder: Recorder) {
    this.#bus = bus;
    this.#recorder = recorder;
  }

  /** For the length of a match. */
  hookSenders(): Disposable {
    this.hadLive = false;
    using hooks = new DisposableStack();
    hooks.defer(() => {
      for (const watch of this.#dispatchWatches.values()) watch[Symbol.dispose]();
      this.#dispatchWatches.clear();
    });
    for (const [type, site] of inputSenders.entries()) {
      const values = site.params.length - 2;
      const hook = hookFunction(site, {
        onEnter: (call) => {
          const word = (index: number): number => call.arg(index) as number;
          const id = word(0) & 0xffff;
          if (!this.#injecting && this.admits?.(id) === false) return call.skip(undefined);
          this.sent++;
          this.hadLive ||= !this.#injecting && !this.admits;
          const [a, b] = [values > 0 ? word(1) : 0, values > 1 ? word(2) : 0];
          const bytes = type === stringType && memory.terminatedBytes(memory.pointerAt(a), maxTextBytes);
          const text = bytes ? Buffer.from(bytes).toString("latin1") : "";
          const [effectTime, callTime, caller] = [word(values + 1), readLogicTime(memory), call.returnAddress];
          this.#recorder.input("INPT", { type, id, a, b, effectTime, callTime, caller, text });
          this.#watchDispatches(id);
        },
      });
      hooks.use(hook);
    }
    return hooks.move();
  }

  /** For the length of an online match. */
  hookInserts(): Disposable {
    using hooks = new DisposableStack();
    for (const site of inputInserts) {
      const hook = hookFunction(site, {
        onEnter: (call) => {
          const record = call.arg(1);
          if (!isRemoteInsert(call.returnAddress) || !memory.isReadable(record, insertedRecord.firstValue)) return;
          const id = memory.u16(record + insertedRecord.id);
          this.#recorder.input("RMTI", {
            arrivalTime: readLogicTime(memory),
            id,
            effectTime: memory.u32(record + insertedRecord.effectTime),
            // A plain message's record ends before that.
            a: site === inputInserts[0] ? 0 : memory.pointerAt(record + insertedRecord.firstValue),
          });
          this.#watchDispatches(id);
        },
      });
      hooks.use(hook);
    }
    return hooks.move();
  }

  /** Says whether the game knows such an input. */
  inject({ type, id, a, b, effectTime, text }: RecordedInput): boolean {
    const send = this.#send[type];
    if (!send || id < 0x8000 || this.#bus.names.nameOf(id) === undefined) return false;
    const values = type === stringType ? [this.#string] : [a, b].slice(0, type === 0 ? 0 : 2 - (type % 2));
    if (type === stringType) {
      memory.setBytes(this.#string + 4, Buffer.from(`${text}\0`, "latin1"));
      this.#construct(this.#string, this.#string + 4);
    }
    this.#injecting = true;
    try {
      send(id, ...values, effectTime);
    } finally {
      this.#injecting = false;
    }
    if (type === stringType) this.#destroy(this.#string);
    return true;
  }

  /** The ids of the inputs that never leave this machine. */
  localOnly(): Set<number> {
    const names = Array.from({ length: localOnlyMessages.count }, (_, index) =>
      decodeGameText(memory.terminatedBytes(memory.pointerAt(localOnlyMessages.names + 4 * index), maxTextBytes)),
    );
    return new Set(this.#bus.names.list().flatMap(({ id, name }) => (names.includes(name) ? id : [])));
  }

  #watchDispatches(id: number): void {
    if (this.#dispatchWatches.has(id) || !this.#recorder.active) return;
    const watch = this.#bus.onMatching(
      (_, other) => other === id,
      ({ path, caller }) => {
        if (path === "post" && isInputDispatch(caller))
          this.#recorder.input("DISP", { time: readLogicTime(memory), id });
      },
    );
    this.#dispatchWatches.set(id, watch);
  }
}
