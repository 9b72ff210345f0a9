---@meta
-- For sim scripts. Generated from the declarations of the functions by `npm run api`.

wum = {}

---Who is running.
wum.mod = {}

---The mod's id.
---@type string
wum.mod.id = nil

---The mod's version.
---@type string
wum.mod.version = nil

---Writes to Melange's log, with the script's id and the tick.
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

---The match's events.
wum.events = {}

---Calls `fn` at each such event, and gives a handle.
---@param name string
---@param fn function
---@return integer|nil
---@return string|nil reason
function wum.events.on(name, fn) end

---Ends a subscription of this script's, and says whether there was one.
---@param handle? number
---@return boolean
function wum.events.off(handle) end

---The match's clock, chance, messages and data.
wum.sim = {}

---The ticks since the match started, 50 a second.
---@return integer
function wum.sim.tick() end

---Calls `fn(tick)` once, after that many ticks, and gives a handle.
---@param ticks number
---@param fn function
---@return integer
function wum.sim.after(ticks, fn) end

---Calls `fn(tick)` each time that many ticks have passed, and gives a handle.
---@param ticks number
---@param fn function
---@return integer
function wum.sim.every(ticks, fn) end

---Ends a timer of this script's, and says whether there was one.
---@param handle? number
---@return boolean
function wum.sim.cancel(handle) end

---The next of this script's own stream: a whole number from `m` to `n` or from 1 to `m`, or as `randomFloat`.
---@param m? number
---@param n? number
---@return number
function wum.sim.random(m, n) end

---The next of that stream, from 0 up to but not 1.
---@return number
function wum.sim.randomFloat() end

---Sends a message. A whole number goes as an integer, and any other number as a float.
---@param name string
---@param value? any
---@return true|nil
---@return string|nil reason
function wum.sim.send(name, value) end

---Sends a message with an integer; a fraction is dropped.
---@param name string
---@param value number
---@return true|nil
---@return string|nil reason
function wum.sim.sendInt(name, value) end

---Sends a message with a float.
---@param name string
---@param value number
---@return true|nil
---@return string|nil reason
function wum.sim.sendFloat(name, value) end

---Sends a message with a string.
---@param name string
---@param value string
---@return true|nil
---@return string|nil reason
function wum.sim.sendString(name, value) end

---One of the game's data values, such as `Wind.Speed`.
---@param id string
---@return number|string|nil
---@return string|nil reason
function wum.sim.getData(id) end

---Changes one of the game's data values.
---@param id string
---@param value any
---@return true|nil
---@return string|nil reason
function wum.sim.setData(id, value) end

---Adds numbers, strings, booleans or nil to this tick's hash: for state that is kept in locals.
---@param ... any
function wum.sim.hash(...) end

---For the script's own state in this match. It is hashed.
---@type table
wum.sim.storage = nil

---A weapon's values, by its name. `:get(field)` reads one. `:set(field, value)` changes one for this match, and works only in the top-level chunk.
---@param name string
---@return { get: fun(self, field: string): (number|boolean|string), set: fun(self, field: string, value: number|boolean|string): boolean? }
function wum.sim.weapon(name) end

---Weapon clones.
wum.sim.weapons = {}

---Every clone that a mod declares.
---@return { name: string, base: string, cell: number, k: number, live: boolean }[]
function wum.sim.weapons.list() end

---Calls `fn(event, name, tick, ...)` on a clone's `fire`, `tick`, `impact` or `explosion`. The name `"*"` is every clone.
---@param event string
---@param name string
---@param fn function
---@return number|nil
---@return string|nil reason
function wum.sim.weapons.on(event, name, fn) end

---Ends a subscription, and says whether there was one.
---@param handle number
---@return boolean
function wum.sim.weapons.off(handle) end

---In an `explosion` handler, adds one more that far from it, at most 2000 on each axis.
---@param dx number
---@param dy number
---@param dz number
---@return boolean|nil
---@return string|nil reason
function wum.sim.weapons.explode(dx, dy, dz) end

---The name of the clone that the active worm holds.
---@return string|nil
function wum.sim.weapons.active() end
