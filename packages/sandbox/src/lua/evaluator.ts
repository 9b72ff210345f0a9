/**
 * The console's half inside an interpreter, compiled on first use with Lua's unrestricted base library as its globals.
 * It takes a mod's globals and gives two functions for them. Both run under the mod's budgets.
 */
export const evaluatorSource = `
local globals = ...
local maxItems, maxDepth = 50, 3

local function isName(key) return type(key) == "string" and key:find("^[%a_][%w_]*$") end

local function inOrder(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  return (type(a) == "number" or type(a) == "string") and a < b
end

local left
local function show(value, depth, open)
  if type(value) == "string" and depth > 0 then return (("%q"):format(value:sub(1, 200)):gsub("\\\\\\n", "\\\\n")) end
  local meta = getmetatable(value)
  if type(value) ~= "table" or (type(meta) == "table" and rawget(meta, "__tostring")) then return tostring(value) end
  if open[value] or depth >= maxDepth or left <= 0 then return "{...}" end
  open[value] = true
  local keys, parts, more = {}, {}, false
  for key in pairs(value) do
    more = #keys == maxItems
    if more then break end
    keys[#keys + 1] = key
  end
  left = left - #keys
  table.sort(keys, inOrder)
  for place, key in ipairs(keys) do
    local label = key == place and "" or (isName(key) and key or "[" .. show(key, depth + 1, open) .. "]") .. " = "
    parts[place] = label .. show(value[key], depth + 1, open)
  end
  if more then parts[#parts + 1] = "..." end
  open[value] = nil
  return #parts == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

local function evaluate(code)
  code = code:gsub("^%s*=", "return ")
  local chunk, problem = load("return " .. code, "=console", "t", globals)
  if not chunk then chunk, problem = load(code, "=console", "t", globals) end
  if not chunk then error(problem, 0) end
  local results = table.pack(chunk())
  left = 500
  for place = 1, results.n do results[place] = show(results[place], 0, {}):sub(1, 65536) end
  return table.concat(results, "\\t", 1, results.n)
end

local function namesIn(path)
  local value, names = globals, {}
  for name in path:gmatch("[^.]+") do value = type(value) == "table" and value[name] or nil end
  if type(value) == "string" then value = string end
  for _ = 1, 8 do
    if type(value) ~= "table" then break end
    for key in pairs(value) do
      if isName(key) and #names < 5000 then names[#names + 1] = key end
    end
    local meta = getmetatable(value)
    value = type(meta) == "table" and rawget(meta, "__index")
  end
  return table.concat(names, " ")
end

return function(question, text) return (question == "evaluate" and evaluate or namesIn)(text) end
`;
