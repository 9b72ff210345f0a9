/** For a mod's `*.test.ts` files, which `melange test` runs. */
declare module "melange:test" {
  type Point = { x: number; y: number; z: number };
  type SettingValue = boolean | number | string;

  /** Runs `body` on a fresh game in which the mod has just loaded. It also fails if the mod faults. */
  function test(name: string, body: (game: Game) => unknown): void;
  function test(name: string, before: Before, body: (game: Game) => unknown): void;

  /** What the mod finds as it loads. */
  interface Before {
    settings?: Record<string, SettingValue>;
    stored?: Record<string, unknown>;
  }

  interface Worm {
    slot: number;
    team: number;
    name: string;
    health: number;
    alive: boolean;
    pos: Point;
    /** In units a second. */
    vel: Point;
    yaw: number;
    weapon?: number;
  }

  interface Team {
    slot: number;
    name: string;
    active: boolean;
    ai: boolean;
    local: boolean;
  }

  /** What `wum.game.match` gives, but for the count of turns. The clocks stand still. */
  interface Progress {
    roundMs: number;
    roundMsLeft: number;
    turnMs: number;
    turnMsLeft: number;
    waterLevel: number;
    suddenDeath: boolean;
    landMin: Point | undefined;
    landMax: Point | undefined;
  }

  interface Match extends Partial<Progress> {
    /** Two, on two teams, unless given. */
    worms?: Partial<Worm>[];
    /** One for each team that has a worm, unless given. */
    teams?: Partial<Team>[];
    theme?: string;
    online?: boolean;
  }

  interface DrawCall {
    /** The name of the function in `wum.draw`, such as "hudText". */
    readonly call: string;
    readonly stage: string;
    /** Its coordinates and lengths, in the order of the function's parameters. For a mesh, where its origin is. */
    readonly at: readonly number[];
    /** As `#rrggbbaa`. */
    readonly color: string;
    readonly size?: number;
    readonly text?: string;
    readonly filled?: boolean;
    readonly texture?: string;
    readonly mode?: string;
    /** Of a mesh: its counts, and its matrix in the order of `glLoadMatrixf`. */
    readonly vertices?: number;
    readonly triangles?: number;
    readonly model?: readonly number[];
  }

  interface Played {
    readonly file: string;
    readonly volume: number;
    readonly pitch: number;
    readonly loop: boolean;
    readonly pos?: readonly number[];
  }

  interface Panel {
    /** What a player can read on it now, a line for each widget. */
    read(): string;
    click(label: string): void;
    set(label: string, value: unknown): void;
  }

  interface Game {
    /** Runs frames: waiting events, timers, then draw callbacks. Each moves the clock 16 ms unless told otherwise. */
    step(frames?: number, milliseconds?: number): void;
    /** Steps until that much time has passed. */
    wait(seconds: number): void;

    /** Starts a match, and its first worm's turn. Like all events, the mod hears of it in the next frame. */
    startMatch(match?: Match): void;
    /** Ends this turn and starts that worm's. */
    startTurn(slot: number): void;
    endMatch(): void;
    /** Change them as you like. */
    readonly worms: Worm[];
    readonly teams: Team[];
    readonly match: Progress;
    /** The land is flat, at this height. 0 at first. */
    ground: number;
    /** It looks at the origin from (0, 200, 400) at first. */
    camera: { pos: Point; target: Point };
    /** The mod's `wum.render.cameraOverride`, while it lasts. */
    readonly cameraOverride: { pos: Point; target: Point; fov: number | undefined } | undefined;
    window: { width: number; height: number };
    /** What `wum.shaders.gameParam` finds in any of the game's programs, by the uniform's name. None at first. */
    readonly uniforms: Record<string, number[]>;

    /** Sends an event of the game, such as "Explosion", or of another mod. A known event's missing fields are 0. */
    emit(name: string, payload?: Record<string, unknown>): void;
    /** Presses one of the mod's hotkeys, such as "Ctrl+Shift+H". */
    press(keys: string): void;
    /** Chooses one of the mod's menu items, by the end of its path. */
    choose(path: string): void;
    /** One of the mod's panels, by its title. */
    panel(title: string): Panel;
    /** Changes a setting, as the player would. */
    set(key: string, value: SettingValue): void;
    /** Reloads the mod, as saving a file does. */
    reload(): void;

    /** What was drawn in the last frame. */
    readonly drawn: readonly DrawCall[];
    /** The texts among those. */
    readonly texts: readonly string[];
    /** What the mod has logged so far. */
    readonly logged: readonly string[];
    /** The sounds that it has started so far. */
    readonly played: readonly Played[];
    /** What it has in `wum.storage` now. */
    readonly stored: Record<string, any>;
    /** One of its post-processing effects, by the folder's name. */
    effect(name: string): { readonly enabled: boolean; readonly params: Readonly<Record<string, readonly number[]>> };
    /** One of the game's programs: whether a mod's GLSL draws in its place, and the sliders that reach it. */
    shader(
      file: string,
      entry: string,
    ): { readonly glsl: boolean; readonly params: Readonly<Record<string, readonly number[]>> };
    /** The anisotropy, the shadow map's side and the samples that mods ask for, or 0. */
    readonly graphics: { readonly anisotropy: number; readonly shadowMapSize: number; readonly samples: number };
    /** Its `spice.json`, with the defaults filled in. */
    readonly manifest: Readonly<Record<string, any>>;
  }

  /** Node's strict `assert`. */
  const assert: {
    ok(value: unknown, message?: string): void;
    equal(actual: unknown, expected: unknown, message?: string): void;
    notEqual(actual: unknown, expected: unknown, message?: string): void;
    deepEqual(actual: unknown, expected: unknown, message?: string): void;
    notDeepEqual(actual: unknown, expected: unknown, message?: string): void;
    /** Compares only what `expected` has. */
    partialDeepStrictEqual(actual: unknown, expected: unknown, message?: string): void;
    match(text: string, pattern: RegExp, message?: string): void;
    doesNotMatch(text: string, pattern: RegExp, message?: string): void;
    throws(body: () => unknown, error?: RegExp, message?: string): void;
  };
}
