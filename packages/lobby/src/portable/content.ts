import { disposable, Signal } from "@melange/core";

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

/** What the Content module works out. */
export interface ContentJudge {
  agreed(): boolean;
  hash(): string | undefined;
}

/** The content mods as a whole: what they are, and whether everyone in the match has the same. It exists from boot. */
export class Content {
  readonly onPartsChange: Signal = new Signal();
  readonly onGatesChange: Signal = new Signal();
  readonly parts: Map<string, ContentPart> = new Map();
  readonly gates: Set<() => Hold | undefined> = new Set();
  judge: ContentJudge | undefined;

  /**
   * Whether mods may change this match: always offline, and online when every player has our content. Ask as the match
   * starts; the answer is then the same on every machine that has that content.
   */
  get agreed(): boolean {
    return this.judge?.agreed() ?? false;
  }

  /** 16 hex digits, or undefined with no content. It reads the mods' files if the worker has not yet done so. */
  get hash(): string | undefined {
    return this.judge?.hash();
  }

  /** `undefined` takes the part out. */
  setPart(name: "sim" | "weapons" | "levels", part: ContentPart | undefined): void {
    if (part) this.parts.set(name, part);
    else this.parts.delete(name);
    this.onPartsChange.emit();
  }

  /** Asked on the host while the lobby is open. The match does not start until every gate answers undefined. */
  addGate(gate: () => Hold | undefined): Disposable {
    this.gates.add(gate);
    this.onGatesChange.emit();
    return disposable(() => {
      this.gates.delete(gate);
      this.onGatesChange.emit();
    });
  }
}
