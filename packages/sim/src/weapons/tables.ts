// The game's two tables of weapons.
import { PanelCell, weaponNames, weaponPanel } from "@melange/engine/bindings";
import type { Memory, ViewOf } from "@melange/native/layout";
import type { Resources } from "../assets/resources.ts";

export const nameSlot = (id: number): number => weaponNames.address + 4 * id;

/** Ask while no clone is held. */
export function idOf(resources: Resources, name: string): number | undefined {
  for (let id = 1; id < weaponNames.count; id++) if (resources.readString(nameSlot(id)) === name) return id;
  return undefined;
}

export function panelCell(memory: Memory, cell: number): ViewOf<typeof PanelCell> {
  return PanelCell.at(memory, weaponPanel.address + cell * PanelCell.size);
}

/** 0 for a weapon that is not in the panel. */
export function iconCodeOf(memory: Memory, id: number | undefined): number {
  const cells = Array.from({ length: weaponPanel.cells }, (_, cell) => panelCell(memory, cell));
  return cells.find(({ weapon }) => weapon === id)?.icon ?? 0;
}
