-- "permissions": { "unsafe": true } in spice.json makes Melange ask the player for Deep Desert.
-- The mod runs whatever the answer is, and starts again when the answer changes.
local unsafe = wum.unsafe

-- Every Windows program begins with a header that says when it was linked.
local function describeBuild()
  local base = unsafe.base()
  local header = base + unsafe.read(base + 0x3C, "u32")
  assert(unsafe.read(header, "bytes", 4) == "PE\0\0", "the exe has no PE header")
  local stamp = unsafe.read(header + 8, "u32")
  local name, known = unsafe.build()
  return {
    string.format("Game build: %s%s", name, known and "" or " (Melange does not know its addresses)"),
    string.format("Build stamp: 0x%08X (%s)", stamp, stamp == 0 and "not set" or os.date("!%Y-%m-%d", stamp)),
    string.format("Loaded at: 0x%08X", base),
  }
end

-- Without a grant each of those calls raises, and so does a bad address. Neither harms the game.
local allowed, result = pcall(describeBuild)
local lines = allowed and result or {
  "This mod is sandboxed, so it cannot read the game's memory.",
  "You can allow it under Thumper > Deep Desert.",
}

for _, line in ipairs(lines) do
  wum.log.info(line)
end

wum.ui.panel("build", "Build stamp", function()
  for _, line in ipairs(lines) do
    wum.ui.text(line)
  end
end, true)
