import { Signal } from "@melange/core";
import type { Lobby, Published } from "../lobby.ts";
import { contentDifference } from "./differences.ts";
import type { Identity } from "./identity.ts";
import {
  contentOf,
  formatRound,
  lobbyKeys,
  memberKeys,
  memberValues,
  parseRound,
  type Round,
  receiptFor,
  seenKey,
} from "./keys.ts";

export interface AgreementNeeds {
  readonly lobby: Lobby;
  /** `SimOnline`. */
  readonly allowsOnline: boolean;
  /** `WeaponGate=refuse`. */
  readonly clonesRequired: boolean;
  /** From the host's start until the match's end. */
  isMatchUnderWay(): boolean;
  /** Whether we could keep the match from starting, as its host. */
  canHoldStart(): boolean;
}

export interface Difference {
  readonly member: bigint;
  readonly why: string;
}

/**
 * Settles whether content mods run in the lobby's next match. Steam's data reaches each member at its own time, so the
 * host alone decides, in numbered rounds, and does not start until each member with content has read the last one.
 */
export class Agreement implements Disposable {
  /** After each update in the open lobby, and on leaving it. */
  readonly onUpdate: Signal = new Signal();
  agreed = false;
  identity: Identity | undefined;
  differences: readonly Difference[] = [];
  /** On the host: those whose receipt for the last round has not come. */
  unconfirmed: readonly bigint[] = [];
  readonly #needs: AgreementNeeds;
  readonly #owned = new DisposableStack();
  readonly #published: [keyof typeof memberKeys, Published][];
  readonly #seen: Published;
  #ownRound: Round | undefined;

  constructor(needs: AgreementNeeds) {
    this.#needs = needs;
    const { lobby } = needs;
    const publish = (key: string): Published => this.#owned.use(lobby.publish(key));
    this.#published = Object.entries(memberKeys).map(([name, key]) => [name as keyof typeof memberKeys, publish(key)]);
    this.#seen = publish(seenKey);
    for (const signal of [lobby.onMembersChange, lobby.onDataChange]) this.#owned.use(signal.on(() => this.update()));
    this.#owned.use(lobby.onLeave.on(() => this.#forget()));
  }

  get allowsOnline(): boolean {
    return this.#needs.allowsOnline;
  }

  /** The host keeps a match with clones from starting while someone's content differs. */
  get refusesStart(): boolean {
    const { lobby, clonesRequired, allowsOnline } = this.#needs;
    return lobby.isOwner && clonesRequired && allowsOnline && !!this.identity?.clones && this.differences.length > 0;
  }

  /** A joiner whose content is not what the host requires. */
  get isRefused(): boolean {
    const { lobby } = this.#needs;
    const required = /^wpn1;([\da-f]{16})$/.exec(lobby.data(lobbyKeys.required) ?? "")?.[1];
    // A host that has left leaves its value behind.
    const isCurrent = required !== undefined && required === lobby.presenceOf(lobby.owner ?? 0n)?.contentHash;
    return isCurrent && !lobby.isOwner && this.differences.some(({ member }) => member === lobby.owner);
  }

  announce(identity: Identity | undefined): void {
    this.identity = identity;
    const values = memberValues(identity, this.#needs.allowsOnline);
    // The hash goes last, so that whoever sees it can already explain it.
    for (const [name, published] of this.#published) published.set(values[name]);
    this.#needs.lobby.announceContent(identity?.hash, identity?.mods.length ?? 0);
    this.update();
  }

  /** Changes nothing during a match, so that every machine keeps the answer that it had at the start. */
  update(): void {
    const { lobby, isMatchUnderWay } = this.#needs;
    if (lobby.id === undefined || isMatchUnderWay()) return;
    this.differences = lobby.peers.flatMap((member) => {
      const why = contentDifference(this.identity, contentOf(lobby, member));
      return why ? { member, why } : [];
    });
    const round = lobby.isOwner ? this.#decide() : parseRound(lobby.data(lobbyKeys.round));
    const counts = this.identity && round && round.host === lobby.owner && round.members.includes(lobby.me ?? 0n);
    this.agreed = Boolean(counts && round.agreed);
    this.#seen.set(counts && !lobby.isOwner ? receiptFor(round) : undefined);
    const isDue = (member: bigint): boolean =>
      !!contentOf(lobby, member)?.votes && !!round && lobby.memberData(member, seenKey) !== receiptFor(round);
    this.unconfirmed = lobby.isOwner ? lobby.peers.filter(isDue) : [];
    this.onUpdate.emit();
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  #decide(): Round | undefined {
    const { lobby, allowsOnline, clonesRequired, canHoldStart } = this.#needs;
    const { identity } = this;
    const agreed = !!identity && allowsOnline && this.differences.length === 0 && canHoldStart();
    const requires = identity?.clones && clonesRequired && allowsOnline;
    lobby.setData(lobbyKeys.verdict, identity && (agreed ? identity.hash : "off"));
    lobby.setData(lobbyKeys.required, requires ? `wpn1;${identity.hash}` : undefined);

    const last = this.#ownRound;
    const same = { serial: last?.serial ?? 0, host: lobby.owner ?? 0n, agreed, members: lobby.members };
    const round = last && formatRound(last) === formatRound(same) ? last : { ...same, serial: same.serial + 1 };
    this.#ownRound = round;
    const isShared = lobby.setData(lobbyKeys.round, identity && formatRound(round));
    return identity && isShared ? round : undefined;
  }

  #forget(): void {
    this.agreed = false;
    this.differences = this.unconfirmed = [];
    this.#seen.set(undefined);
    this.onUpdate.emit();
  }
}
