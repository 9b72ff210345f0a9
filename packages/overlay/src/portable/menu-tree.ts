import { runAs } from "@melange/core";
import type { Overlay } from "./overlay.ts";

export interface MenuLeaf {
  readonly label: string;
  readonly shortcut: string;
  checked(): boolean;
  run(): void;
}

export interface Menu {
  readonly label: string;
  readonly entries: (Menu | MenuLeaf)[];
}

/** The other menus follow these, by name. */
const firstMenus = ["File", "View"];

const byName = (a: string, b: string): number => (a.toLowerCase() < b.toLowerCase() ? -1 : 1);

function insert(root: Menu, path: readonly string[], leaf: Omit<MenuLeaf, "label">): void {
  let menu = root;
  for (const label of path.slice(0, -1)) {
    const found = menu.entries.find((entry): entry is Menu => entry.label === label && "entries" in entry);
    const next = found ?? { label, entries: [] };
    if (!found) menu.entries.push(next);
    menu = next;
  }
  menu.entries.push({ ...leaf, label: path.at(-1) ?? "" });
}

/** The menu bar: every panel under View, and every menu item at its path. */
export function menuTree(overlay: Overlay): Menu["entries"] {
  const root: Menu = { label: "", entries: [] };
  const panels = [...overlay.panels].sort((a, b) => byName(a.path.join("\0"), b.path.join("\0")));
  for (const { definition, path, shortcut } of panels) {
    const checked = (): boolean => overlay.isOpen(definition);
    insert(root, ["View", ...path], { shortcut, checked, run: () => overlay.setOpen(definition.id, !checked()) });
  }
  for (const { definition, path, shortcut, owner } of overlay.menuItems) {
    const checked = (): boolean => runAs(owner, () => definition.checked?.()) === true;
    insert(root, path, { shortcut, checked, run: () => runAs(owner, () => definition.run()) });
  }
  const rank = ({ label }: { label: string }): number => firstMenus.indexOf(label) >>> 0;
  return root.entries.sort((a, b) => rank(a) - rank(b) || byName(a.label, b.label));
}
