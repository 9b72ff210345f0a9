---@meta
-- Generated from the declarations of the functions by `npm run api`.

wum = {}

---The mod itself.
wum.mod = {}

---Its id.
---@type string
wum.mod.id = nil

---The name that players see.
---@type string
wum.mod.name = nil

---Its version.
---@type string
wum.mod.version = nil

---Its folder.
---@type string
wum.mod.dir = nil

---What the mod puts here goes to the next version's `onReload`.
---@type table
wum.mod.keep = nil

---Set it to a function, and after a reload it is given the previous version's `keep`.
---@type fun(keep: table)|nil
wum.mod.onReload = nil

---The content of a file in the mod's folder, of at most 8 MB. Needs `permissions.filesystem`.
---@param path string
---@return string|nil
---@return string|nil reason
function wum.mod.readFile(path) end

---Writes to Melange's log.
wum.log = {}

---Logs the values, with tabs between them, at the level debug.
---@param ... any
function wum.log.debug(...) end

---Logs the values, with tabs between them, at the level info.
---@param ... any
function wum.log.info(...) end

---Logs the values, with tabs between them, at the level warn.
---@param ... any
function wum.log.warn(...) end

---Logs the values, with tabs between them, at the level error.
---@param ... any
function wum.log.error(...) end

---Events of the game, of Melange and of other mods.
wum.events = {}

---Calls `fn` for each event of that name, in the frame after it happens. Returns a handle.
---@overload fun(name: "melange.frame", fn: fun(payload: { frame: integer }, name: string)): integer
---@overload fun(name: "melange.scene", fn: fun(payload: { scene: "boot"|"menu"|"loading"|"match" }, name: string)): integer
---@overload fun(name: "melange.match.start", fn: fun(payload: { online: boolean }, name: string)): integer
---@overload fun(name: "melange.match.end", fn: fun(payload: table, name: string)): integer
---@overload fun(name: "melange.mods.changed", fn: fun(payload: table, name: string)): integer
---@overload fun(name: "melange.reload", fn: fun(payload: { id: string }, name: string)): integer
---@overload fun(name: "melange.setting", fn: fun(payload: { key: string, value: boolean|integer|number|string }, name: string)): integer
---@overload fun(name: "melange.turnHold", fn: fun(payload: { ticks: integer, tick: integer, roundMsLeft: integer }, name: string)): integer
---@overload fun(name: "melange.turnHoldEnd", fn: fun(payload: { ticks: integer, tick: integer, roundMsLeft: integer }, name: string)): integer
---@overload fun(name: "wormsign.divergence", fn: fun(payload: { source: "peer"|"replay", tick: integer, serial: integer, comps: ("time+rng"|"turn"|"worms"|"tasks"|"projectiles"|"teams")[], contrib: string, peer: string }, name: string)): integer
---@overload fun(name: "GameLogic.Turn.Started", fn: fun(payload: table, name: string)): integer
---@overload fun(name: "GameLogic.Turn.Ended", fn: fun(payload: table, name: string)): integer
---@overload fun(name: "Weapon.Fired", fn: fun(payload: table, name: string)): integer
---@overload fun(name: "Explosion", fn: fun(payload: { damageEpicentre: number[], impulseEpicentre: number[], dir: number[], wormDamage: number, impulse: number, wormDamageRadius: number, landDamageRadius: number, impulseRadius: number }, name: string)): integer
---@overload fun(name: "Worm.Damaged", fn: fun(payload: table, name: string)): integer
---@overload fun(name: "GameLogic.AddMeToDeathQueue", fn: fun(payload: { value: integer }, name: string)): integer
---@overload fun(name: "Worm.Died", fn: fun(payload: { value: integer }, name: string)): integer
---@param name string
---@param fn fun(payload: table, name: string)
---@return integer
function wum.events.on(name, fn) end

---Ends a subscription. False if the handle is not one of this mod's.
---@param handle? integer
---@return boolean
function wum.events.off(handle) end

---Sends a copy of `payload` to the subscribers of `mod.<id>.<name>`.
---@param name string
---@param payload? table
function wum.events.emit(name, payload) end

---Calls a function later, by the wall clock.
wum.timers = {}

---Calls `fn` once, in the first frame after `seconds` have passed. Returns a handle.
---@param seconds number
---@param fn fun()
---@return integer
function wum.timers.after(seconds, fn) end

