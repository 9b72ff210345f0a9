---@meta
-- For editors. Written by test/mod-types.test.ts from the declarations of the functions.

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

---Draws over the game's picture, in window pixels from the top left.
wum.draw = {}

---Draws a line, `width` pixels wide (1), for `frames` frames (1).
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param width? number
---@param frames? number
function wum.draw.hudLine(x0, y0, x1, y1, color, width, frames) end

---Draws a rectangle, `filled` or as an outline `width` pixels wide (1), for `frames` frames (1).
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param filled? boolean
---@param width? number
---@param frames? number
function wum.draw.hudRect(x0, y0, x1, y1, color, filled, width, frames) end

---Draws text from its top left corner, in lines `size` pixels high (16), for `frames` frames (1).
---@param x number
---@param y number
---@param text string
---@param color? integer|string|number[]|{ r: number, g: number, b: number, a?: number }
---@param size? number
---@param frames? number
function wum.draw.hudText(x, y, text, color, size, frames) end

---Calls `fn` in each frame, just before the HUD shapes are drawn. Returns a handle.
---@param stage "hud"
---@param fn fun(stage: "hud")
---@return integer
function wum.draw.on(stage, fn) end

---Removes a draw callback. False if the handle is not one of this mod's.
---@param handle? integer
---@return boolean
function wum.draw.off(handle) end
