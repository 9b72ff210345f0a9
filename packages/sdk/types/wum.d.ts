// Generated from the declarations of the functions by `npm run api`.

/** Writes to the mod's log. */
declare const console: Record<"debug" | "log" | "info" | "warn" | "error", (...values: unknown[]) => void>;

declare namespace wum {
  /** Payloads by event name. Add those of mods with `declare global { namespace wum { interface Events {} } }`. */
  interface Events {
    /** Each frame, after the waiting events. */
    "melange.frame": { frame: number };
    /** The scene has changed. */
    "melange.scene": { scene: "boot" | "menu" | "loading" | "match" };
    /** A match has started. */
    "melange.match.start": { online: boolean };
    /** The match is over. */
    "melange.match.end": object;
    /** The list of mods has changed. */
    "melange.mods.changed": object;
    /** A mod was reloaded. */
    "melange.reload": { id: string };
    /** One of this mod's settings was changed, by the player or by `wum.config.set`. No other mod hears it. */
    "melange.setting": { key: string; value: boolean | number | string };
    /** A sim script is delaying the next turn, by `ticks`, from `tick`. */
    "melange.turnHold": { ticks: number; tick: number; roundMsLeft: number };
    /** That delay is over, after `ticks`. */
    "melange.turnHoldEnd": { ticks: number; tick: number; roundMsLeft: number };
    /** A tick differs from another player's, or from the recording in replay. `comps` are the parts of the engine that differ, `contrib` the first contributor that does or "", and `peer` a SteamID. */
    "wormsign.divergence": { source: "peer" | "replay"; tick: number; serial: number; comps: ("time+rng" | "turn" | "worms" | "tasks" | "projectiles" | "teams")[]; contrib: string; peer: string };
    /** A turn has started. */
    "GameLogic.Turn.Started": object;
    /** A turn has ended. */
    "GameLogic.Turn.Ended": object;
    /** A weapon was fired. */
    "Weapon.Fired": object;
    /** Something has exploded. */
    "Explosion": { damageEpicentre: [x: number, y: number, z: number]; impulseEpicentre: [x: number, y: number, z: number]; dir: [x: number, y: number, z: number]; wormDamage: number; impulse: number; wormDamageRadius: number; landDamageRadius: number; impulseRadius: number };
    /** A worm was hurt. */
    "Worm.Damaged": object;
    /** A worm is dying. `value` is its task. */
    "GameLogic.AddMeToDeathQueue": { value: number };
    /** A dead worm is being cleared away. `value` is its task. */
    "Worm.Died": { value: number };
  }
  type EventName = keyof Events | (string & {});
  type Payload<Name> = Name extends keyof Events ? Events[Name] : Record<string, any>;

  /** The mod itself. */
  const mod: {
    /** Its id. */
    readonly id: string;
    /** The name that players see. */
    readonly name: string;
    /** Its version. */
    readonly version: string;
    /** Its folder. */
    readonly dir: string;
    /** What the mod puts here goes to the next version's `onReload`. */
    keep: Record<string, any>;
    /** Set it to a function, and after a reload it is given the previous version's `keep`. */
    onReload: ((keep: Record<string, any>) => unknown) | undefined;
    /** The content of a file in the mod's folder, of at most 8 MB. Needs `permissions.filesystem`. A refusal is thrown. */
    readFile(path: string): string;
  };

  /** Writes to Melange's log. */
  const log: {
    /** Logs the values, with tabs between them, at the level debug. */
    debug(...values: unknown[]): void;
    /** Logs the values, with tabs between them, at the level info. */
    info(...values: unknown[]): void;
    /** Logs the values, with tabs between them, at the level warn. */
    warn(...values: unknown[]): void;
    /** Logs the values, with tabs between them, at the level error. */
    error(...values: unknown[]): void;
  };

