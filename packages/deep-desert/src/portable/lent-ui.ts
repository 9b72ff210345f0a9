import type { Guard } from "@melange/core";
import type { Ui } from "@melange/overlay/portable";

/** These call back into the mod, which cannot be done under a shield. */
const callingBack = new Set<unknown>([
  "tree",
  "tabs",
  "table",
  "region",
  "list",
  "scope",
  "indent",
  "disabled",
  "inputText",
]);

/** Lends the widgets to `draw` for one call. Used later they throw, and a stop cannot cut one in two. */
export function lendUi(ui: Ui, guard: Guard, draw: (ui: Ui) => void): void {
  let lent = true;
  const widget = (name: keyof Ui, args: unknown[]): unknown => {
    if (!lent) throw new Error("widgets can be used only while their panel is being drawn");
    const call = (): unknown => Reflect.apply(ui[name], ui, args);
    return callingBack.has(name) ? call() : guard.shield(call);
  };
  const get = (_: Ui, name: keyof Ui): unknown =>
    typeof ui[name] === "function" ? (...args: unknown[]) => widget(name, args) : undefined;
  draw(new Proxy({} as Ui, { get }));
  lent = false;
}