---Calls `fn` every `seconds`, at most once a frame; 0 means each frame. Returns a handle.
---@param seconds number
---@param fn fun()
---@return integer
function wum.timers.every(seconds, fn) end

---Stops a timer. False if the handle is not a running timer of this mod.
---@param handle? integer
---@return boolean
function wum.timers.cancel(handle) end

---The settings that spice.json declares. Players change them on the Mods page; Melange.ini keeps them.
wum.config = {}

---The setting's value, in its declared type, or its default. Nothing for a key that is not declared.
---@param key string
---@return boolean|integer|number|string|nil
function wum.config.get(key) end

---Changes a setting. Raises if the key is not declared, or the value has the wrong type or is out of range.
---@param key string
---@param value boolean|integer|number|string
function wum.config.set(key, value) end

---Values that outlast the game: strings, numbers, booleans and tables of those, at most 1 MB of JSON for each mod.
wum.storage = {}

---A copy of the stored value, or nothing.
---@param key string
---@return any
function wum.storage.get(key) end

---Stores a copy of `value`; no value removes the key. Raises if the file would pass 1 MB.
---@param key string
---@param value any
function wum.storage.set(key, value) end

---Removes a key.
---@param key string
function wum.storage.remove(key) end

---All keys, sorted.
---@return string[]
function wum.storage.keys() end

---The state of the game, to read.
wum.game = {}

---Where the player is. A match is `loading` until its first turn starts.
---@return "boot"|"menu"|"loading"|"match"
function wum.game.scene() end

---Whether a match exists. The demo behind the menus is one.
---@return boolean
function wum.game.inMatch() end

---Whether the match is played online.
---@return boolean
function wum.game.online() end

---`index` counts the turns that have started in this match.
---@return { index: integer }
function wum.game.turn() end

---The ticks since the match started, 50 a second, as sim scripts count them. 0 outside a match.
---@return integer
function wum.game.tick() end

---The match's clocks in milliseconds, the height of the water, and the box around the land once the level has one; its floor is usually under the water. Nothing outside a match. The values are this machine's, for display. Refuses with "unavailable" on an unknown build of the game, or with `[GameState] Enabled=0`.
---@return { roundMs: integer, roundMsLeft: integer, turnMs: integer, turnMsLeft: integer, waterLevel: number, suddenDeath: boolean, turnsStarted: integer, landMin: { x: number, y: number, z: number }|nil, landMax: { x: number, y: number, z: number }|nil }|nil
---@return string|nil reason
function wum.game.match() end

---The match's worms, dead ones included; none outside a match. `pos` is at the feet. `vel`, in units a second, is near zero unless the worm flies or falls. The worm faces (sin `yaw`, 0, cos `yaw`), and `yaw` may pass a full turn. `weapon` is the id of the one it holds. Refuses with "unavailable" on an unknown build of the game, or with `[GameState] Enabled=0`.
---@return { slot: integer, team: integer, name: string, health: integer, alive: boolean, pos: { x: number, y: number, z: number }, vel: { x: number, y: number, z: number }, yaw: number, weapon: integer|nil }[]|nil
---@return string|nil reason
function wum.game.worms() end

---The match's teams; none outside a match. `local` ones are played on this machine. Refuses with "unavailable" on an unknown build of the game, or with `[GameState] Enabled=0`.
---@return { slot: integer, name: string, active: boolean, ai: boolean, local: boolean }[]|nil
---@return string|nil reason
function wum.game.teams() end

---The `slot` of the worm that has the turn, if one has.
---@return integer|nil
function wum.game.activeWorm() end

---The game's name for the look of the level, such as "SPACE". Nothing outside a match.
---@return string|nil
function wum.game.theme() end

---Finds where a segment first meets the land as it now is, ignoring water, worms and objects. Gives the share `t` of the way, 0 if it starts inside, and the unit normal there. A miss gives nothing, as does a call outside a match. Only the first 4096 units are searched. It never changes the match. Refuses with "budget" after 256 rays of all mods in one frame, "invalid" for a coordinate of a million or more, and "unavailable" without GameState, after a fault, or on a landscape that cannot be swept, which a later match may cure.
---@param x0 number
---@param y0 number
---@param z0 number
---@param x1 number
---@param y1 number
---@param z1 number
---@return number|nil t
---@return string|number|nil nx
---@return number|nil ny
---@return number|nil nz
function wum.game.landRay(x0, y0, z0, x1, y1, z1) end