  /** Events of the game, of Melange and of other mods. */
  const events: {
    /** Calls `fn` for each event of that name, in the frame after it happens. Returns a handle. */
    on<Name extends wum.EventName>(name: Name, fn: (payload: wum.Payload<Name>, name: Name) => unknown): number;
    /** Resolves with the payload of the next event of that name. */
    next<Name extends wum.EventName>(name: Name): Promise<wum.Payload<Name>>;
    /** Ends a subscription. False if the handle is not one of this mod's. */
    off(handle?: number): boolean;
    /** Sends a copy of `payload` to the subscribers of `mod.<id>.<name>`. */
    emit(name: string, payload?: object): void;
  };

  /** Calls a function later, by the wall clock. */
  const timers: {
    /** Calls `fn` once, in the first frame after `seconds` have passed. Returns a handle. */
    after(seconds: number, fn: () => void): number;
    /** Calls `fn` every `seconds`, at most once a frame; 0 means each frame. Returns a handle. */
    every(seconds: number, fn: () => void): number;
    /** Resolves in the first frame after `seconds` have passed; 0 means the next frame. */
    sleep(seconds: number): Promise<void>;
    /** Stops a timer. False if the handle is not a running timer of this mod. */
    cancel(handle?: number): boolean;
  };

  /** The settings that spice.json declares. Players change them on the Mods page; Melange.ini keeps them. */
  const config: {
    /** The setting's value, in its declared type, or its default. Nothing for a key that is not declared. */
    get<Value extends boolean | number | string = any>(key: string): Value;
    /** Changes a setting. Raises if the key is not declared, or the value has the wrong type or is out of range. */
    set(key: string, value: boolean | number | string): void;
  };

  /** Values that outlast the game: strings, numbers, booleans and tables of those, at most 1 MB of JSON for each mod. */
  const storage: {
    /** A copy of the stored value, or nothing. */
    get<Value = any>(key: string): Value | undefined;
    /** Stores a copy of `value`; no value removes the key. Raises if the file would pass 1 MB. */
    set(key: string, value: unknown): void;
    /** Removes a key. */
    remove(key: string): void;
    /** All keys, sorted. */
    keys(): string[];
  };

  /** The state of the game, to read. */
  const game: {
    /** Where the player is. A match is `loading` until its first turn starts. */
    scene(): "boot" | "menu" | "loading" | "match";
    /** Whether a match exists. The demo behind the menus is one. */
    inMatch(): boolean;
    /** Whether the match is played online. */
    online(): boolean;
    /** `index` counts the turns that have started in this match. */
    turn(): { index: number };
    /** The ticks since the match started, 50 a second, as sim scripts count them. 0 outside a match. */
    tick(): number;
    /** The match's clocks in milliseconds, the height of the water, and the box around the land once the level has one; its floor is usually under the water. Nothing outside a match. The values are this machine's, for display. Refuses with "unavailable" on an unknown build of the game, or with `[GameState] Enabled=0`. */
    match(): { roundMs: number; roundMsLeft: number; turnMs: number; turnMsLeft: number; waterLevel: number; suddenDeath: boolean; turnsStarted: number; landMin: { x: number; y: number; z: number } | undefined; landMax: { x: number; y: number; z: number } | undefined } | undefined;
    /** The match's worms, dead ones included; none outside a match. `pos` is at the feet. `vel`, in units a second, is near zero unless the worm flies or falls. The worm faces (sin `yaw`, 0, cos `yaw`), and `yaw` may pass a full turn. `weapon` is the id of the one it holds. Refuses with "unavailable" on an unknown build of the game, or with `[GameState] Enabled=0`. */
    worms(): { slot: number; team: number; name: string; health: number; alive: boolean; pos: { x: number; y: number; z: number }; vel: { x: number; y: number; z: number }; yaw: number; weapon: number | undefined }[] | undefined;
    /** The match's teams; none outside a match. `local` ones are played on this machine. Refuses with "unavailable" on an unknown build of the game, or with `[GameState] Enabled=0`. */
    teams(): { slot: number; name: string; active: boolean; ai: boolean; local: boolean }[] | undefined;
    /** The `slot` of the worm that has the turn, if one has. */
    activeWorm(): number | undefined;
    /** The game's name for the look of the level, such as "SPACE". Nothing outside a match. */
    theme(): string | undefined;
    /** Finds where a segment first meets the land as it now is, ignoring water, worms and objects. Gives the share `t` of the way, 0 if it starts inside, and the unit normal there. A miss gives nothing, as does a call outside a match. Only the first 4096 units are searched. It never changes the match. Refuses with "budget" after 256 rays of all mods in one frame, "invalid" for a coordinate of a million or more, and "unavailable" without GameState, after a fault, or on a landscape that cannot be swept, which a later match may cure. A refusal is thrown. */
    landRay(x0: number, y0: number, z0: number, x1: number, y1: number, z1: number): [t: number, nx: number, ny: number, nz: number] | undefined;
  };

