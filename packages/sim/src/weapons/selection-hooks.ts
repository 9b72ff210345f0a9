import type { MessageBus } from "@melange/engine";
import { weaponIdSites } from "@melange/engine/bindings";
import { hookInstruction } from "@melange/native";
import type { Clones } from "./clones.ts";

/** Keeps the clones' ids out of the game's tables, which end long before them. */
export function hookSelection(clones: Clones, bus: MessageBus): Disposable {
  const { select, canUse, ...lookUps } = weaponIdSites;
  using hooks = new DisposableStack();
  hooks.use(
    hookInstruction(select, (cpu) => {
      cpu.ebp = clones.select(cpu.ebp);
    }),
  );
  hooks.use(
    hookInstruction(canUse, (cpu) => {
      cpu.edx = clones.nameSlotOf(cpu.edi) ?? cpu.edx;
    }),
  );
  for (const site of Object.values(lookUps)) {
    hooks.use(
      hookInstruction(site, (cpu) => {
        cpu.eax = clones.baseOf(cpu.eax);
      }),
    );
  }
  hooks.use(bus.on("GameLogic.Turn.Ended", () => clones.putAway()));
  return hooks.move();
}
