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

---A list of the slots that `worm` takes, and its length. Unused slots may be among them: ask `alive`.
---@return integer[]
---@return integer
function wum.sim.worms() end

---The [worm](#worm) in a slot from 0 to 15.
---@param slot number
---@return worm|nil
---@return string|nil reason
function wum.sim.worm(slot) end

---The box around the land: its least x, y and z, then its greatest. Its floor is usually under the water.
---@return number|nil
---@return number|string reason
---@return number
---@return number
---@return number
---@return number
function wum.sim.land() end

---The key of the match's game style, such as `FE.Scheme.Standard` or that of a mod's.
---@return string|nil
---@return string|nil reason
function wum.sim.scheme() end

---Delays the next turn's start by 1 to 3000 ticks. During a hold, it sets the ticks that are left.
---@param ticks number
---@return true|nil
---@return string|nil reason
function wum.sim.holdTurn(ticks) end

---Cancels the hold that is to come, or ends the running one with this tick. Says whether there was one.
---@return boolean
function wum.sim.releaseTurn() end

---The ticks left of the running hold, and those of the one that is to come. Each is 0 without one.
---@return integer
---@return integer
function wum.sim.turnHold() end

---A weapon's values, by its name. `:get(field)` reads one. `:set(field, value)` changes one for this match, and works only in the top-level chunk.
---@param name string
---@return { get: fun(self, field: string): (number|boolean|string), set: fun(self, field: string, value: number|boolean|string): boolean? }
function wum.sim.weapon(name) end

---What `wum.sim.worm` gives. Call its methods with a colon. Each reads the worm as it is at that moment.
---@class worm
---@field slot integer
local worm = {}

---Where its feet are: x, y and z. Up is +y.
---@return number
---@return number
---@return number
function worm:pos() end

---Its velocity, in units a millisecond.
---@return number
---@return number
---@return number
function worm:vel() end

---Whether it is in the match, has health, and is neither dying nor drowning.
---@return boolean
function worm:alive() end

---Whether it is in the match, even if dying.
---@return boolean
function worm:active() end

---Its team's slot, and its place in that team. Both count from 0.
---@return integer
---@return integer
function worm:team() end

---Its health.
---@return integer
function worm:health() end

---0 standing, 1 jumping, 2 flying, 3 sliding, 4 vaulting, 5 moved by a utility, 6 passive, 7 dying, 8 drowning.
---@return integer
function worm:state() end

---It faces (sin `yaw`, 0, cos `yaw`).
---@return number
function worm:yaw() end

---The id of the weapon that it has selected, or -1. An id over 65 also means none.
---@return integer
function worm:weapon() end

---Its name.
---@return string
function worm:name() end

---Pins it where it is, or with `false` frees it. It can still turn, aim, fire, be hurt and drown.
---@param on? boolean
---@return true|nil
---@return string|nil reason
function worm:anchor(on) end

---Whether it is anchored, and whether the pin still holds, which ends as it dies or drowns.
---@return boolean
---@return boolean
function worm:anchored() end

---Where it was anchored.
---@return number|nil
---@return number|string reason
---@return number
function worm:pin() end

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

---The map that is being played. Only its level script has this.
wum.level = {}

---The name that the map's files share.
---@type string
wum.level.stem = nil

---The map's key, which ends in `.S` for a Survivor copy.
---@type string
wum.level.key = nil

---What each knot is, by its name: `spawn`, `crate`, `telepad`, `trigger` or `minefactory`.
---@type table<string, string>
wum.level.knots = nil

---Makes a crate at a knot. The options, with their defaults, are `kind` (`weapon`; or `utility` or `health`), `contents` (needed unless it is health), `count` (1), `amount` (25, for health), `hitpoints` (25) and `parachute` (false).
---@param knot string
---@param options? table
---@return true|nil
---@return string|nil reason
function wum.level.crate(knot, options) end

---Makes a trigger at a knot. The options, with their defaults, are `index` (0), `radius` (60), `teamCollect` (0), `teamDestroy` (4), `hitpoints` (1) and `wormCollect` (false).
---@param knot string
---@param options? table
---@return true|nil
---@return string|nil reason
function wum.level.trigger(knot, options) end
