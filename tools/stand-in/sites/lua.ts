// The embedded Lua's entry points. Each leads to `lua50_<name>` in script/.
import { entry, type Site } from "../image/site.ts";

type Prologue = readonly [startsWith: string, undo?: string, finish?: string];

const callNext = "00 00 00 00";
const index: Prologue = ["8b542408 8b442404 e8", "add esp, 4", callNext];
const indexInEsi: Prologue = ["8b542408 56 8b742408 8bc6 e8", "add esp, 4; pop esi", callNext];
const indexAndEdi: Prologue = ["8b542408 56 8b742408 57 8bc6", "pop edi; pop esi"];
const asText: Prologue = ["51 8b54240c 56 57 8b7c2410", "pop edi; pop esi; pop ecx"];

const functions: Record<string, readonly [at: number, ...Prologue]> = {
  checkstack: [0x41f3a0, "8b4c2408 56 8b742408 8b4608", "pop esi"],
  gettop: [0x41f4b0, "8b4c2404 8b4108 2b", "", "c0"],
  settop: [0x41f4c0, "8b4c2408 8b442404"],
  remove: [0x41f510, ...indexInEsi],
  insert: [0x41f550, ...indexInEsi],
  replace: [0x41f590, "8b542408 56 57 8b7c240c 8b77", "pop edi; pop esi", "08"],
  pushvalue: [0x41f5c0, ...indexInEsi],
  type: [0x41f5f0, ...index],
  isnumber: [0x41f660, "51 8b54240c 8b442408", "pop ecx"],
  isstring: [0x41f6a0, ...index],
  tonumber: [0x41f7d0, "8b542408 8b442404 83ec14", "add esp, 0x14"],
  toboolean: [0x41f830, ...index],
  tostring: [0x41f860, ...asText],
  strlen: [0x41f8c0, ...asText],
  touserdata: [0x41f940, ...index],
  // This and pushlightuserdata write to the free slot at the top of Lua's stack.
  pushnil: [0x41f9f0, "8b442404 8b4808 c701", "", "00000000"],
  pushnumber: [0x41fa10, "8b442404 d9442408 8b4808", "fstp st(0)"],
  pushlstring: [0x41fa30, "53 56 8b74240c 8b4610 8b4824", "pop esi; pop ebx"],
  pushstring: [0x41fa80, "51 53 55 8b6c2414 56 57 85ed", "pop edi; pop esi; pop ebp; pop ebx; pop ecx"],
  pushcclosure: [0x41fb60, "53 57 8b7c240c 8b4710 8b4824", "pop edi; pop ebx"],
  pushboolean: [0x41fbe0, "8b442404 8b4808 33d2"],
  pushlightuserdata: [0x41fc00, "8b442404 8b4808 8b542408 c7", "", "01 00000000"],
  gettable: [0x41fc20, "55 8bec 83e4f8 51 8b550c", "leave"],
  rawget: [0x41fc90, "8b442404 8b4808 8b542408 53", "pop ebx"],
  rawgeti: [0x41fcc0, "8b44240c 8b542408 56 57", "pop edi; pop esi"],
  newtable: [0x41fd00, "56 8b742408 8b4610 8b4824", "pop esi"],
  getmetatable: [0x41fd40, ...indexInEsi],
  getfenv: [0x41fda0, ...indexInEsi],
  settable: [0x41fdf0, "8b542408 53 56 8b74240c 8b46", "pop esi; pop ebx", "08"],
  rawset: [0x41fe20, "51 8b54240c 53 55 56", "pop esi; pop ebp; pop ebx; pop ecx"],
  rawseti: [0x41fea0, "55 8bec 83e4f8 8b550c 83ec0c", "leave"],
  setmetatable: [0x41ff10, ...indexAndEdi],
  setfenv: [0x41ff70, ...indexAndEdi],
  pcall: [0x420000, "55 8bec 83e4f8 8b5514 83ec0c", "leave"],
  getgccount: [0x420230, "8b442404 8b4810 8b4124"],
  error: [0x420290, "56 8b742408 e8360f0000 5e"],
  next: [0x4202a0, ...indexAndEdi],
  sethook: [0x420550, "8b4c2408 85c9 7408 8b54240c", "", "90909090"],
  open: [0x4217a0, "53 56 6a5c 33db 53 53 e8", "add esp, 16; pop esi; pop ebx", callNext],
  close: [0x421840, "55 8bec 83e4f8 8b4508 8b4810", "leave"],
  ref: [0x42fd00, "53 55 8b6c2410 8d850f270000", "pop ebp; pop ebx"],
  unref: [0x42fdf0, "55 8b6c2410 85ed 7c77", "pop ebp"],
  loadbuffer: [0x4300c0, "55 8bec 83e4f8 83ec08 8b450c", "leave"],
  open_string: [0x437f30, "8b442404 6a00 68788c8b00", "add esp, 8"],
  open_table: [0x438fa0, "8b442404 6a00 68308c8b00", "add esp, 8"],
};

/** Pairs of a name and a function, ending in a null name. */
function library(name: string, at: number, names: string): Site {
  const members = names.split(" ").map((member) => ({ member, symbol: `lua50_${name}_${member}` }));
  return {
    name: `${name}_library`,
    at,
    asm: `${members.map(({ symbol }) => `.long ${symbol}_name, _${symbol}`).join("\n")}\n.long 0, 0`,
    elsewhere: members.map(({ member, symbol }) => `${symbol}_name: .asciz "${member}"`).join("\n"),
  };
}

export const luaSites: readonly Site[] = [
  ...Object.entries(functions).map(([name, [at, startsWith, undo, finish]]) =>
    entry({ name: `engine_lua_${name}`, at, startsWith, undo, finish, body: `lua50_${name}` }),
  ),
  { name: "engine_lua_gethook", at: 0x420590, asm: "mov eax, [esp+4]; mov eax, [eax+0x3c]; ret" },
  { name: "engine_lua_gethookmask", at: 0x4205a0, asm: "mov eax, [esp+4]; movzx eax, byte ptr [eax+0x30]; ret" },
  // Where the first bytes of error and unref lead.
  { name: "lua_error_callee", at: 0x4211d0, asm: "ret" },
  { name: "lua_unref_of_nothing", at: 0x42fe70, asm: "pop ebp; ret" },
  library("table", 0x8b8c30, "concat foreach foreachi getn setn sort insert remove"),
  library("string", 0x8b8c78, "len sub lower upper char rep byte format dump find gfind gsub"),
];