---Panels, menu items and hotkeys in the overlay, and the widgets of a panel.
wum.ui = {}

---Adds a panel, listed in the View menu under the mod's name; a `/` in `title` adds a submenu. `fn` draws it in each frame that it is open. Its place is saved under `id`. `open` holds until the player opens or closes it. Returns a handle.
---@param id string
---@param title string
---@param fn fun()
---@param open? boolean
---@return integer
function wum.ui.panel(id, title, fn, open) end

---Adds the menu item `Mods/<mod name>/<path>`. It shows a check mark while `opts.checked` returns true, which is asked in each frame that its menu is open. Returns a handle.
---@param path string
---@param fn fun()
---@param opts? { checked?: fun(): boolean }
---@return integer
function wum.ui.menu(path, fn, opts) end

---Calls `fn` on keys such as "Ctrl+Shift+H", whether or not the overlay is shown, and keeps them from the game. It raises for a key without Ctrl, Shift or Alt, other than F1 to F12, and for keys that Melange or another mod holds. Returns a handle.
---@param keys string
---@param fn fun()
---@return integer
function wum.ui.hotkey(keys, fn) end

---Removes a panel, menu item or hotkey. False if the handle is not one of this mod's.
---@param handle? integer
---@return boolean
function wum.ui.remove(handle) end

---Shows text, wrapped at the panel's edge. Like every widget, it raises outside a panel's function.
---@param s any
function wum.ui.text(s) end

---A button. True when clicked. In any label, what follows `##` is not shown and keeps equal labels apart.
---@param label string
---@return boolean
function wum.ui.button(label) end

---A check box. Returns its value, and whether the player has just changed it.
---@param label string
---@param value? boolean
---@return boolean value
---@return boolean changed
function wum.ui.checkbox(label, value) end

---A slider. Returns its value, and whether the player has just changed it.
---@param label string
---@param value number
---@param min number
---@param max number
---@return number value
---@return boolean changed
function wum.ui.sliderFloat(label, value, min, max) end

---A slider for whole numbers. Returns its value, and whether the player has just changed it.
---@param label string
---@param value integer
---@param min integer
---@param max integer
---@return integer value
---@return boolean changed
function wum.ui.sliderInt(label, value, min, max) end

---A text field that takes up to `maxLen` bytes: 256 unless given, and at most 65,536. Returns its text, and whether the player has just changed it.
---@param label string
---@param text string
---@param maxLen? integer
---@return string text
---@return boolean changed
function wum.ui.inputText(label, text, maxLen) end

---A drop-down list. Returns the chosen index, from 1 in both languages, and whether it has just changed.
---@param label string
---@param index integer
---@param items string[]
---@return integer index
---@return boolean changed
function wum.ui.combo(label, index, items) end

---A bar that the player can fold. True while it is open.
---@param label string
---@return boolean
function wum.ui.collapsingHeader(label) end

---A bar filled to `fraction`, from 0 to 1. It shows `text`, or else the percentage.
---@param fraction number
---@param text? string
function wum.ui.progressBar(fraction, text) end

---A rule across the panel.
function wum.ui.separator() end

---Puts the next widget to the right of the last.
function wum.ui.sameLine() end

---A small gap.
function wum.ui.spacing() end

---Draws in the game's world, and on its HUD in window pixels from the top left. A shape stays for `frames` frames (1). See [Drawing](drawing.md).
wum.draw = {}

---Draws a line in the world, `width` pixels wide (2).
---@param a { x: number, y: number, z: number }|number[]
---@param b { x: number, y: number, z: number }|number[]
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param width? number
---@param frames? number
function wum.draw.line(a, b, color, width, frames) end

---Draws the edges of a box between two corners.
---@param min { x: number, y: number, z: number }|number[]
---@param max { x: number, y: number, z: number }|number[]
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param width? number
---@param frames? number
function wum.draw.box(min, max, color, width, frames) end

---Draws a sphere as three circles.
---@param center { x: number, y: number, z: number }|number[]
---@param radius number
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param width? number
---@param frames? number
function wum.draw.sphere(center, radius, color, width, frames) end

