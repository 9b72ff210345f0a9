import { disposable, Signal, version } from "@melange/core";
import { Content } from "./content/content.ts";
import { formatPresence, type Presence, parsePresence, presenceKey } from "./presence.ts";

/** What the lobby needs of Steam. Data that is not set reads as "". */
export interface Matchmaking {
  me(): bigint;
  nameOf(member: bigint): string;
  members(lobby: bigint): bigint[];
  owner(lobby: bigint): bigint;
  data(lobby: bigint, key: string): string;
  /** Deletes the key if there is no value. */
  setData(lobby: bigint, key: string, value: string | undefined): boolean;
  memberData(lobby: bigint, member: bigint, key: string): string;
  setMemberData(lobby: bigint, key: string, value: string): void;
}

/** One key of our own member data. It follows us into each lobby, until it is disposed. */
export interface Published extends Disposable {
  /** Steam hears only of changes. `undefined` takes the value back. */
  set(value: string | undefined): void;
}

/** Steam takes 8 KB for all of a member's keys together. */
export const maxValueBytes = 2000;

interface Visit {
  readonly id: bigint;
  readonly steam: Matchmaking;
  readonly publishes: boolean;
  readonly me: bigint;
  members: readonly bigint[];
  owner: bigint;
}

/**
 * The Steam lobby that the player is in, which lasts through its matches. It exists from boot, and stays empty unless
 * the Handshake module runs. What other members share is their text: parse it before you trust it.
 */
export class Lobby {
  readonly onEnter: Signal = new Signal();
  readonly onLeave: Signal = new Signal();
  /** Someone has joined or left, or the owner has changed. */
  readonly onMembersChange: Signal = new Signal();
  /** A member's data has changed or, with no member, the lobby's own. */
  readonly onDataChange: Signal<[member: bigint | undefined]> = new Signal();
  readonly content: Content = new Content();
  /** Our own, in a lobby or not. */
  presence: Presence = { version, contentHash: undefined, contentMods: 0 };
  readonly #published = new Map<string, string | undefined>();
  readonly #presence: Published;
  #visit: Visit | undefined;

  constructor() {
    this.#presence = this.publish(presenceKey);
    this.announceContent(undefined, 0);
  }

  get id(): bigint | undefined {
    return this.#visit?.id;
  }

  get me(): bigint | undefined {
    return this.#visit?.me;
  }

  /** The host. */
  get owner(): bigint | undefined {
    return this.#visit?.owner;
  }

  get isOwner(): boolean {
    return this.#visit !== undefined && this.#visit.owner === this.#visit.me;
  }

  /** Ourselves included. */
  get members(): readonly bigint[] {
    return this.#visit?.members ?? [];
  }

  get peers(): readonly bigint[] {
    return this.members.filter((member) => member !== this.me);
  }

  /** One short line, safe to show. */
  nameOf(member: bigint): string {
    const name = this.#visit?.steam.nameOf(member).replace(/[\p{C}\s]+/gu, " ") ?? "";
    return [...name.trim()].slice(0, 32).join("") || "A player";
  }

  data(key: string): string | undefined {
    return this.#visit?.steam.data(this.#visit.id, key) || undefined;
  }

  /** Only the owner can. `undefined` deletes the key. Says whether the lobby now has that value. */
  setData(key: string, value: string | undefined): boolean {
    checkValue(key, value);
    const visit = this.#visit;
    if (!visit?.publishes || !this.isOwner) return false;
    return this.data(key) === (value || undefined) || visit.steam.setData(visit.id, key, value || undefined);
  }

  memberData(member: bigint, key: string): string | undefined {
    return this.#visit?.steam.memberData(this.#visit.id, member, key) || undefined;
  }

  /** Undefined for a member without Melange. */
  presenceOf(member: bigint): Presence | undefined {
    return parsePresence(this.memberData(member, presenceKey));
  }

  /** Sets what our own presence says of our content mods. */
  announceContent(contentHash: string | undefined, contentMods: number): void {
    this.presence = { version, contentHash, contentMods };
    this.#presence.set(formatPresence(this.presence));
  }

  /** Takes a key of our member data. Each has one owner. */
  publish(key: string, value?: string): Published {
    if (this.#published.has(key)) throw new Error(`The member data ${key} is already published.`);
    const set = (next: string | undefined): void => {
      checkValue(key, next);
      if (!this.#published.has(key) || next === this.#published.get(key)) return;
      this.#published.set(key, next);
      this.#write(key, next ?? "");
    };
    checkValue(key, value);
    this.#published.set(key, undefined);
    set(value);
    const withdraw = disposable(() => {
      set(undefined);
      this.#published.delete(key);
    });
    return { ...withdraw, set };
  }

  // The rest is for the Handshake module, which tells the lobby what Steam has said.

  entered(id: bigint, steam: Matchmaking, publishes: boolean): void {
    if (id === this.id) return;
    this.left();
    this.#visit = { id, steam, publishes, me: steam.me(), members: steam.members(id), owner: steam.owner(id) };
    for (const [key, value] of this.#published) if (value !== undefined) this.#write(key, value);
    this.onEnter.emit();
  }

  left(): void {
    if (!this.#visit) return;
    this.#visit = undefined;
    this.onLeave.emit();
  }

  /** Asks Steam who is there now. If we no longer are, we have left. */
  refresh(): void {
    const visit = this.#visit;
    if (!visit) return;
    const [members, owner] = [visit.steam.members(visit.id), visit.steam.owner(visit.id)];
    if (!members.includes(visit.me)) {
      this.left();
    } else if (owner !== visit.owner || members.join() !== visit.members.join()) {
      Object.assign(visit, { members, owner });
      this.onMembersChange.emit();
    }
  }

  /** Steam also reports on lobbies that the player only browses. */
  dataChanged(lobby: bigint, subject: bigint): void {
    if (lobby !== this.id) return;
    // A new owner comes as a change of the lobby's data.
    if (subject === lobby || !this.members.includes(subject)) this.refresh();
    if (lobby === this.id) this.onDataChange.emit(subject === lobby ? undefined : subject);
  }

  #write(key: string, value: string): void {
    const visit = this.#visit;
    if (visit?.publishes) visit.steam.setMemberData(visit.id, key, value);
  }
}

function checkValue(key: string, value = ""): void {
  if (Buffer.byteLength(value) > maxValueBytes || value.includes("\0")) {
    throw new RangeError(`The lobby value ${key} must be text of at most ${maxValueBytes} bytes.`);
  }
}
