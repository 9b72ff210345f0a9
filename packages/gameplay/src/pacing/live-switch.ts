import { CommandError, type Commands, defineCommand, type Logger, Unavailable } from "@melange/core";
import type { Overlay } from "@melange/overlay/portable";
import { boolean, object, optional } from "valibot";

export interface SwitchDefinition {
  /** Its item in the overlay's Game menu. */
  readonly label: string;
  readonly verb: string;
  /** Makes the change, until the result is disposed. Throws `Unavailable` if it cannot. */
  turnOn(): Disposable;
  save(on: boolean): void;
}

export interface SwitchNeeds {
  readonly overlay: Pick<Overlay, "menuItem" | "toast">;
  readonly commands: Commands;
  readonly log: Logger;
}

/** A setting that the player can change while the game runs, from a menu item or a verb. */
export class LiveSwitch implements Disposable {
  readonly #definition: SwitchDefinition;
  readonly #needs: SwitchNeeds;
  readonly #owned = new DisposableStack();
  #change: Disposable | undefined;

  constructor(definition: SwitchDefinition, needs: SwitchNeeds) {
    this.#definition = definition;
    this.#needs = needs;
    const { label, verb } = definition;
    this.#owned.defer(() => this.#change?.[Symbol.dispose]());
    this.#owned.use(
      needs.overlay.menuItem({
        path: ["Game", label],
        checked: () => this.on,
        run: () => this.#tell(this.#choose(!this.on)),
      }),
    );
    const command = defineCommand({
      name: verb,
      summary: `Says whether ${label} is on, or switches it.`,
      params: object({ on: optional(boolean()) }),
      words: ["on"],
      run: ({ on }) => {
        const refusal = on === undefined ? undefined : this.#choose(on);
        if (refusal) throw new CommandError(refusal);
        return this.on;
      },
    });
    this.#owned.use(needs.commands.register(command));
  }

  get on(): boolean {
    return this.#change !== undefined;
  }

  /** Turns it on as the saved setting asks. The setting stays, even if that fails. */
  restore(): void {
    this.follow(true);
  }

  /** Follows a change to the saved setting. */
  follow(on: boolean): void {
    this.#tell(this.#set(on));
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  /** Gives why not, if it cannot be done. */
  #set(on: boolean): string | undefined {
    if (on === this.on) return undefined;
    const { label, turnOn } = this.#definition;
    try {
      this.#change?.[Symbol.dispose]();
      this.#change = on ? turnOn() : undefined;
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      const refusal = `${label} stays off, because ${error.message}.`;
      this.#needs.log.warn(refusal);
      return refusal;
    }
    this.#needs.log.info(`${label} is ${on ? "on" : "off"}.`);
    return undefined;
  }

  #choose(on: boolean): string | undefined {
    const refusal = this.#set(on);
    if (!refusal) this.#definition.save(on);
    return refusal;
  }

  #tell(refusal: string | undefined): void {
    if (refusal) this.#needs.overlay.toast({ title: this.#definition.label, text: refusal, kind: "warning" });
  }
}
