/**
 * Lua 5.0, run once a match with the VM's own globals, of which it writes none. It takes the two libraries that the
 * game never opens, and gives `environment`, which makes a script's globals, and `numberText`.
 */
export const preludeSource = `
return function(string, table)
local error, pairs, pcall, rawget, setmetatable = error, pairs, pcall, rawget, setmetatable
local getmetatable, tonumber, tostring, type, unpack = getmetatable, tonumber, tostring, type, unpack
local longestRepeat = 1048576

local function copy(source)
  local result = {}
  for key, value in pairs(source) do result[key] = value end
  return result
end

local math = copy(math)
local shared = {
  assert = assert, error = error, getmetatable = getmetatable, ipairs = ipairs, next = next, pairs = pairs,
  pcall = pcall, rawequal = rawequal, rawget = rawget, rawset = rawset, setmetatable = setmetatable,
  tonumber = tonumber, type = type, unpack = unpack,
}

local function afterCall(handler, ok, ...)
  if ok then return true, unpack(arg) end
  local _, result = pcall(handler, arg[1])
  return false, result
end

-- The game's own runs the handler with hooks off, where a loop could not be stopped.
function shared.xpcall(body, handler) return afterCall(handler, pcall(body)) end

function math.randomseed() error("math.randomseed is not available: the match seeds each script's stream", 2) end

local rep, len = string.rep, string.len
string.dump = nil
function string.rep(text, count)
  local times = tonumber(count) or 0
  if times > longestRepeat or len(text) * times > longestRepeat then error("string.rep: the result is over 1 MB", 2) end
  return rep(text, count)
end

-- An address differs between machines, so tables and functions are numbered instead.
local function makeToString()
  local numbers, count = setmetatable({}, { __mode = "k" }), 0
  return function(value)
    local kind = type(value)
    if kind ~= "table" and kind ~= "function" then return tostring(value) end
    local meta = getmetatable(value)
    if type(meta) == "table" and rawget(meta, "__tostring") then return meta.__tostring(value) end
    if not numbers[value] then
      count = count + 1
      numbers[value] = count
    end
    return string.format("%s: %08X", kind, numbers[value])
  end
end

local function environment(wum)
  local base, toString = copy(shared), makeToString()
  for level, write in pairs(copy(wum.log)) do
    local writeLine = write
    wum.log[level] = function(...)
      for place = 1, arg.n do arg[place] = toString(arg[place]) end
      writeLine(table.concat(arg, "\\t", 1, arg.n))
    end
  end
  base.math, base.string, base.table = copy(math), copy(string), copy(table)
  base.math.random, base.tostring, base.wum, base.print = wum.sim.random, toString, wum, wum.log.info
  base._G = setmetatable({}, { __index = base })
  return base._G
end

return { environment = environment, numberText = tostring }
end
`;
