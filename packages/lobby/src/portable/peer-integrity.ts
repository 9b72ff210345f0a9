import { describeError, type Logger } from "@melange/core";
import {
  differences,
  type Fingerprint,
  fingerprintFlags,
  fingerprintKey,
  formatFingerprint,
  parseFingerprint,
} from "./fingerprint.ts";
import type { GameHashes } from "./hash-game-files.ts";
import type { Lobby, Published } from "./lobby.ts";

/** Shows a notice in the menu and the lobby until the result is disposed. */
export interface MenuNotices {
  show(notice: { title: string; message: string; nextStep: string }): Disposable;
}

export interface IntegrityNeeds {
  readonly lobby: Lobby;
  readonly log: Logger;
  readonly menuNotices: MenuNotices;
  hashFiles(): Promise<GameHashes>;
  isFileCheckOff(): boolean;
}

export interface PeerComparison {
  readonly member: bigint;
  readonly fingerprint: Fingerprint;
  readonly differences: readonly string[];
}

/** Shares our fingerprint with the lobby, and warns when another player's differs. It never holds up a match. */
export class PeerIntegrity implements Disposable {
  readonly #needs: IntegrityNeeds;
  readonly #owned = new DisposableStack();
  readonly #published: Published;
  #hashing = false;
  #hashes: GameHashes | undefined;
  #own: Fingerprint | undefined;
  #warning: { message: string; notice: Disposable } | undefined;

  constructor(needs: IntegrityNeeds) {
    this.#needs = needs;
    const { lobby } = needs;
    this.#published = this.#owned.use(lobby.publish(fingerprintKey));
    this.#owned.use(lobby.onEnter.on(() => this.#hashOnce()));
    for (const signal of [lobby.onEnter, lobby.onLeave, lobby.onMembersChange, lobby.onDataChange]) {
      this.#owned.use(signal.on(() => this.#compare()));
    }
    this.#owned.defer(() => this.#warning?.notice[Symbol.dispose]());
  }

  /** Undefined until the files have been hashed, which starts with the first lobby. */
  get own(): Fingerprint | undefined {
    return this.#own;
  }

  /** Those who have shared a fingerprint. */
  peers(): PeerComparison[] {
    const { lobby } = this.#needs;
    return lobby.peers.flatMap((member) => {
      const fingerprint = parseFingerprint(lobby.memberData(member, fingerprintKey));
      return fingerprint
        ? { member, fingerprint, differences: this.#own ? differences(this.#own, fingerprint) : [] }
        : [];
    });
  }

  /** Now and then, since another plugin can switch the game's file check off at any time. */
  update(): void {
    if (!this.#hashes || this.#owned.disposed) return;
    const { exe16, data16, data2 } = this.#hashes;
    const { hasData2, fileCheckOff } = fingerprintFlags;
    const flags = (data2 ? hasData2 : 0) | (this.#needs.isFileCheckOff() ? fileCheckOff : 0);
    if (flags === this.#own?.flags) return;
    this.#own = { exe: exe16, data: data16, flags };
    this.#published.set(formatFingerprint(this.#own));
    this.#compare();
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  async #hashOnce(): Promise<void> {
    if (this.#hashing || this.#hashes) return;
    const { log, hashFiles } = this.#needs;
    this.#hashing = true;
    try {
      this.#hashes = await hashFiles();
      log.info("game_files", { ...this.#hashes });
    } catch (error) {
      if (this.#owned.disposed) return;
      log.warn(`The game's files are not compared in this lobby (${describeError(error)}). The next one tries again.`);
    } finally {
      this.#hashing = false;
    }
    this.update();
  }

  #compare(): void {
    const { lobby, log, menuNotices } = this.#needs;
    const differing = this.peers().filter((peer) => peer.differences.length > 0);
    const lines = (nameOf: (member: bigint) => string): string =>
      differing.map((peer) => `${nameOf(peer.member)}: ${peer.differences.join(", ")}.`).join(" ");
    const message = lines((member) => lobby.nameOf(member));
    if (message === (this.#warning?.message ?? "")) return;
    this.#warning?.notice[Symbol.dispose]();
    this.#warning = undefined;
    // By id, which an exported log hides, and not by name.
    log[message ? "warn" : "info"]("game_files_lobby", { mismatched: differing.length, why: lines(String) });
    if (!message) return;
    const notice = menuNotices.show({
      title: "Game files differ between players: this match may desync",
      message,
      nextStep:
        "Use the same file mods (MMP, Renewation HD, a Data2 folder), or remove them and verify the game's files.",
    });
    this.#warning = { message, notice };
  }
}
