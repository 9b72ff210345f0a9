import { describeError, type Guard } from "@melange/core";
import { Handles, type Importer } from "@melange/sandbox";

/** Undoes a registration early. The end of the mod's version does so anyway. */
export interface Owned {
  dispose(): void;
}

/** Registers under a shield. `register` is given the mod's handlers, wrapped to run under its budgets. */
export type Registrar = (handlers: readonly unknown[], register: (...wrapped: never[]) => Disposable) => Owned;

const registrations = new Handles<Disposable>("hooks, patches, callbacks and listeners", 1024);

export function registrar({ mod, callback }: Importer, guard: Guard): Registrar {
  return (handlers, register) => {
    try {
      const handle = guard.shield(() => {
        using parts = new DisposableStack();
        const wrapped = handlers.map((handler) => {
          if (handler === undefined) return undefined;
          if (typeof handler !== "function") throw new Error("a handler must be a function");
          const held = parts.use(callback(handler as (...args: unknown[]) => unknown));
          return (...args: unknown[]) => held.call(...args);
        });
        parts.use(register(...(wrapped as never[])));
        return registrations.add(mod, parts.move());
      });
      return { dispose: () => void guard.shield(() => registrations.remove(mod, handle)) };
    } catch (error) {
      // Made anew this near the mod's code, so that its stack reaches the mod's line.
      throw new Error(describeError(error));
    }
  };
}
