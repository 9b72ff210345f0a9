import { Unavailable } from "@melange/core";
import {
  bucketBytes,
  findRenderManager,
  RenderManager,
  referenceCounting,
  renderFunctions,
  renderGlobals,
  renderPass,
  SceneFunction,
  sceneFunctionClass,
  slotSetters,
} from "@melange/engine";
import {
  allocate,
  memory,
  type NativeCallback,
  nativeCallback,
  nativeCaller,
  nativeFunction,
  nothing,
  placeCode,
  x86,
} from "@melange/native";
import type { SlotId } from "./portable/stage.ts";

const callSetter = nativeCaller(slotSetters.pre);
const callCounter = nativeCaller(referenceCounting.addRef);
const method = (object: number, slot: number): number => memory.u32(memory.u32(object) + 4 * slot);
const addRef = (object: number): number => callCounter(method(object, referenceCounting.addRef.slot), object);
const release = (object: number): number => callCounter(method(object, referenceCounting.release.slot), object);

function referencesTo(object: number): number {
  addRef(object);
  return release(object);
}

/**
 * The callback of a slot object. It is machine code so that other passes never enter JavaScript, and so that the
 * displaced object, which may be the game's copy to the screen, is still called when the runtime has died.
 */
function assemble(doorCell: number, displacedCell: number, oursFirst: boolean): number[] {
  const load = (address: number): number[] => [0xa1, ...x86.dword(address)]; // mov eax, [address]
  const unlessNull = (code: number[]): number[] => [0x85, 0xc0, 0x74, code.length, ...code]; // test eax, eax; jz
  const ours = [...load(doorCell), ...unlessNull([0xff, 0xd0])]; // call eax
  const inMainPass = [
    ...load(renderGlobals.renderManager),
    ...[0x83, 0xb8, ...x86.dword(RenderManager.fields.pass?.offset as number), renderPass.main], // cmp [eax+pass], main
    ...[0x75, ours.length, ...ours], // jne
  ];
  const theirs = [
    ...load(displacedCell),
    ...unlessNull([
      ...[0x50, 0xff, 0x74, 0x24, 0x08], // push eax; push the opaque word
      ...[0xff, 0x50, SceneFunction.fields.callback?.offset as number], // call [eax+callback]
      ...[0x59, 0x59], // pop ecx, twice
    ]),
  ];
  return [...(oursFirst ? [...inMainPass, ...theirs] : [...theirs, ...inMainPass]), 0xc3];
}

/** An object of ours for a slot. It is never freed, and calls only what its two cells hold. */
class Occupant {
  readonly object = nativeFunction(renderFunctions.createObject)(sceneFunctionClass);
  readonly doorCell = allocate(8);
  readonly displacedCell = this.doorCell + 4;
  /** How many references it has while it is in the slot. */
  references = 0;

  constructor(oursFirst: boolean) {
    if (this.object === 0) throw new Unavailable("the game made no object for a slot of its draw list");
    addRef(this.object);
    const code = placeCode(64, () => assemble(this.doorCell, this.displacedCell, oursFirst));
    SceneFunction.at(memory, this.object).callback = code;
  }
}

/** One slot of the game's draw list. While held, `run` is called there in the main pass. */
export class Slot implements Disposable {
  readonly id: SlotId;
  readonly #oursFirst: boolean;
  readonly #door: NativeCallback;
  #occupant: Occupant | undefined;
  #held = false;

  /** `oursFirst` says whether `run` comes before the object that was in the slot. */
  constructor(id: SlotId, oursFirst: boolean, run: () => void) {
    this.id = id;
    this.#oursFirst = oursFirst;
    this.#door = nativeCallback({ convention: "cdecl", params: [], returns: nothing }, run);
  }

  get held(): boolean {
    return this.#held;
  }

  /** Takes the slot, or takes it back after the game has rewritten it. Call it between frames. */
  hold(): void {
    const place = this.#find();
    if (place === 0 || (this.#held && memory.u32(place) === this.#occupant?.object)) return;
    if (this.#held) this.#evicted();
    this.#occupant ??= new Occupant(this.#oursFirst);
    const occupant = this.#occupant;
    const displaced = memory.u32(place);
    if (displaced !== 0) addRef(displaced);
    memory.setU32(occupant.displacedCell, displaced);
    this.#set(occupant.object);
    if (memory.u32(place) !== occupant.object) {
      throw new Unavailable(`the game refused an object in slot ${this.id.side}${this.id.bucket} of its draw list`);
    }
    memory.setU32(occupant.doorCell, this.#door.address);
    occupant.references = referencesTo(occupant.object);
    this.#held = true;
  }

  /** Puts back what was in the slot, unless someone else has taken it since. */
  vacate(): void {
    const occupant = this.#occupant;
    if (!this.#held || !occupant) return;
    const place = this.#find();
    if (place === 0 || memory.u32(place) !== occupant.object) {
      this.#evicted();
      return;
    }
    const displaced = memory.u32(occupant.displacedCell);
    // Nothing is known of how the game's setter takes a null.
    if (displaced === 0) memory.setU32(place, 0);
    else this.#set(displaced);
    this.#letGo(occupant);
  }

  [Symbol.dispose](): void {
    this.#door[Symbol.dispose]();
    this.vacate();
  }

  #evicted(): void {
    const occupant = this.#occupant as Occupant;
    if (referencesTo(occupant.object) < occupant.references) {
      this.#letGo(occupant);
      return;
    }
    // Whoever took the slot still calls our object, so it must go on calling the one before, and never them.
    memory.setU32(occupant.doorCell, 0);
    this.#occupant = undefined;
    this.#held = false;
  }

  #letGo({ doorCell, displacedCell }: Occupant): void {
    const displaced = memory.u32(displacedCell);
    memory.setU32(doorCell, 0);
    memory.setU32(displacedCell, 0);
    this.#held = false;
    if (displaced !== 0) release(displaced);
  }

  /** The slot's address, or 0 while the draw list has no such bucket. */
  #find(): number {
    const { side, bucket } = this.id;
    const list = findRenderManager(memory)?.drawList;
    if (!list || bucket >= (list.bucketsEnd - list.firstBucket) / bucketBytes || list[side] === 0) return 0;
    return list[side] + 4 * bucket;
  }

  #set(object: number): void {
    const manager = memory.u32(renderGlobals.renderManager);
    callSetter(method(manager, slotSetters[this.id.side].slot), manager, this.id.bucket, object);
  }
}
