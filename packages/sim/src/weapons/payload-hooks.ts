import type { MessageBus } from "@melange/engine";
import { messageIdOffset, payloadFunctions, weaponDescriptorOffsets } from "@melange/engine/bindings";
import { allocate, hookFunction, memory, nativeFunction, vec3 } from "@melange/native";
import type { Clone } from "./clones.ts";
import type { CloneEvent, CloneEvents } from "./events.ts";

const { launch, explode, update, parabolicUpdate, handleMessage, parabolicHandleMessage } = payloadFunctions;
type PayloadMethod = typeof update | typeof parabolicUpdate | typeof handleMessage | typeof parabolicHandleMessage;

let extraPosition = 0;

/** Turns the game's calls for a clone's launcher and payloads into events, each before the game acts. */
export class PayloadHooks implements Disposable {
  readonly #clones: readonly Clone[];
  readonly #events: CloneEvents;
  readonly #bus: MessageBus;
  readonly #hooks = new DisposableStack();
  readonly #heard = new Set<CloneEvent>();

  constructor(clones: readonly Clone[], events: CloneEvents, bus: MessageBus) {
    this.#clones = clones;
    this.#events = events;
    this.#bus = bus;
  }

  /** `tick` and `impact` cost every payload a hook in each tick, so they wait until someone listens. */
  hear(event: CloneEvent): void {
    if (this.#heard.has(event)) return;
    this.#heard.add(event);
    if (event === "fire") this.#hookLaunch();
    else if (event === "explosion") this.#hookExplosion();
    else if (event === "tick") this.#hookPair([update, parabolicUpdate], 0, (name) => this.#events.emit("tick", name));
    else this.#hookPair([handleMessage, parabolicHandleMessage], 1, (name, message) => this.#onMessage(name, message));
  }

  [Symbol.dispose](): void {
    this.#hooks.dispose();
  }

  #nameAt(descriptorField: number): string | undefined {
    const descriptor = memory.u32(descriptorField);
    return this.#clones.find((clone) => clone.descriptor === descriptor)?.name;
  }

  #onMessage(clone: string, message: number): void {
    const name = message === 0 ? undefined : this.#bus.names.nameOf(memory.u16(message + messageIdOffset));
    if (name?.startsWith("Payload.")) this.#events.emit("impact", clone, name);
  }

  #hookLaunch(): void {
    const hook = hookFunction(launch, {
      onEnter: (call) => {
        const name = this.#nameAt(call.arg(0) + weaponDescriptorOffsets.launcher);
        if (name) this.#events.emit("fire", name);
      },
    });
    this.#hooks.use(hook);
  }

  /** One method may call the other, which is the same event if argument `subject` is the same. */
  #hookPair(methods: readonly PayloadMethod[], subject: 0 | 1, tell: (clone: string, argument: number) => void): void {
    let current = 0;
    for (const method of methods) {
      const hook = hookFunction(method, {
        onEnter: (call) => {
          const outer = current;
          current = call.arg(subject);
          const name = current === outer ? undefined : this.#nameAt(call.arg(0) + weaponDescriptorOffsets.payload);
          if (name) tell(name, call.arg(1));
          return outer;
        },
        onLeave(_, outer) {
          current = outer;
        },
      });
      this.#hooks.use(hook);
    }
  }

  #hookExplosion(): void {
    const explodeAgain = nativeFunction(explode);
    let isExtra = false;
    extraPosition ||= allocate(vec3.size);
    const hook = hookFunction(explode, {
      onEnter: (call) => {
        const [payload, position, last] = [call.arg(0), call.arg(1), call.arg(2)];
        const name = isExtra || position === 0 ? undefined : this.#nameAt(payload + weaponDescriptorOffsets.payload);
        return name ? { payload, last, extras: this.#events.explosion(name, vec3.read(memory, position)) } : undefined;
      },
      onLeave(_, explosion) {
        if (!explosion) return;
        isExtra = true;
        for (const extra of explosion.extras) {
          vec3.write(memory, extraPosition, extra);
          explodeAgain(explosion.payload, extraPosition, explosion.last);
        }
        isExtra = false;
      },
    });
    this.#hooks.use(hook);
  }
}
