import type { Logger } from "@melange/core";
import type { Overlay } from "@melange/overlay/portable";
import type { Lobby } from "../lobby.ts";
import type { MenuNotices } from "../peer-integrity.ts";
import type { Agreement } from "./agreement.ts";
import type { Hold } from "./content.ts";

export interface MessageNeeds {
  readonly lobby: Lobby;
  readonly agreement: Agreement;
  readonly log: Logger;
  readonly menuNotices: MenuNotices;
  readonly overlay: Pick<Overlay, "dialog">;
  /** Undefined with `LeaveButton=0`. */
  readonly leave: (() => void) | undefined;
}

interface Message extends Hold {
  readonly title: string;
}

const switchedOff = "Content mods are off in this lobby";
const getTheSame = "get the same content mods and versions, and restart the game";

/** Tells the player, in the lobby, whose content differs, what follows from that, and what to do. */
export class LobbyMessages implements Disposable {
  readonly #needs: MessageNeeds;
  #shown: { readonly key: string; readonly notice: Disposable } | undefined;
  #offer: Disposable | undefined;

  constructor(needs: MessageNeeds) {
    this.#needs = needs;
  }

  update(): void {
    const { lobby, agreement, log, menuNotices } = this.#needs;
    const message = this.message((member) => lobby.nameOf(member));
    const key = message && JSON.stringify(message);
    if (key === this.#shown?.key) return;
    this.#shown?.notice[Symbol.dispose]();
    this.#shown = message && key ? { key, notice: menuNotices.show(message) } : undefined;
    // By id, which an exported log hides, and not by name.
    const logged = this.message(String);
    if (logged) log.warn(`${logged.title}. ${logged.message}`);
    if (agreement.isRefused) this.#offer ??= this.#offerToLeave();
    else this.#withdrawOffer();
  }

  message(nameOf: (member: bigint) => string): Message | undefined {
    const { lobby, agreement } = this.#needs;
    if (lobby.id === undefined) return undefined;
    const hold = lobby.isOwner ? lobby.content.hold : undefined;
    if (hold) return { title: "The match cannot start", ...hold };
    const message = agreement.differences.map(({ member, why }) => `${nameOf(member)} ${why}.`).join(" ");
    if (agreement.refusesStart) {
      const nextStep = `Ask them to ${getTheSame}. To play without your weapons, set WeaponGate=suspend under [Handshake].`;
      return { title: "The match cannot start: not everyone has your weapon mods", message, nextStep };
    }
    if (agreement.isRefused) {
      return { title: "The host cannot start: your content mods differ", message, nextStep: `Leave, ${getTheSame}.` };
    }
    if (agreement.identity && !agreement.allowsOnline) {
      const nextStep = "To play with them, set SimOnline=1 under [Handshake] in Melange.ini.";
      return { title: switchedOff, message: "You have switched them off for online play.", nextStep };
    }
    if (!agreement.identity || !message) return undefined;
    const nextStep = `You can play without them. To play with them, everyone must ${getTheSame}.`;
    return { title: switchedOff, message, nextStep };
  }

  [Symbol.dispose](): void {
    this.#shown?.notice[Symbol.dispose]();
    this.#withdrawOffer();
  }

  #withdrawOffer(): void {
    this.#offer?.[Symbol.dispose]();
    this.#offer = undefined;
  }

  #offerToLeave(): Disposable | undefined {
    const { lobby, agreement, overlay, leave } = this.#needs;
    if (!leave) return undefined;
    return overlay.dialog({
      title: "Leave this lobby?",
      cancel() {},
      draw(ui, close) {
        ui.text("The host plays with weapon mods, and cannot start until everyone has the same content mods.");
        ui.spacing();
        const host = agreement.differences.find(({ member }) => member === lobby.owner);
        if (host) ui.text(`${lobby.nameOf(host.member)} ${host.why}.`, { colour: "accent" });
        ui.spacing();
        if (ui.button("Stay", { initialFocus: true })) close();
        ui.sameLine();
        if (ui.button("Leave the lobby", { kind: "primary" })) {
          close();
          leave();
        }
      },
    });
  }
}
