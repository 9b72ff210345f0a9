import {
  type Frames,
  rendererPostProcess,
  SepiaOwner,
  sepiaSwitch,
  sepiaTweaks,
  setSepia,
  Tweak,
  tweakValueOffset,
} from "@melange/engine";
import {
  allocate,
  allocateText,
  checkSite,
  hookInstruction,
  layOut,
  memory,
  nativeCaller,
  nativeFunction,
  placeCode,
  x86,
} from "@melange/native";
import type { Fix } from "../fixes.ts";

type SepiaTweak = (typeof sepiaTweaks)[number];

const vtableSlots = 16;

/** A vtable whose every method does nothing. */
function idleVtable(pops: number): number {
  const method = placeCode(5, () => [0x31, 0xc0, ...x86.ret(pops)]); // xor eax, eax
  const vtable = allocate(4 * vtableSlots);
  for (let slot = 0; slot < vtableSlots; slot++) memory.setU32(vtable + 4 * slot, method);
  return vtable;
}

function pointerTo(value: number): number {
  const address = allocate(4);
  memory.setU32(address, value);
  return address;
}

/** Takes the game's early call in place of the service that does not exist yet. */
function blankOwner(): number {
  const owner = SepiaOwner.at(memory, allocate(SepiaOwner.size));
  owner.postProcess = pointerTo(idleVtable(layOut(setSepia).pops));
  return owner.address;
}

function shippedTweak({ shipped }: SepiaTweak): number {
  const tweak = Tweak.at(memory, allocate(Tweak.size));
  tweak.vtable = idleVtable(0);
  tweak.block = allocate(tweakValueOffset + 4 * shipped.length);
  for (const [index, value] of shipped.entries()) memory.setF32(tweak.block + tweakValueOffset + 4 * index, value);
  return tweak.address;
}

/** The object looked for its tweaks before they were loaded. */
function findTweakAgain(postProcess: number, tweak: SepiaTweak): void {
  const field = postProcess + tweak.offset;
  if (memory.u32(field) !== 0) return;
  checkSite(tweak.resolver);
  const result = nativeFunction(tweak.resolver)(pointerTo(allocateText(tweak.name)), field);
  if (result < 0 || memory.u32(field) === 0) memory.setU32(field, shippedTweak(tweak));
}

/** `/SEPIA` is obeyed before there is a renderer. This takes the request, and repeats it to each one. */
export function fixSepiaSwitch({ owned, steppedIn }: Fix, frames: Frames): void {
  let requested = false;
  let tinted = 0;

  function tint(): void {
    const postProcess = memory.u32(rendererPostProcess);
    if (postProcess === 0 || postProcess === tinted) return;
    tinted = postProcess;
    nativeCaller(setSepia)(memory.u32(memory.u32(postProcess) + 4 * setSepia.slot), postProcess, 1);
    for (const tweak of sepiaTweaks) findTweakAgain(postProcess, tweak);
    steppedIn(() => "the renderer is up, and the picture is tinted.");
  }

  owned.use(
    hookInstruction(sepiaSwitch, (cpu) => {
      if (!requested) owned.use(frames.onUpdate.on(tint));
      requested = true;
      if (SepiaOwner.tryAt(memory, cpu.eax)?.postProcess) return;
      cpu.eax = blankOwner();
      steppedIn(() => "/SEPIA came before the renderer, and waits for it.");
    }),
  );
}
