import { disposable, Signal } from "@melange/core";
import { checkSite, hookFunction, IdFilter, memory } from "@melange/native";
import { busFunctions, messageIdOffset, payloadClasses } from "../bindings/index.ts";
import { MessageNames } from "./message-names.ts";
import { decodePayload, type Payload, type PayloadClass } from "./payload.ts";

/** A copy of one engine message, safe to keep. */
export interface EngineMessage extends Payload {
  readonly id: number;
  readonly name: string;
  /** Posted to everyone, or delivered straight to one entity. */
  readonly path: "post" | "deliver";
  /** The entity that it is delivered to; -1 for a post. */
  readonly handle: number;
  /** The return address of the call. */
  readonly caller: number;
  /** Where the message itself is, until the listener returns. */
  readonly address: number;
}

/** Told before the engine handles the message. It must not post one or take long. */
export type MessageListener = (message: EngineMessage) => void;

interface Subscription {
  wants(name: string, id: number): boolean;
  readonly signal: Signal<[EngineMessage]>;
}

/**
 * Tells listeners of each engine message once. The game sends thousands a second, so the first message with an id
 * settles who wants it, and native code turns away the later ones that nobody does.
 */
export class MessageBus {
  readonly names: MessageNames = new MessageNames(memory);
  readonly #filter = new IdFilter(messageIdOffset);
  readonly #subscriptions = new Set<Subscription>();
  readonly #audiences = new Map<number, readonly Subscription[]>();
  /** The messages being handled now, outermost first, and the stack pointer of each call. */
  readonly #running: { message: number; esp: number }[] = [];
  readonly #decoders = new Set<readonly [vtable: number, layout: PayloadClass]>();
  #classes: ReadonlyMap<number, PayloadClass> = payloadClasses;
  #hooked = false;

  /** Whether messages can arrive at all. */
  get hooked(): boolean {
    return this.#hooked;
  }

  /** The name may be one that the game registers later. */
  on(name: string, listener: MessageListener): Disposable {
    return this.onMatching((other) => other === name, listener);
  }

  /** `wants` is asked once for each id, not for each message. */
  onMatching(wants: Subscription["wants"], listener: MessageListener): Disposable {
    const subscription: Subscription = { wants, signal: new Signal() };
    const listening = subscription.signal.on(listener);
    this.#subscriptions.add(subscription);
    this.#reconsider();
    return disposable(() => {
      listening[Symbol.dispose]();
      this.#subscriptions.delete(subscription);
      this.#reconsider();
    });
  }

  /** Adds fields to the messages of a class, for every listener. What is known already keeps its name and meaning. */
  addDecoder(vtable: number, layout: PayloadClass): Disposable {
    const decoder = [vtable, layout] as const;
    this.#decoders.add(decoder);
    this.#mergeDecoders();
    return disposable(() => {
      this.#decoders.delete(decoder);
      this.#mergeDecoders();
    });
  }

  hook(): Disposable {
    const { post, deliver } = busFunctions;
    checkSite(deliver);
    using hooks = new DisposableStack();
    const filter = this.#filter;
    const onLeave = (_: unknown, depth: number): void => {
      this.#running.length = Math.min(depth, this.#running.length);
    };
    hooks.use(
      hookFunction(post, { filter, onEnter: (call) => this.#enter("post", call.arg(0), -1, call.cpu.esp), onLeave }),
    );
    hooks.use(
      hookFunction(deliver, {
        filter,
        onEnter: (call) => this.#enter("deliver", call.arg(1), call.arg(2), call.cpu.esp),
        onLeave,
      }),
    );
    this.#hooked = true;
    hooks.defer(() => {
      this.#hooked = false;
    });
    return hooks.move();
  }

  #mergeDecoders(): void {
    const classes = new Map<number, PayloadClass>(payloadClasses);
    for (const [vtable, added] of this.#decoders) {
      const known = classes.get(vtable) ?? added;
      const [size, fields] = [Math.max(known.size, added.size), { ...added.fields, ...known.fields }];
      classes.set(vtable, { name: known.name, size, fields });
    }
    this.#classes = classes;
  }

  #reconsider(): void {
    this.#audiences.clear();
    this.#filter.setAll(this.#subscriptions.size > 0);
  }

  #audienceOf(id: number): readonly Subscription[] {
    const settled = this.#audiences.get(id);
    if (settled) return settled;
    const name = this.names.nameOf(id);
    const audience = [...this.#subscriptions].filter(({ wants }) => wants(name ?? unregistered(id), id));
    // An id with no name yet is asked about again.
    if (name !== undefined) {
      this.#audiences.set(id, audience);
      this.#filter.set(id, audience.length > 0);
    }
    return audience;
  }

  /** Gives the depth to go back to when the call returns. */
  #enter(path: EngineMessage["path"], message: number, handle: number, esp: number): number {
    const running = this.#running;
    // A call that an exception or a longjmp ended never told us; its part of the stack is in use again.
    while ((running.at(-1)?.esp ?? Number.POSITIVE_INFINITY) <= esp) running.pop();
    const depth = running.length;
    if (path === "deliver" && running.some((outer) => outer.message === message)) return depth;
    running.push({ message, esp });

    const id = memory.u16(message + messageIdOffset);
    const audience = this.#audienceOf(id);
    if (audience.length === 0) return depth;
    const name = this.names.nameOf(id) ?? unregistered(id);
    const payload = decodePayload(memory, message, this.#classes);
    const copy: EngineMessage = { id, name, path, handle, caller: memory.u32(esp), address: message, ...payload };
    for (const { signal } of audience) signal.emit(copy);
    return depth;
  }
}

function unregistered(id: number): string {
  return `?${id.toString(16).padStart(4, "0")}`;
}
