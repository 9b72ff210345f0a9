import { type LucideIcon, MapPinPlus, Mountain, MousePointer2, Shovel, SlidersHorizontal } from "lucide-react";
import type { Tools, Workbench } from "./workbench.ts";

export const toolLooks: readonly { tool: Tools["tool"]; title: string; icon: LucideIcon; key: string }[] = [
  { tool: "select", title: "Select", icon: MousePointer2, key: "1" },
  { tool: "place", title: "Place", icon: MapPinPlus, key: "2" },
  { tool: "sculpt", title: "Sculpt", icon: Shovel, key: "3" },
  { tool: "surround", title: "Surround", icon: Mountain, key: "4" },
  { tool: "level", title: "Level settings", icon: SlidersHorizontal, key: "5" },
];

/** Such as `ctrl+shift+z`. AltGr, with which some layouts type `[` and `]`, arrives as Ctrl and Alt. */
export function chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  if (key === "[" || key === "]") return key;
  // Layouts that have no Latin letters, or need Shift for digits, go by the key's place.
  const name = /^Digit(\d)$/.exec(code)?.[1] ?? (/^[ -~]+$/.test(key) ? key : code.replace("Key", ""));
  return [(ctrlKey || metaKey) && "ctrl", altKey && "alt", shiftKey && "shift", name.toLowerCase()]
    .filter(Boolean)
    .join("+");
}

export function shortcutsOf(bench: Workbench): ReadonlyMap<string, () => void> {
  return new Map(
    Object.entries({
      ...Object.fromEntries(toolLooks.map(({ key, tool }) => [key, () => bench.set({ tool })])),
      "ctrl+z": () => bench.map.undo(),
      "ctrl+shift+z": () => bench.map.redo(),
      "ctrl+y": () => bench.map.redo(),
      "ctrl+d": () => bench.duplicate(),
      delete: () => bench.remove(),
      escape: () => bench.escape(),
      g: () => bench.drop(),
      f: () => bench.focus(),
      w: () => bench.set({ tool: "select", gizmo: "translate" }),
      e: () => bench.set({ tool: "select", gizmo: "rotate" }),
      r: () => bench.set({ tool: "select", gizmo: "scale" }),
      l: () => bench.set({ labels: !bench.tools.get().labels }),
      t: () => bench.view?.showAll("above"),
      home: () => bench.view?.showAll("side"),
      "[": () => bench.resizeBrush(-1),
      "]": () => bench.resizeBrush(1),
    }),
  );
}
