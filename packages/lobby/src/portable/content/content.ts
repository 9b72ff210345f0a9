import { disposable, Signal } from "@melange/core";
import type { Agreement } from "./agreement.ts";
import type { ContentIdentity } from "./identity.ts";

export interface ModMessage {
  readonly name: string;
  /** As the engine has registered it. */
  readonly id: number;
}

/** What a feature adds to the content identity, beyond the mods' files. */
export interface ContentPart {
  /** All else that the match depends on, such as a setting or the hash of a script as it was read. */
  readonly lines: readonly string[];
  /** In the order of their registration. */
  readonly messages?: readonly ModMessage[];
  /** The number of weapon clones. With any, a host does not start against other content. */
  readonly clones?: number;
}

/** Why the host cannot start the match, and what to do. */
export interface Hold {
  readonly message: string;
  readonly nextStep: string;
}

/** The content mods as a whole: what they are, and whether everyone in the match has the same. It exists from boot. */
export class Content {
  /** The identity may have changed. */
  readonly onChange: Signal = new Signal();
  readonly parts: Map<string, ContentPart> = new Map();
  readonly gates: Set<() => Hold | undefined> = new Set();
  /** These three are set by the ContentIdentity and Handshake modules. */
  identity: ContentIdentity | undefined;
  agreement: Agreement | undefined;
  isOffline: () => boolean = () => false;

  /**
   * Whether mods may change this match: always offline, and online when every player has our content. Ask as the match
   * starts; the answer is then the same on every machine that has that content.
   */
  get agreed(): boolean {
    return this.isOffline() || (this.agreement?.agreed ?? false);
  }

  /** 16 hex digits, or undefined with no content. It reads the mods' files if the worker has not yet done so. */
  get hash(): string | undefined {
    return this.identity?.current?.hash;
  }

  /** The answer of the first gate that is shut. */
  get hold(): Hold | undefined {
    for (const gate of this.gates) {
      const hold = gate();
      if (hold) return hold;
    }
    return undefined;
  }

  /** `undefined` takes the part out. */
  setPart(name: "sim" | "weapons" | "levels" | "typescript", part: ContentPart | undefined): void {
    if (part) this.parts.set(name, part);
    else this.parts.delete(name);
    this.onChange.emit();
  }

  /** Asked on the host while the lobby is open. The match does not start until every gate answers undefined. */
  addGate(gate: () => Hold | undefined): Disposable {
    this.gates.add(gate);
    return disposable(() => this.gates.delete(gate));
  }
}
