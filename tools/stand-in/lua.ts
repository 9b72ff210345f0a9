// Lua 5.0's source is in no registry, so the stand-in runs 5.1, changed to be like the game's where that shows.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../build/paths.ts";
import { luaFolderIn } from "../setup/lua-source.ts";

const counters = "  int size_ci;\n  unsigned short nCcalls;\n  unsigned short baseCcalls;\n";

const changes: Record<string, readonly (readonly [from: string | RegExp, to: string])[]> = {
  "luaconf.h": [
    ["#define LUA_NUMBER_DOUBLE\n", ""],
    [/#define LUA_NUMBER\tdouble/, "#define LUA_NUMBER float"],
    ['"%lf"', '"%f"'],
    ["#undef LUA_COMPAT_GETN", "#define LUA_COMPAT_GETN"],
    [/#define LUA_COMPAT_LSTR\s+1/, "#define LUA_COMPAT_LSTR 2"],
  ],
  // The game's gethook and gethookmask are whole within their checked bytes, which fixes two offsets.
  "lstate.h": [
    [/ {2}int size_ci;.*\n.*nCcalls;.*\n.*baseCcalls;.*\n/, ""],
    ["  lua_Hook hook;\n", `$&${counters}`],
  ],
  // What 5.0 refuses must not work here either.
  "lparser.c": [
    ["case '#': return OPR_LEN;", ""],
    ["case '%': return OPR_MOD;", ""],
    ["case TK_DOTS: {  /* vararg */", "case TK_EOS + 1: {"],
  ],
};

/** Each source file's name and text. */
export function luaSources(): [name: string, text: string][] {
  const folder = join(luaFolderIn(root), "src");
  return readdirSync(folder)
    .filter((name) => /\.[ch]$/.test(name))
    .map((name) => {
      let text = readFileSync(join(folder, name), "utf8");
      for (const [from, to] of changes[name] ?? []) {
        const changed = text.replace(from, to);
        if (changed === text) throw new Error(`Lua's ${name} does not hold ${from}.`);
        text = changed;
      }
      return [name, text];
    });
}
