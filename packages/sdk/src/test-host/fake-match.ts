import type { Match, Progress, Team, Worm } from "melange:test";
import type { Logger } from "@melange/core";
import type { Scene } from "@melange/engine";
import type { Hit } from "@melange/engine/state";
import { type GameView, LandRays } from "@melange/gameplay/mod-api";

const tickMilliseconds = 20;

function atStart(): Progress {
  return {
    ...{ roundMs: 1_200_000, roundMsLeft: 1_200_000, turnMs: 45_000, turnMsLeft: 45_000 },
    ...{ waterLevel: -50, suddenDeath: false },
    ...{ landMin: { x: -1000, y: -100, z: -1000 }, landMax: { x: 1000, y: 400, z: 1000 } },
  };
}

interface Surroundings {
  readonly frames: { readonly count: number };
  readonly log: Logger;
  now(): number;
  ground(): number;
}

/** The match that a test sets up, as `wum.game` reads it. */
export class FakeMatch {
  readonly worms: Worm[] = [];
  readonly teams: Team[] = [];
  readonly progress: Progress = atStart();
  readonly scenes = {
    current: "menu" as Scene,
    inMatch: false,
    online: false,
    turnsStarted: 0,
    suddenDeath: false,
    matchSerial: 0,
  };
  readonly view: GameView;
  activeWorm = -1;
  #theme = "";
  #startedAt = 0;
  readonly #now: () => number;

  constructor({ frames, log, now, ground }: Surroundings) {
    this.#now = now;
    const { scenes } = this;
    const cast = (_x0: number, y0: number, _z0: number, _x1: number, y1: number): Hit | undefined => {
      if (y0 <= ground()) return [0, 0, 1, 0];
      return y1 <= ground() ? [(y0 - ground()) / (y0 - y1), 0, 1, 0] : undefined;
    };
    this.view = {
      scenes,
      rays: new LandRays({ land: { cast }, frames, state: scenes, log }),
      state: {
        worms: () =>
          this.worms.map(({ vel, weapon = -1, ...worm }) => ({
            ...{ ...worm, weapon, posInTeam: 0, active: true, physicsState: 0 },
            vel: { x: vel.x / 1000, y: vel.y / 1000, z: vel.z / 1000 },
          })),
        teams: () =>
          this.teams.map((team) => ({ ...team, colour: team.slot, alliance: team.slot, roundsWon: 0, score: 0 })),
        activeWorm: () => this.activeWorm,
        progress: () => (scenes.inMatch ? { ...this.progress, turnsStarted: scenes.turnsStarted } : undefined),
        theme: () => this.#theme,
        tick: () => (scenes.inMatch ? Math.floor((now() - this.#startedAt) / tickMilliseconds) : 0),
      },
    };
  }

  start({ worms = [{}, {}], teams, theme = "ENGLAND", online = false, ...progress }: Match): void {
    this.end();
    Object.assign(this.progress, atStart(), progress);
    for (const [slot, given] of worms.entries()) {
      const still = { pos: { x: 100 * slot, y: 0, z: 0 }, vel: { x: 0, y: 0, z: 0 }, yaw: 0 };
      this.worms.push({ slot, team: slot % 2, name: `Worm ${slot + 1}`, health: 100, alive: true, ...still, ...given });
    }
    const withWorms = [...new Set(this.worms.map(({ team }) => team))].map((slot) => ({ slot }));
    for (const [index, given] of (teams ?? withWorms).entries()) {
      const slot = given.slot ?? index;
      this.teams.push({ slot, name: `Team ${slot + 1}`, active: true, ai: false, local: true, ...given });
    }
    this.#theme = theme;
    this.#startedAt = this.#now();
    Object.assign(this.scenes, { current: "match", inMatch: true, online, matchSerial: this.scenes.matchSerial + 1 });
  }

  end(): void {
    this.worms.length = this.teams.length = 0;
    this.activeWorm = -1;
    this.#theme = "";
    Object.assign(this.scenes, { current: "menu", inMatch: false, online: false, turnsStarted: 0 });
  }
}
