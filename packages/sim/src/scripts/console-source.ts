/**
 * The match console's half in the VM, in Lua 5.0. It takes the string and table libraries, and gives `evaluate`,
 * `namesIn` and `addLevel`, which adds a view of the level script's numbers, strings and booleans.
 */
export const consoleSource = `
return function(string, table)
local globals, maxItems, maxDepth = _G, 50, 3
local left

local function isName(key) return type(key) == "string" and string.find(key, "^[%a_][%w_]*$") end

local function inOrder(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  return (type(a) == "number" or type(a) == "string") and a < b
end

local function show(value, depth)
  local kind = type(value)
  if kind == "string" then return depth > 0 and string.format("%q", string.sub(value, 1, 200)) or value end
  if kind == "number" then return string.format(math.floor(value) == value and "%.9g" or "%.7g", value) end
  if kind ~= "table" then return kind == "function" and kind or tostring(value) end
  if depth >= maxDepth or left <= 0 then return "{...}" end
  local keys, parts, count = {}, {}, 0
  for key in pairs(value) do
    count = count + 1
    if count > maxItems then break end
    keys[count] = key
  end
  left = left - count
  table.sort(keys, inOrder)
  for place, key in ipairs(keys) do
    local label = key == place and "" or (isName(key) and key or "[" .. show(key, depth + 1) .. "]") .. " = "
    parts[place] = label .. show(rawget(value, key), depth + 1)
  end
  if count > maxItems then parts[maxItems + 1] = "..." end
  return count == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

local function showAll(...)
  left = 500
  for place = 1, arg.n do arg[place] = string.sub(show(arg[place], 0), 1, 65536) end
  return table.concat(arg, "\\t", 1, arg.n)
end

local function namesIn(value, path)
  local names = {}
  for name in string.gfind(path, "[^.]+") do value = type(value) == "table" and value[name] end
  for _ = 1, 8 do
    if type(value) ~= "table" then break end
    for key in pairs(value) do
      if isName(key) then table.insert(names, key) end
    end
    local meta = getmetatable(value)
    value = type(meta) == "table" and rawget(meta, "__index")
  end
  return table.concat(names, " ")
end

local function levelValue(_, name)
  local value = rawget(globals, name)
  if type(value) == "number" or type(value) == "string" or type(value) == "boolean" then return value end
end

return {
  evaluate = function(chunk) return showAll(chunk()) end,
  namesIn = namesIn,
  addLevel = function(environment) environment.level = setmetatable({}, { __index = levelValue }) end,
}
end
`;