---Draws the x axis in red, y in green and z in blue, each `length` long (50).
---@param origin { x: number, y: number, z: number }|number[]
---@param length? number
---@param width? number
---@param frames? number
function wum.draw.axes(origin, length, width, frames) end

---Fills four corners, given in order round the edge. Both sides show.
---@param p1 { x: number, y: number, z: number }|number[]
---@param p2 { x: number, y: number, z: number }|number[]
---@param p3 { x: number, y: number, z: number }|number[]
---@param p4 { x: number, y: number, z: number }|number[]
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param frames? number
function wum.draw.quad(p1, p2, p3, p4, color, frames) end

---Draws text centred above a point of the world, in lines `size` pixels high (16) at any distance.
---@param pos { x: number, y: number, z: number }|number[]
---@param text string
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param size? number
---@param frames? number
function wum.draw.text(pos, text, color, size, frames) end

---Draws a line, `width` pixels wide (1).
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param width? number
---@param frames? number
function wum.draw.hudLine(x0, y0, x1, y1, color, width, frames) end

---Draws a rectangle, `filled` or as an outline `width` pixels wide (1).
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param filled? boolean
---@param width? number
---@param frames? number
function wum.draw.hudRect(x0, y0, x1, y1, color, filled, width, frames) end

---Draws text from its top left corner, in lines `size` pixels high (16).
---@param x number
---@param y number
---@param text string
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param size? number
---@param frames? number
function wum.draw.hudText(x, y, text, color, size, frames) end

---Stretches a texture over a rectangle, multiplied by `tint`.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param texture integer
---@param tint? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param frames? number
function wum.draw.hudImage(x0, y0, x1, y1, texture, tint, frames) end

---Loads a PNG from the mod's folder, and gives its id. A mod can hold 256, until it is unloaded. A large one shows a moment later. With `opts` it is one for shaders, and with `layers` a texture array. Refuses with the reason.
---@param path string
---@param opts? { wrap?: "clamp"|"repeat", filter?: "linear"|"nearest", layers?: integer }
---@return integer|nil
---@return string|nil reason
function wum.draw.texture(path, opts) end

---Draws a texture that faces the camera, from a "world" or "worldLate" callback only. It is `2 * halfW` square, or with an axis `2 * halfL` long, with the PNG's bottom row at the head. False once the mod has drawn 4096 in this frame.
---@param texture integer
---@param x number
---@param y number
---@param z number
---@param halfW number
---@param halfL? number
---@param ax? number
---@param ay? number
---@param az? number
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param mode? "alpha"|"premul"|"additive"
---@return boolean
function wum.draw.sprite(texture, x, y, z, halfW, halfL, ax, ay, az, color, mode) end

---Draws triangles, from a "world" or "worldLate" callback only: `mesh(handle, texture, model, color, opts)` those of `newMesh`, and `mesh(verts, idx, texture, model, opts)` lists such as it takes. False once the mod has drawn 256 meshes or 131072 vertices in this frame.
---@param meshOrVerts integer|number[]
---@param textureOrIdx? integer|number[]
---@param modelOrTexture? number[]|{ pos?: table, yaw?: number, scale?: number|table }|integer
---@param colorOrModel? integer|string|table
---@param opts? { lit?: boolean, light?: { x: number, y: number, z: number }|number[], ambient?: number, blend?: "alpha"|"additive", depthWrite?: boolean, cull?: boolean, xray?: boolean, color?: integer|string|number[]|{ r: number, g: number, b: number, a?: number }, format?: "pnt"|"pntc" }
---@return boolean
function wum.draw.mesh(meshOrVerts, textureOrIdx, modelOrTexture, colorOrModel, opts) end

---Keeps a mesh on the GPU, and gives its handle. A vertex is `x, y, z, nx, ny, nz, u, v`, and with `"pntc"` also `r, g, b, a`. `idx` has three vertices for each triangle, counted from 1 in both languages. Refuses with "too many meshes" past 64 meshes or 262144 vertices.
---@param verts number[]
---@param idx number[]
---@param format? "pnt"|"pntc"
---@return integer|nil
---@return string|nil reason
function wum.draw.newMesh(verts, idx, format) end

---Frees a mesh of `newMesh`. False if the handle is not one of this mod's.
---@param handle? integer
---@return boolean
function wum.draw.freeMesh(handle) end

