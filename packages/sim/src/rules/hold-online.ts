// The game expects a turn's start straight after its end. With a hold between them, two things would stall a match.
import { findNetService, leadFunctions, leadToEndOfTurn, NetPlayer } from "@melange/engine/bindings";
import { memory, nativeFunction } from "@melange/native";

export class HoldOnline {
  readonly #sendLead = nativeFunction(leadFunctions.sendLead);
  readonly #setLead = nativeFunction(leadFunctions.setLead);
  readonly #currentPlayer = nativeFunction(leadFunctions.currentPlayer);

  /**
   * In each frame of a hold. A turn's end sets the lead to 0, and a machine that lags by more than the hold has had
   * every later lead by then, so nothing would wake it.
   */
  wakeIfWatching(): void {
    const service = findNetService(memory);
    if (service?.throttle?.lead !== 0 || this.#isPlayedHere(service.address)) return;
    this.#setLead(service.address, leadToEndOfTurn);
  }

  /**
   * Just before the held start. The last player's machine went on sending its clock as the others' lead, and they stop
   * short of that.
   */
  letOthersFinish(): void {
    const service = findNetService(memory);
    if (service && this.#isPlayedHere(service.address)) this.#sendLead(service.address, leadToEndOfTurn);
  }

  #isPlayedHere(service: number): boolean {
    return NetPlayer.tryAt(memory, this.#currentPlayer(service))?.isLocal === true;
  }
}