  /** Panels, menu items and hotkeys in the overlay, and the widgets of a panel. */
  const ui: {
    /** Adds a panel, listed in the View menu under the mod's name; a `/` in `title` adds a submenu. `fn` draws it in each frame that it is open. Its place is saved under `id`. `open` holds until the player opens or closes it. Returns a handle. */
    panel(id: string, title: string, fn: () => void, open?: boolean): number;
    /** Adds the menu item `Mods/<mod name>/<path>`. It shows a check mark while `opts.checked` returns true, which is asked in each frame that its menu is open. Returns a handle. */
    menu(path: string, fn: () => void, opts?: { checked?: () => boolean }): number;
    /** Calls `fn` on keys such as "Ctrl+Shift+H", whether or not the overlay is shown, and keeps them from the game. It raises for a key without Ctrl, Shift or Alt, other than F1 to F12, and for keys that Melange or another mod holds. Returns a handle. */
    hotkey(keys: string, fn: () => void): number;
    /** Removes a panel, menu item or hotkey. False if the handle is not one of this mod's. */
    remove(handle?: number): boolean;
    /** Shows text, wrapped at the panel's edge. Like every widget, it raises outside a panel's function. */
    text(s: unknown): void;
    /** A button. True when clicked. In any label, what follows `##` is not shown and keeps equal labels apart. */
    button(label: string): boolean;
    /** A check box. Returns its value, and whether the player has just changed it. */
    checkbox(label: string, value?: boolean): [value: boolean, changed: boolean];
    /** A slider. Returns its value, and whether the player has just changed it. */
    sliderFloat(label: string, value: number, min: number, max: number): [value: number, changed: boolean];
    /** A slider for whole numbers. Returns its value, and whether the player has just changed it. */
    sliderInt(label: string, value: number, min: number, max: number): [value: number, changed: boolean];
    /** A text field that takes up to `maxLen` bytes: 256 unless given, and at most 65,536. Returns its text, and whether the player has just changed it. */
    inputText(label: string, text: string, maxLen?: number): [text: string, changed: boolean];
    /** A drop-down list. Returns the chosen index, from 1 in both languages, and whether it has just changed. */
    combo(label: string, index: number, items: readonly string[]): [index: number, changed: boolean];
    /** A bar that the player can fold. True while it is open. */
    collapsingHeader(label: string): boolean;
    /** A bar filled to `fraction`, from 0 to 1. It shows `text`, or else the percentage. */
    progressBar(fraction: number, text?: string): void;
    /** A rule across the panel. */
    separator(): void;
    /** Puts the next widget to the right of the last. */
    sameLine(): void;
    /** A small gap. */
    spacing(): void;
  };