---Calls `fn` in each frame, just before the shapes of that stage are drawn. Returns a handle.
---@param stage "world"|"worldLate"|"hud"
---@param fn fun(stage: "world"|"worldLate"|"hud")
---@return integer
function wum.draw.on(stage, fn) end

---Removes a draw callback. False if the handle is not one of this mod's.
---@param handle? integer
---@return boolean
function wum.draw.off(handle) end

---The camera, the window and the frame rate.
wum.render = {}

---The camera that the picture is drawn from, or nil while there is none. `fwd` and `up` have length 1, and `fov` is vertical, in degrees.
---@return { pos: { x: number, y: number, z: number }, fwd: { x: number, y: number, z: number }, up: { x: number, y: number, z: number }, near: number, far: number, fov: number, overridden: boolean }|nil
function wum.render.camera() end

---The game's own camera, which goes on moving under an override.
---@return { pos: { x: number, y: number, z: number }, fwd: { x: number, y: number, z: number }, up: { x: number, y: number, z: number }, near: number, far: number, fov: number, overridden: boolean }|nil
function wum.render.gameCamera() end

---Has the picture drawn from `pos` towards `target`, from the next frame on and for `frames` frames (30), and changes nothing else. In Lua a refusal is `false, "busy"` while another mod has one, or `false, "unavailable"` outside a match. Nil ends it, and gives whether the mod had one.
---@param shot? { pos: { x: number, y: number, z: number }|number[], target: { x: number, y: number, z: number }|number[], up?: { x: number, y: number, z: number }|number[], fov?: number, frames?: integer }
---@return boolean
---@return string|nil reason
function wum.render.cameraOverride(shot) end

---Where a point shows, in window pixels, and its depth from 0 (near) to 1 (far). Nil behind the camera.
---@param pos { x: number, y: number, z: number }|number[]
---@return number|nil x
---@return number|nil y
---@return number|nil depth
function wum.render.worldToScreen(pos) end

---In pixels, whatever the supersampling.
---@return integer width
---@return integer height
function wum.render.windowSize() end

---Over the last 240 frames. A frame is busy but for presenting it. `frames` counts from the game's start.
---@return { busyMsP50: number, busyMsP95: number, frameMsP50: number, fps: number, frames: integer }
function wum.render.timing() end

---Post-processing effects. A mod can read all of them, and change its own: `<mod id>/<folder>`.
wum.postfx = {}

---Every effect, in running order.
---@return { id: string, title: string, stage: "PostWorld"|"Final", order: integer, enabled: boolean, failed: boolean, own: boolean }[]
function wum.postfx.list() end

---Switches an effect on or off, and saves that. False if there is no such effect.
---@param id string
---@param on? boolean
---@return boolean
function wum.postfx.enable(id, on) end

---Sets a parameter from numbers or one list of them, and saves it. A component that is left out or is not finite keeps its value. False if there is no such effect or parameter.
---@param id string
---@param param string
---@param v1 number|number[]
---@param v2? number
---@param v3? number
---@param v4? number
---@return boolean
function wum.postfx.setParam(id, param, v1, v2, v3, v4) end

---As `setParam`, but nothing is saved: for values that change in every frame. A reload of the effect keeps it.
---@param id string
---@param param string
---@param v1 number|number[]
---@param v2? number
---@param v3? number
---@param v4? number
---@return boolean
function wum.postfx.setTransient(id, param, v1, v2, v3, v4) end

---The first `n` components (1, at most 16) of a parameter, with 0 past its size. Nil if there is none.
---@param id string
---@param param string
---@param n? integer
---@return number|nil ...
function wum.postfx.getParam(id, param, n) end

---Asks for clearer textures, finer shadows and smoother edges. The largest request among the mods applies from the next frame, unless `Melange.ini` says otherwise or it does not fit. A request ends when its mod stops or is reloaded.
wum.graphics = {}

---Replaces the manifest's three texture keys with trilinear filtering at an anisotropy of 1, 2, 4, 8 or 16, or with 0 for no request. Nil goes back to the manifest's.
---@param anisotropy? integer
function wum.graphics.setTextureFiltering(anisotropy) end

---Replaces the manifest's `graphics.shadowMapSize` with 512, 1024, 2048 or 4096, or with 0 for no request. Nil goes back to the manifest's. False if the shadow map cannot be changed in this game.
---@param size? integer
---@return boolean
function wum.graphics.setShadowMapSize(size) end

