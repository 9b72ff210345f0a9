/** Lua 5.0. Gives a function that wraps the global `StartTurn` and returns the original, or nil if there is none. */
export const wrapperSource = `
return function()
  return function(shouldWait)
    local original, unpack = rawget(_G, "StartTurn"), unpack
    if type(original) ~= "function" then return nil end
    rawset(_G, "StartTurn", function(...)
      if not shouldWait(true) then return original(unpack(arg)) end
    end)
    return original
  end
end
`;