  /** Draws in the game's world, and on its HUD in window pixels from the top left. A shape stays for `frames` frames (1). See [Drawing](drawing.md). */
  const draw: {
    /** Draws a line in the world, `width` pixels wide (2). */
    line(a: { x: number; y: number; z: number } | ArrayLike<number>, b: { x: number; y: number; z: number } | ArrayLike<number>, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, width?: number, frames?: number): void;
    /** Draws the edges of a box between two corners. */
    box(min: { x: number; y: number; z: number } | ArrayLike<number>, max: { x: number; y: number; z: number } | ArrayLike<number>, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, width?: number, frames?: number): void;
    /** Draws a sphere as three circles. */
    sphere(center: { x: number; y: number; z: number } | ArrayLike<number>, radius: number, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, width?: number, frames?: number): void;
    /** Draws the x axis in red, y in green and z in blue, each `length` long (50). */
    axes(origin: { x: number; y: number; z: number } | ArrayLike<number>, length?: number, width?: number, frames?: number): void;
    /** Fills four corners, given in order round the edge. Both sides show. */
    quad(p1: { x: number; y: number; z: number } | ArrayLike<number>, p2: { x: number; y: number; z: number } | ArrayLike<number>, p3: { x: number; y: number; z: number } | ArrayLike<number>, p4: { x: number; y: number; z: number } | ArrayLike<number>, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, frames?: number): void;
    /** Draws text centred above a point of the world, in lines `size` pixels high (16) at any distance. */
    text(pos: { x: number; y: number; z: number } | ArrayLike<number>, text: string, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, size?: number, frames?: number): void;
    /** Draws a line, `width` pixels wide (1). */
    hudLine(x0: number, y0: number, x1: number, y1: number, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, width?: number, frames?: number): void;
    /** Draws a rectangle, `filled` or as an outline `width` pixels wide (1). */
    hudRect(x0: number, y0: number, x1: number, y1: number, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, filled?: boolean, width?: number, frames?: number): void;
    /** Draws text from its top left corner, in lines `size` pixels high (16). */
    hudText(x: number, y: number, text: string, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, size?: number, frames?: number): void;
    /** Stretches a texture over a rectangle, multiplied by `tint`. */
    hudImage(x0: number, y0: number, x1: number, y1: number, texture: number, tint?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, frames?: number): void;
    /** Loads a PNG from the mod's folder, and gives its id. A mod can hold 256, until it is unloaded. A large one shows a moment later. With `opts` it is one for shaders, and with `layers` a texture array. Refuses with the reason. A refusal is thrown. */
    texture(path: string, opts?: { wrap?: "clamp" | "repeat"; filter?: "linear" | "nearest"; layers?: number }): number;
    /** Draws a texture that faces the camera, from a "world" or "worldLate" callback only. It is `2 * halfW` square, or with an axis `2 * halfL` long, with the PNG's bottom row at the head. False once the mod has drawn 4096 in this frame. */
    sprite(texture: number, x: number, y: number, z: number, halfW: number, halfL?: number, ax?: number, ay?: number, az?: number, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, mode?: "alpha" | "premul" | "additive"): boolean;
    /** Draws triangles, from a "world" or "worldLate" callback only: `mesh(handle, texture, model, color, opts)` those of `newMesh`, and `mesh(verts, idx, texture, model, opts)` lists such as it takes. False once the mod has drawn 256 meshes or 131072 vertices in this frame. */
    mesh(...args: [mesh: number, texture?: number | null, model?: ArrayLike<number> | { pos?: { x: number; y: number; z: number } | ArrayLike<number>; yaw?: number; scale?: number | { x: number; y: number; z: number } | ArrayLike<number> } | null, color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }, opts?: { lit?: boolean; light?: { x: number; y: number; z: number } | ArrayLike<number>; ambient?: number; blend?: "alpha" | "additive"; depthWrite?: boolean; cull?: boolean; xray?: boolean }] | [verts: ArrayLike<number>, idx: ArrayLike<number>, texture?: number | null, model?: ArrayLike<number> | { pos?: { x: number; y: number; z: number } | ArrayLike<number>; yaw?: number; scale?: number | { x: number; y: number; z: number } | ArrayLike<number> } | null, opts?: { lit?: boolean; light?: { x: number; y: number; z: number } | ArrayLike<number>; ambient?: number; blend?: "alpha" | "additive"; depthWrite?: boolean; cull?: boolean; xray?: boolean; color?: number | string | readonly number[] | { r: number; g: number; b: number; a?: number }; format?: "pnt" | "pntc" }]): boolean;
    /** Keeps a mesh on the GPU, and gives its handle. A vertex is `x, y, z, nx, ny, nz, u, v`, and with `"pntc"` also `r, g, b, a`. `idx` has three vertices for each triangle, counted from 1 in both languages. Refuses with "too many meshes" past 64 meshes or 262144 vertices. A refusal is thrown. */
    newMesh(verts: ArrayLike<number>, idx: ArrayLike<number>, format?: "pnt" | "pntc"): number;
    /** Frees a mesh of `newMesh`. False if the handle is not one of this mod's. */
    freeMesh(handle?: number): boolean;
    /** Calls `fn` in each frame, just before the shapes of that stage are drawn. Returns a handle. */
    on(stage: "world" | "worldLate" | "hud", fn: (stage: "world" | "worldLate" | "hud") => void): number;
    /** Removes a draw callback. False if the handle is not one of this mod's. */
    off(handle?: number): boolean;
  };

  /** The camera, the window and the frame rate. */
  const render: {
    /** The camera that the picture is drawn from, or nil while there is none. `fwd` and `up` have length 1, and `fov` is vertical, in degrees. */
    camera(): { pos: { x: number; y: number; z: number }; fwd: { x: number; y: number; z: number }; up: { x: number; y: number; z: number }; near: number; far: number; fov: number; overridden: boolean } | undefined;
    /** The game's own camera, which goes on moving under an override. */
    gameCamera(): { pos: { x: number; y: number; z: number }; fwd: { x: number; y: number; z: number }; up: { x: number; y: number; z: number }; near: number; far: number; fov: number; overridden: boolean } | undefined;
    /** Has the picture drawn from `pos` towards `target`, from the next frame on and for `frames` frames (30), and changes nothing else. In Lua a refusal is `false, "busy"` while another mod has one, or `false, "unavailable"` outside a match. Nil ends it, and gives whether the mod had one. */
    cameraOverride(shot?: { pos: { x: number; y: number; z: number } | ArrayLike<number>; target: { x: number; y: number; z: number } | ArrayLike<number>; up?: { x: number; y: number; z: number } | ArrayLike<number>; fov?: number; frames?: number }): boolean;
    /** Where a point shows, in window pixels, and its depth from 0 (near) to 1 (far). Nil behind the camera. */
    worldToScreen(pos: { x: number; y: number; z: number } | ArrayLike<number>): [x: number, y: number, depth: number] | undefined;
    /** In pixels, whatever the supersampling. */
    windowSize(): [width: number, height: number];
    /** Over the last 240 frames. A frame is busy but for presenting it. `frames` counts from the game's start. */
    timing(): { busyMsP50: number; busyMsP95: number; frameMsP50: number; fps: number; frames: number };
  };

  /** Post-processing effects. A mod can read all of them, and change its own: `<mod id>/<folder>`. */
  const postfx: {
    /** Every effect, in running order. */
    list(): { id: string; title: string; stage: "PostWorld" | "Final"; order: number; enabled: boolean; failed: boolean; own: boolean }[];
    /** Switches an effect on or off, and saves that. False if there is no such effect. */
    enable(id: string, on?: boolean): boolean;
    /** Sets a parameter from numbers or one list of them, and saves it. A component that is left out or is not finite keeps its value. False if there is no such effect or parameter. */
    setParam(id: string, param: string, v1: number | readonly number[], v2?: number, v3?: number, v4?: number): boolean;
    /** As `setParam`, but nothing is saved: for values that change in every frame. A reload of the effect keeps it. */
    setTransient(id: string, param: string, v1: number | readonly number[], v2?: number, v3?: number, v4?: number): boolean;
    /** The first `n` components (1, at most 16) of a parameter, with 0 past its size. Nil if there is none. */
    getParam(id: string, param: string, n?: number): number[] | undefined;
  };

  /** Asks for clearer textures, finer shadows and smoother edges. The largest request among the mods applies from the next frame, unless `Melange.ini` says otherwise or it does not fit. A request ends when its mod stops or is reloaded. */
  const graphics: {
    /** Replaces the manifest's three texture keys with trilinear filtering at an anisotropy of 1, 2, 4, 8 or 16, or with 0 for no request. Nil goes back to the manifest's. */
    setTextureFiltering(anisotropy?: number): void;
    /** Replaces the manifest's `graphics.shadowMapSize` with 512, 1024, 2048 or 4096, or with 0 for no request. Nil goes back to the manifest's. False if the shadow map cannot be changed in this game. */
    setShadowMapSize(size?: number): boolean;
    /** The shadow map's side now, as merged from all requests (0 for none), and as the game itself would have it. */
    shadowMap(): { size: number; effective: number; vanilla: number; modRequest: boolean; available: boolean };
    /** Asks for 2 (1x2) or 4 (2x2) samples a pixel, or with 0 or nil for none. False if that cannot be had in this game. */
    setSupersample(samples?: number): boolean;
    /** The factors and the scene's size now, and the samples as merged from all requests (0 for none). `multisampled` means that the game's `/SSAA` runs at the window's size instead. */
    supersample(): { x: number; y: number; effective: number; sceneWidth: number; sceneHeight: number; multisampled: boolean; modRequest: boolean; available: boolean };
  };

  /** Controls the mod's own changes to the game's shaders. */
  const shaders: {
    /** Sets a slider of the mod's own `shaders/params.ini`. `entry` is the pattern as its section spells it. A component that is left out or is not finite keeps its value. It is neither clamped nor saved. */
    setParam(file: string, entry: string, name: string, v1: number, v2?: number, v3?: number, v4?: number): void;
    /** The numbers that the game last gave a uniform of one of its Cg programs, a matrix row by row; zeros before it has. Nil if there is no such program or uniform, or for a sampler. */
    gameParam(file: string, entry: string, name: string): number[] | undefined;
    /** Pauses or resumes one of the mod's own `shaders/<File>.<Entry>.glsl`, from the next frame on. While it is paused the game's program draws. It is not saved. */
    enableGlsl(file: string, entry: string, on?: boolean): void;
    /** Has a sampler of the mod's own GLSL replacements read one of its textures, or with nil a neutral grey again. `entry` may have `*` and `?`. False while GLSL replacements are off. */
    setTexture(file: string, entry: string, sampler: string, texture?: number): boolean;
  };

  /** A mod's own channels, methods and panel in Oasis, the web app. */
  const web: {
    /** Makes the channel `mod.<id>.<name>`. Its `publish` sends one JSON value to every subscriber, and `subscribers` counts them. In Lua, call both with a colon. */
    channel(name: string): { publish(value: unknown): void; subscribers(): number };
    /** Makes `mod.<id>.<name>` an Oasis method and a verb. `fn` gets the call's parameters and returns plain data. If it raises an error, so does the call. */
    method(name: string, fn: (params: Record<string, unknown>) => unknown): void;
    /** Shows a page of the mod as a tab of Oasis, in a sandboxed frame. The folder that holds `entry`, "web/index.html" unless given, is served at `/ext/<id>/`. A mod has one panel. */
    panel(options: { title?: string; entry?: string }): void;
  };

  /** The game's controls, and how the mouse looks and aims. None of it can desync a match. */
  const input: {
    /** The names of the control groups that apply now, such as "InGame" and "WormAiming", in the game's order. Refuses with "unavailable" on an unknown build of the game, or with `[Controls] Enabled=0`. */
    groups(): string[] | undefined;
    /** What the player presses for an engine message such as "Input.JumpPressed": a key such as "Space", or else "LMB", "MMB" or "RMB". Nothing if it is unbound, or bound only on a controller. */
    binding(message: string): string | undefined;
    /** Replaces the mouse options; what is left out is as in the game. With "standard", mouse up looks up. `blimpInvert` carries the camera's invert into the Blimp view. A sensitivity is held to 0.25 to 3. The latest call of any mod holds until that mod goes, and a call with nothing clears those of all mods. Gives true. */
    setOptions(options?: { cameraInvertY?: "game" | "standard" | "inverted"; aimInvertY?: "game" | "standard" | "inverted"; blimpInvert?: boolean; cameraSensitivity?: number; aimSensitivity?: number }): boolean;
    /** The options that hold now, and the player's `[Controls] SmoothMouse` setting. */
    options(): { cameraInvertY: "game" | "standard" | "inverted"; aimInvertY: "game" | "standard" | "inverted"; blimpInvert: boolean; cameraSensitivity: number; aimSensitivity: number; smoothMouse: boolean };
  };

  /** Sounds from the mod's folder, heard on this machine only. */
  const audio: {
    /** Whether sounds can play: not without an output device, or with `[Audio] Enabled=0`. It starts the output. */
    ready(): boolean;
    /** Reads a WAV file of up to 2 MB: 16-bit PCM, mono or stereo, 8,000 to 48,000 Hz. Gives a handle, the same one for the same path. A mod can hold 64 sounds and 16 MB, until it is unloaded. It needs no output device. Refuses with the reason. A refusal is thrown. */
    load(path: string): number;
    /** Starts a sound and gives its voice. `volume` is held to 0 to 2, and `pitch`, which also sets the speed, to 0.5 to 2. With `pos` it fades with its distance from the camera. It stops at the end of the match, and when the mod is unloaded. Refuses with "audio unavailable", "unknown sound" or "too many voices". */
    play(sound: number, options?: { volume?: number; pitch?: number; loop?: boolean; pos?: { x: number; y: number; z: number } | readonly number[] }): number | undefined;
    /** Stops a voice. False if it has ended, or is not this mod's. */
    stop(voice: number): boolean;
    /** Stops all of this mod's voices, and gives their number. */
    stopAll(): number;
  };

  /** The match's ticks and their hashes. See [Wormsign](wormsign.md). */
  const wormsign: {
    /** The last tick that has ended, and its two hashes as 16 hex digits. `mods` is all zeros when nothing contributes to it. Nothing outside a match, or before its first tick. */
    tick(): { tick: number; engine: string; mods: string } | undefined;
    /** The recorded matches, newest first and 64 at most. The folder is read in the background, after the game's start and after each match. Empty with `[Wormsign] Record=0`. */
    library(): { path: string; bytes: number; ticks: number; land: string; online: boolean; complete: boolean; pinned: boolean; flagged: boolean }[];
    /** Subscribes to `wormsign.divergence`. Returns a handle for `wum.events.off`. */
    onDivergence(fn: (payload: { source: "peer" | "replay"; tick: number; serial: number; comps: ("time+rng" | "turn" | "worms" | "tasks" | "projectiles" | "teams")[]; contrib: string; peer: string }, name: string) => void): number;
  };

  /** Raw access to the game, for mods with `"permissions": { "unsafe": true }`. Until the player allows it, every function raises "Deep Desert not granted". A memory fault raises too, and both are logged. */
  const unsafe: {
    /** Reads memory. For a number type, `n` is a count up to 4096, and above 1 gives a list. For `cstr` it is the most bytes to read (256 unless given). For `bytes` it is the length, up to 1 MB; Lua gets a string and TypeScript an array. */
    read(address: number, type: "u8" | "i8" | "u16" | "i16" | "u32" | "i32" | "f32" | "f64" | "ptr" | "cstr" | "bytes", n?: number): any;
    /** Writes memory and returns true. `cstr` adds the terminating zero. Read-only memory, such as code, raises. */
    write(address: number, type: "u8" | "i8" | "u16" | "i16" | "u32" | "i32" | "f32" | "f64" | "ptr" | "cstr" | "bytes", value: unknown): boolean;
    /** Calls native code. `convention` is "cdecl", "stdcall" or "thiscall" (the object comes first), with ":f32" or ":f64" after it if the result is a float; otherwise the result is eax, unsigned. Up to 8 arguments: integers, floats (as 32 bits), booleans, strings (as pointers) or nil. In TypeScript a whole number is an integer, and `{ f32: 1 }` a float. */
    call(address: number, convention: string, ...args: unknown[]): number;
    /** The address at which WormsMayhem.exe is loaded. */
    base(): number;
    /** The name of the game's build, and whether Melange knows its addresses. */
    build(): [name: string, known: boolean];
  };
}