---The shadow map's side now, as merged from all requests (0 for none), and as the game itself would have it.
---@return { size: integer, effective: integer, vanilla: integer, modRequest: boolean, available: boolean }
function wum.graphics.shadowMap() end

---Asks for 2 (1x2) or 4 (2x2) samples a pixel, or with 0 or nil for none. False if that cannot be had in this game.
---@param samples? integer
---@return boolean
function wum.graphics.setSupersample(samples) end

---The factors and the scene's size now, and the samples as merged from all requests (0 for none). `multisampled` means that the game's `/SSAA` runs at the window's size instead.
---@return { x: integer, y: integer, effective: integer, sceneWidth: integer, sceneHeight: integer, multisampled: boolean, modRequest: boolean, available: boolean }
function wum.graphics.supersample() end

---Controls the mod's own changes to the game's shaders.
wum.shaders = {}

---Sets a slider of the mod's own `shaders/params.ini`. `entry` is the pattern as its section spells it. A component that is left out or is not finite keeps its value. It is neither clamped nor saved.
---@param file string
---@param entry string
---@param name string
---@param v1 number
---@param v2? number
---@param v3? number
---@param v4? number
function wum.shaders.setParam(file, entry, name, v1, v2, v3, v4) end

---The numbers that the game last gave a uniform of one of its Cg programs, a matrix row by row; zeros before it has. Nil if there is no such program or uniform, or for a sampler.
---@param file string
---@param entry string
---@param name string
---@return number[]|nil
function wum.shaders.gameParam(file, entry, name) end

---Pauses or resumes one of the mod's own `shaders/<File>.<Entry>.glsl`, from the next frame on. While it is paused the game's program draws. It is not saved.
---@param file string
---@param entry string
---@param on? boolean
function wum.shaders.enableGlsl(file, entry, on) end

---Has a sampler of the mod's own GLSL replacements read one of its textures, or with nil a neutral grey again. `entry` may have `*` and `?`. False while GLSL replacements are off.
---@param file string
---@param entry string
---@param sampler string
---@param texture? integer
---@return boolean
function wum.shaders.setTexture(file, entry, sampler, texture) end

---A mod's own channels, methods and panel in Oasis, the web app.
wum.web = {}

---Makes the channel `mod.<id>.<name>`. Its `publish` sends one JSON value to every subscriber, and `subscribers` counts them. In Lua, call both with a colon.
---@param name string
---@return { publish: (fun(self: table, value: any)), subscribers: (fun(self: table): integer) }
function wum.web.channel(name) end

---Makes `mod.<id>.<name>` an Oasis method and a verb. `fn` gets the call's parameters and returns plain data. If it raises an error, so does the call.
---@param name string
---@param fn fun(params: table): any
function wum.web.method(name, fn) end

---Shows a page of the mod as a tab of Oasis, in a sandboxed frame. The folder that holds `entry`, "web/index.html" unless given, is served at `/ext/<id>/`. A mod has one panel.
---@param options { title?: string, entry?: string }
function wum.web.panel(options) end

---The game's controls, and how the mouse looks and aims. None of it can desync a match.
wum.input = {}

---The names of the control groups that apply now, such as "InGame" and "WormAiming", in the game's order. Refuses with "unavailable" on an unknown build of the game, or with `[Controls] Enabled=0`.
---@return string[]|nil
---@return string|nil reason
function wum.input.groups() end

---What the player presses for an engine message such as "Input.JumpPressed": a key such as "Space", or else "LMB", "MMB" or "RMB". Nothing if it is unbound, or bound only on a controller.
---@param message string
---@return string|nil
function wum.input.binding(message) end

---Replaces the mouse options; what is left out is as in the game. With "standard", mouse up looks up. `blimpInvert` carries the camera's invert into the Blimp view. A sensitivity is held to 0.25 to 3. The latest call of any mod holds until that mod goes, and a call with nothing clears those of all mods. Gives true.
---@param options? { cameraInvertY?: "game"|"standard"|"inverted", aimInvertY?: "game"|"standard"|"inverted", blimpInvert?: boolean, cameraSensitivity?: number, aimSensitivity?: number }
---@return boolean
function wum.input.setOptions(options) end

