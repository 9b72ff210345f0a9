import { getMatchInteger } from "@melange/engine";
import { addressOf, allocateText, CallBatch, NativeFault, placeCode } from "@melange/native";

const [TEAM, WORM, CONTROL_WORD, MXCSR, NAMES] = [0, 1, 2, 3, 4] as const;
const variables = ["CurrentTeamIndex", "ActiveWormIndex"];
/** What the hash takes for a variable that the game did not write, and for a getter that faulted. */
const [unwritten, faulted] = [-99, -98];

/** What a tick needs that only code on the game's own fiber can tell, for one switch to it. */
export class Probe {
  readonly #words = new Int32Array(NAMES + variables.length);
  readonly #all = new CallBatch();
  readonly #each = variables.map(() => new CallBatch());

  constructor() {
    const at = (word: number): number => addressOf(this.#words) + 4 * word;
    const storeFloatState = [
      [0x8b, 0x44, 0x24, 0x04], // mov eax, [esp+4]
      [0xd9, 0x38], // fnstcw [eax]
      [0x0f, 0xae, 0x58, 0x04], // stmxcsr [eax+4]
      [0xc3], // ret
    ].flat();
    this.#all.call(placeCode(storeFloatState.length, () => storeFloatState)).int(at(CONTROL_WORD));
    variables.forEach((name, index) => {
      this.#words[NAMES + index] = allocateText(name);
      for (const batch of [this.#all, this.#each[index] as CallBatch]) {
        batch
          .call(getMatchInteger.address)
          .int(at(NAMES + index))
          .int(at(index));
      }
    });
  }

  get team(): number {
    return this.#words[TEAM] as number;
  }

  get worm(): number {
    return this.#words[WORM] as number;
  }

  get controlWord(): number {
    return this.#words[CONTROL_WORD] as number;
  }

  get mxcsr(): number {
    return this.#words[MXCSR] as number;
  }

  run(): void {
    this.#words[TEAM] = this.#words[WORM] = unwritten;
    if (succeeds(this.#all)) return;
    for (const [index, batch] of this.#each.entries()) if (!succeeds(batch)) this.#words[index] = faulted;
  }
}

function succeeds(batch: CallBatch): boolean {
  try {
    batch.run();
    return true;
  } catch (error) {
    if (error instanceof NativeFault) return false;
    throw error;
  }
}
