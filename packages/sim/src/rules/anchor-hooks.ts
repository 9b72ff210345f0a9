import type { MessageBus } from "@melange/engine";
import { messageIdOffset, physicsStates, wormEntityOffsets, wormFunctions } from "@melange/engine/bindings";
import { hookFunction, memory } from "@melange/native";
import type { Anchors } from "./anchors.ts";

/** Left and right are missing, since they turn a worm on the spot. */
const movingInputs = new Set([
  ...["MoveForward", "MoveBackward", "Jump"].flatMap((key) => [`Input.${key}Pressed`, `Joypad.Input.${key}Pressed`]),
  ...["Forward", "Back", "Left", "Right"].map((way) => `Input.Jetpack.${way}Pressed`),
  "Input.JumpBackPressed",
  "Input.MoveY",
]);
const firingInputs = new Set([
  "Input.FirePressed",
  "Input.FireUtilPressed",
  "Joypad.Input.FirePressed",
  "Joypad.Input.Fire.SecondPressed",
]);
/** The panel greys these out for a nailed worm, but one may be in its hands already. */
const movingWeapons = new Set(["kUtilityNinjaRope", "kUtilityParachute", "kUtilityJetpack", "kMysteryTeleport"]);

const slotOf = (entity: number): number =>
  memory.u8(entity + wormEntityOffsets.hasSlot) === 0 ? -1 : memory.u8(entity + wormEntityOffsets.slot);

/** The game's own nail comes loose at a small hit, and lets the keys through. These hooks close the gaps. */
export function hookAnchors(anchors: Anchors, bus: MessageBus, weaponOf: (slot: number) => string): Disposable {
  using hooks = new DisposableStack();
  hooks.use(
    hookFunction(wormFunctions.update, {
      onEnter(call) {
        const slot = slotOf(call.arg(0));
        if (slot >= 0) anchors.repin(slot);
        return slot;
      },
      onLeave: (_, slot) => slot >= 0 && anchors.repin(slot),
    }),
  );
  hooks.use(
    hookFunction(wormFunctions.changeState, {
      onEnter(call) {
        const state = call.arg(2);
        const isThrown = state === physicsStates.ballistic || state === physicsStates.sliding;
        if (isThrown && anchors.isPinned(slotOf(call.arg(0)))) call.skip(undefined);
      },
    }),
  );
  hooks.use(
    hookFunction(wormFunctions.takeInput, {
      onEnter(call) {
        const [slot, message] = [slotOf(call.arg(0)), call.arg(1)];
        if (message === 0 || !anchors.isPinned(slot)) return;
        const name = bus.names.nameOf(memory.u16(message + messageIdOffset)) ?? "";
        if (movingInputs.has(name) || (firingInputs.has(name) && movingWeapons.has(weaponOf(slot)))) call.skip(1);
      },
    }),
  );
  return hooks.move();
}