---The options that hold now, and the player's `[Controls] SmoothMouse` setting.
---@return { cameraInvertY: "game"|"standard"|"inverted", aimInvertY: "game"|"standard"|"inverted", blimpInvert: boolean, cameraSensitivity: number, aimSensitivity: number, smoothMouse: boolean }
function wum.input.options() end

---Sounds from the mod's folder, heard on this machine only.
wum.audio = {}

---Whether sounds can play: not without an output device, or with `[Audio] Enabled=0`. It starts the output.
---@return boolean
function wum.audio.ready() end

---Reads a WAV file of up to 2 MB: 16-bit PCM, mono or stereo, 8,000 to 48,000 Hz. Gives a handle, the same one for the same path. A mod can hold 64 sounds and 16 MB, until it is unloaded. It needs no output device. Refuses with the reason.
---@param path string
---@return integer|nil
---@return string|nil reason
function wum.audio.load(path) end

---Starts a sound and gives its voice. `volume` is held to 0 to 2, and `pitch`, which also sets the speed, to 0.5 to 2. With `pos` it fades with its distance from the camera. It stops at the end of the match, and when the mod is unloaded. Refuses with "audio unavailable", "unknown sound" or "too many voices".
---@param sound integer
---@param options? { volume?: number, pitch?: number, loop?: boolean, pos?: { x: number, y: number, z: number }|number[] }
---@return integer|nil
---@return string|nil reason
function wum.audio.play(sound, options) end

---Stops a voice. False if it has ended, or is not this mod's.
---@param voice integer
---@return boolean
function wum.audio.stop(voice) end

---Stops all of this mod's voices, and gives their number.
---@return integer
function wum.audio.stopAll() end

---The match's ticks and their hashes. See [Wormsign](wormsign.md).
wum.wormsign = {}

---The last tick that has ended, and its two hashes as 16 hex digits. `mods` is all zeros when nothing contributes to it. Nothing outside a match, or before its first tick.
---@return { tick: integer, engine: string, mods: string }|nil
function wum.wormsign.tick() end

---The recorded matches, newest first and 64 at most. The folder is read in the background, after the game's start and after each match. Empty with `[Wormsign] Record=0`.
---@return { path: string, bytes: integer, ticks: integer, land: string, online: boolean, complete: boolean, pinned: boolean, flagged: boolean }[]
function wum.wormsign.library() end

---Subscribes to `wormsign.divergence`. Returns a handle for `wum.events.off`.
---@param fn fun(payload: { source: "peer"|"replay", tick: integer, serial: integer, comps: ("time+rng"|"turn"|"worms"|"tasks"|"projectiles"|"teams")[], contrib: string, peer: string }, name: string)
---@return integer
function wum.wormsign.onDivergence(fn) end

---Raw access to the game, for mods with `"permissions": { "unsafe": true }`. Until the player allows it, every function raises "Deep Desert not granted". A memory fault raises too, and both are logged.
wum.unsafe = {}

---Reads memory. For a number type, `n` is a count up to 4096, and above 1 gives a list. For `cstr` it is the most bytes to read (256 unless given). For `bytes` it is the length, up to 1 MB; Lua gets a string and TypeScript an array.
---@param address integer
---@param type "u8"|"i8"|"u16"|"i16"|"u32"|"i32"|"f32"|"f64"|"ptr"|"cstr"|"bytes"
---@param n? integer
---@return any
function wum.unsafe.read(address, type, n) end

---Writes memory and returns true. `cstr` adds the terminating zero. Read-only memory, such as code, raises.
---@param address integer
---@param type "u8"|"i8"|"u16"|"i16"|"u32"|"i32"|"f32"|"f64"|"ptr"|"cstr"|"bytes"
---@param value any
---@return boolean
function wum.unsafe.write(address, type, value) end

---Calls native code. `convention` is "cdecl", "stdcall" or "thiscall" (the object comes first), with ":f32" or ":f64" after it if the result is a float; otherwise the result is eax, unsigned. Up to 8 arguments: integers, floats (as 32 bits), booleans, strings (as pointers) or nil. In TypeScript a whole number is an integer, and `{ f32: 1 }` a float.
---@param address integer
---@param convention string
---@param ... any
---@return number
function wum.unsafe.call(address, convention, ...) end

---The address at which WormsMayhem.exe is loaded.
---@return integer
function wum.unsafe.base() end

---The name of the game's build, and whether Melange knows its addresses.
---@return string name
---@return boolean known
function wum.unsafe.build() end
