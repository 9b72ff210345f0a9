import { findMatchVm, landBounds, readLogicTime, teamSlots, wormSlots } from "../bindings/index.ts";
import { type GameAccess, type Point, pointOf } from "./access.ts";
import { GameClasses } from "./classes.ts";
import { ControlGroups } from "./control-groups.ts";
import { type Entity, readEntities, readEntity } from "./entities.ts";
import { Variables } from "./variables.ts";
import { readTeams, readWorms, type Team, type Worm } from "./worms.ts";

/** What is known of the match from watching it, as `Scenes` does. */
export interface MatchFacts {
  readonly inMatch: boolean;
  readonly online: boolean;
  readonly turnsStarted: number;
  readonly suddenDeath: boolean;
  readonly matchSerial: number;
}

/** How far the match has come. */
export interface Progress extends Pick<MatchFacts, "turnsStarted" | "suddenDeath"> {
  readonly turnMs: number;
  readonly turnMsLeft: number;
  readonly roundMs: number;
  readonly roundMsLeft: number;
  readonly waterLevel: number;
  /** Both are absent until the level has a box around its land. */
  readonly landMin: Point | undefined;
  readonly landMax: Point | undefined;
}

export interface Match extends Progress, Pick<MatchFacts, "inMatch" | "online"> {
  /** Whether it is the menus' demo, judged by the active control groups. */
  readonly attract: boolean;
  /** -1 for none, as is `activeWorm`. */
  readonly currentTeam: number;
  readonly activeWorm: number;
  readonly windSpeed: number;
  /** In radians. */
  readonly windDir: number;
  readonly theme: string;
}

export interface Snapshot {
  readonly matchSerial: number;
  readonly match: Match;
  readonly teams: readonly Team[];
  readonly worms: readonly Worm[];
}

export interface Inspection {
  readonly addr: number;
  readonly len: number;
  readonly vtable: number;
  readonly type: string;
  /** Two digits a byte, and `??` for one that cannot be read. */
  readonly hex: string;
}

export const maxInspectedBytes = 4096;
const tickMs = 20;
const noProgress = {
  ...{ turnMs: 0, turnMsLeft: 0, roundMs: 0, roundMsLeft: 0 },
  ...{ waterLevel: 0, landMin: undefined, landMax: undefined },
};

/**
 * Reads the match, and changes nothing. Each call reads the game afresh and gives a copy; between calls it does no
 * work. Check `stateSites` before making one.
 */
export class GameState {
  readonly variables: Variables;
  readonly #memory: GameAccess["memory"];
  readonly #facts: MatchFacts;
  readonly #classes: GameClasses;
  readonly #groups: ControlGroups;

  constructor(access: GameAccess, facts: MatchFacts) {
    this.#memory = access.memory;
    this.#facts = facts;
    this.#classes = new GameClasses(access.memory);
    this.#groups = new ControlGroups(access.memory);
    this.variables = new Variables(access, this.#classes);
  }

  /** Also false for the part of a frame between a match's end and the moment that is noticed. */
  get inMatch(): boolean {
    return this.#facts.inMatch && findMatchVm(this.#memory) !== 0;
  }

  worms(): Worm[] {
    return this.inMatch ? readWorms(this.#memory) : [];
  }

  teams(): Team[] {
    return this.inMatch ? readTeams(this.#memory) : [];
  }

  entities(): Entity[] {
    return this.inMatch ? readEntities(this.#memory, this.#classes) : [];
  }

  entity(handle: number): Entity | undefined {
    return this.inMatch ? readEntity(this.#memory, this.#classes, handle) : undefined;
  }

  /** A slot, or -1. */
  activeWorm(): number {
    return this.#slot("ActiveWormIndex", wormSlots.count);
  }

  /** Empty outside a match. */
  theme(): string {
    return (this.inMatch && this.variables.get("Land.Theme", "String")) || "";
  }

  /** The 20 ms steps that the match's clock has made. */
  tick(): number {
    return this.inMatch ? Math.floor(readLogicTime(this.#memory) / tickMs) : 0;
  }

  /** `undefined` outside a match. */
  progress(): Progress | undefined {
    if (!this.inMatch) return undefined;
    const { variables } = this;
    const [min, max] = [variables.get(landBounds.min, "Vector"), variables.get(landBounds.max, "Vector")];
    const isBox = min && max && min[0] < max[0] && min[1] < max[1] && min[2] < max[2];
    return {
      turnMs: variables.get("TurnTime", "Int") ?? 0,
      turnMsLeft: variables.get("TurnTimeRemaining", "Int") ?? 0,
      roundMs: variables.get("RoundTime", "Int") ?? 0,
      roundMsLeft: variables.get("RoundTimeRemaining", "Int") ?? 0,
      waterLevel: variables.get("Water.Level", "Float") ?? 0,
      turnsStarted: this.#facts.turnsStarted,
      suddenDeath: this.#facts.suddenDeath,
      landMin: isBox ? pointOf(min) : undefined,
      landMax: isBox ? pointOf(max) : undefined,
    };
  }

  match(): Match {
    const { inMatch } = this;
    const { online, turnsStarted, suddenDeath } = this.#facts;
    const float = (name: string): number => (inMatch && this.variables.get(name, "Float")) || 0;
    return {
      inMatch,
      attract: inMatch && this.#groups.active().includes("AttractMode"),
      online,
      currentTeam: this.#slot("CurrentTeamIndex", teamSlots.count),
      activeWorm: this.activeWorm(),
      ...(this.progress() ?? { ...noProgress, turnsStarted, suddenDeath }),
      windSpeed: float("Wind.Speed"),
      windDir: float("Wind.Direction"),
      theme: this.theme(),
    };
  }

  snapshot(): Snapshot {
    return { matchSerial: this.#facts.matchSerial, match: this.match(), teams: this.teams(), worms: this.worms() };
  }

  /** Raw memory at any address, with the class of the object that starts there. */
  inspect(addr: number, length: number): Inspection {
    const memory = this.#memory;
    const len = Math.min(length, maxInspectedBytes);
    let hex = "";
    let readable = false;
    for (let at = addr; at < addr + len; at++) {
      if (at === addr || at % 4096 === 0) readable = at < 2 ** 32 && memory.isReadable(at, 1);
      hex += readable ? memory.u8(at).toString(16).padStart(2, "0") : "??";
    }
    const vtable = memory.pointerAt(addr);
    return { addr, len, vtable, type: this.#classes.of(vtable).name, hex };
  }

  #slot(name: string, count: number): number {
    const slot = this.inMatch ? this.variables.matchInteger(name) : -1;
    return slot >= 0 && slot < count ? slot : -1;
  }
}
