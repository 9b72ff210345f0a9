import type { Scene } from "@melange/engine";
import type { GameState, MatchFacts, Point, Worm } from "@melange/engine/state";
import { defineFunction, defineNamespace, float, type Namespace, type Output, Refusal, t } from "@melange/sandbox";
import { isSegment, type LandRays, raysPerFrame } from "./land-rays.ts";

/** The game as mods may read it. `state` and `rays` are there only while the GameState module can serve them. */
export interface GameView {
  /** The sim scripts' counter, in a match that can have them. */
  readonly simTick?: () => number | undefined;
  readonly scenes: MatchFacts & { readonly current: Scene };
  state?: Pick<GameState, "worms" | "teams" | "activeWorm" | "theme" | "tick" | "progress"> | undefined;
  rays?: LandRays | undefined;
}

const refusals = {
  unavailable: new Refusal("unavailable"),
  budget: new Refusal("budget"),
  invalid: new Refusal("invalid"),
};

const vector = t.record({ x: t.number, y: t.number, z: t.number });

function writeVector({ x, y, z }: Point, scale: number): ReturnType<typeof float> {
  return { x: float(x * scale), y: float(y * scale), z: float(z * scale) };
}

/** Written out by hand, since mods ask for all worms in every frame. */
const worm: Output<Worm> = {
  ...t.record({
    slot: t.integer,
    team: t.integer,
    name: t.string,
    health: t.integer,
    alive: t.boolean,
    pos: vector,
    vel: vector,
    yaw: t.number,
    weapon: t.maybe(t.integer),
  }),
  write: ({ slot, team, name, health, alive, pos, vel, yaw, weapon }) => ({
    slot,
    team,
    name,
    health,
    alive,
    pos: writeVector(pos, 1),
    vel: writeVector(vel, 1000),
    yaw: float(yaw),
    weapon: weapon < 0 ? undefined : weapon,
  }),
};

const team = t.record({ slot: t.integer, name: t.string, active: t.boolean, ai: t.boolean, local: t.boolean });

const match = t.record({
  roundMs: t.integer,
  roundMsLeft: t.integer,
  turnMs: t.integer,
  turnMsLeft: t.integer,
  waterLevel: t.number,
  suddenDeath: t.boolean,
  turnsStarted: t.integer,
  landMin: t.maybe(vector),
  landMax: t.maybe(vector),
});

const hold = t.record({ ticks: t.integer, tick: t.integer, roundMsLeft: t.integer });
const events = {
  "melange.turnHold": { doc: "A sim script is delaying the next turn, by `ticks`, from `tick`.", payload: hold },
  "melange.turnHoldEnd": { doc: "That delay is over, after `ticks`.", payload: hold },
};

const whenUnavailable = 'Refuses with "unavailable" on an unknown build of the game, or with `[GameState] Enabled=0`.';

export function gameNamespace(game: GameView): Namespace {
  const members = {
    scene: defineFunction({
      doc: "Where the player is. A match is `loading` until its first turn starts.",
      params: [],
      returns: t.choice("boot", "menu", "loading", "match"),
      interruptible: true,
      run: () => game.scenes.current,
    }),
    inMatch: defineFunction({
      doc: "Whether a match exists. The demo behind the menus is one.",
      params: [],
      returns: t.boolean,
      interruptible: true,
      run: () => game.scenes.inMatch,
    }),
    online: defineFunction({
      doc: "Whether the match is played online.",
      params: [],
      returns: t.boolean,
      interruptible: true,
      run: () => game.scenes.online,
    }),
    turn: defineFunction({
      doc: "`index` counts the turns that have started in this match.",
      params: [],
      returns: t.record({ index: t.integer }),
      interruptible: true,
      run: () => ({ index: game.scenes.turnsStarted }),
    }),
    tick: defineFunction({
      doc: "The ticks since the match started, 50 a second, as sim scripts count them. 0 outside a match.",
      params: [],
      returns: t.integer,
      interruptible: true,
      run: () => game.simTick?.() ?? game.state?.tick() ?? 0,
    }),
    match: defineFunction({
      doc:
        "The match's clocks in milliseconds, the height of the water, and the box around the land once the level has " +
        "one; its floor is usually under the water. Nothing outside a match. The values are this machine's, for " +
        `display. ${whenUnavailable}`,
      params: [],
      returns: t.maybe(match),
      refusal: "undefined",
      run: () => (game.state ? game.state.progress() : refusals.unavailable),
    }),
    worms: defineFunction({
      doc:
        "The match's worms, dead ones included; none outside a match. `pos` is at the feet. `vel`, in units a second, " +
        "is near zero unless the worm flies or falls. The worm faces (sin `yaw`, 0, cos `yaw`), and `yaw` may pass a " +
        `full turn. \`weapon\` is the id of the one it holds. ${whenUnavailable}`,
      params: [],
      returns: t.array(worm),
      refusal: "undefined",
      interruptible: true,
      run: () => game.state?.worms() ?? refusals.unavailable,
    }),
    teams: defineFunction({
      doc: `The match's teams; none outside a match. \`local\` ones are played on this machine. ${whenUnavailable}`,
      params: [],
      returns: t.array(team),
      refusal: "undefined",
      interruptible: true,
      run: () => game.state?.teams() ?? refusals.unavailable,
    }),
    activeWorm: defineFunction({
      doc: "The `slot` of the worm that has the turn, if one has.",
      params: [],
      returns: t.maybe(t.integer),
      run(): number | undefined {
        const slot = game.state?.activeWorm() ?? -1;
        return slot < 0 ? undefined : slot;
      },
    }),
    theme: defineFunction({
      doc: 'The game\'s name for the look of the level, such as "SPACE". Nothing outside a match.',
      params: [],
      returns: t.maybe(t.string),
      run: () => game.state?.theme() || undefined,
    }),
    landRay: defineFunction({
      doc:
        "Finds where a segment first meets the land as it now is, ignoring water, worms and objects. Gives the share " +
        "`t` of the way, 0 if it starts inside, and the unit normal there. A miss gives nothing, as does a call " +
        "outside a match. Only the first 4096 units are searched. It never changes the match. Refuses with " +
        `"budget" after ${raysPerFrame} rays of all mods in one frame, "invalid" for a coordinate of a million or ` +
        'more, and "unavailable" without GameState, after a fault, or on a landscape that cannot be swept, which a ' +
        "later match may cure.",
      params: [
        ["x0", t.number],
        ["y0", t.number],
        ["z0", t.number],
        ["x1", t.number],
        ["y1", t.number],
        ["z1", t.number],
      ],
      returns: [
        ["t", t.number],
        ["nx", t.number],
        ["ny", t.number],
        ["nz", t.number],
      ],
      mayMiss: true,
      refusal: "throws",
      run(_mod, x0, y0, z0, x1, y1, z1) {
        if (!isSegment(x0, y0, z0, x1, y1, z1)) return refusals.invalid;
        const hit = game.rays ? game.rays.cast(x0, y0, z0, x1, y1, z1) : "unavailable";
        return typeof hit === "string" ? refusals[hit] : hit;
      },
    }),
  };
  return defineNamespace("game", "The state of the game, to read.", members, { events });
}
