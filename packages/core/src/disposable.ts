/** A registration whose `undo` runs at most once. */
export function disposable(undo: () => void): Disposable {
  let done = false;
  return {
    [Symbol.dispose](): void {
      if (done) return;
      done = true;
      undo();
    },
  };
}

/** The standard `DisposableStack`, which Node 22 lacks. Several failures come as one `AggregateError`. */
class Stack implements DisposableStack {
  #undos: (() => void)[] | undefined = [];
  readonly [Symbol.toStringTag] = "DisposableStack";

  get disposed(): boolean {
    return this.#undos === undefined;
  }

  use<T extends Disposable | null | undefined>(value: T): T {
    const undos = this.#open();
    if (value === null || value === undefined) return value;
    const dispose = value[Symbol.dispose];
    if (typeof dispose !== "function") throw new TypeError("The value is not disposable.");
    undos.push(() => dispose.call(value));
    return value;
  }

  adopt<T>(value: T, onDispose: (value: T) => void): T {
    this.defer(() => onDispose(value));
    return value;
  }

  defer(onDispose: () => void): void {
    this.#open().push(onDispose);
  }

  move(): DisposableStack {
    const heir = new Stack();
    heir.#undos = this.#open();
    this.#undos = undefined;
    return heir;
  }

  dispose(): void {
    const undos = this.#undos ?? [];
    this.#undos = undefined;
    const errors: unknown[] = [];
    for (const undo of undos.reverse()) {
      try {
        undo();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 1) throw new AggregateError(errors, errors.join("; "));
    if (errors.length === 1) throw errors[0];
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #open(): (() => void)[] {
    if (!this.#undos) throw new ReferenceError("The DisposableStack is already disposed.");
    return this.#undos;
  }
}

globalThis.DisposableStack ??= Stack;
