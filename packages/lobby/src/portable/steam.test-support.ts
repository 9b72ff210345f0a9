import { Lobby, type Matchmaking } from "./lobby.ts";

export const [room, me, other] = [100n, 1n, 2n];

/** A lobby on a Steam that is a few maps. */
export class FakeSteam implements Matchmaking {
  readonly lobby: Lobby = new Lobby();
  readonly writes: string[] = [];
  readonly values: Map<string, string> = new Map();
  present: bigint[] = [me, other];
  host: bigint = me;
  name = "Sage";

  me = (): bigint => me;
  nameOf = (): string => this.name;
  members = (): bigint[] => [...this.present];
  owner = (): bigint => this.host;
  data = (lobby: bigint, key: string): string => this.memberData(lobby, lobby, key);
  memberData = (_: bigint, member: bigint, key: string): string => this.values.get(`${member} ${key}`) ?? "";
  setMemberData = (_: bigint, key: string, value: string): void => this.#store(me, key, value);

  setData(lobby: bigint, key: string, value: string | undefined): boolean {
    this.#store(lobby, key, value ?? "");
    return true;
  }

  enter(publishes = true): void {
    this.lobby.entered(room, this, publishes);
  }

  otherShares(key: string, value: string): void {
    this.values.set(`${other} ${key}`, value);
    this.lobby.dataChanged(room, other);
  }

  #store(subject: bigint, key: string, value: string): void {
    this.writes.push(`${key}=${value}`);
    this.values.set(`${subject} ${key}`, value);
  }
}
