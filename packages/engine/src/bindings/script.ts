// The match's Lua 5.0 and the service that owns it. Evidence: the sim bridge of the original Melange.
import {
  bool,
  type CodeSite,
  type FunctionSite,
  field,
  i32,
  nothing,
  pointer,
  struct,
  u32,
} from "@melange/native/layout";

const at = (address: number, hex: string): CodeSite => ({ address, startsWith: hex.replace(/..(?!$)/g, "$& ") });

/** All cdecl, with the state first. A number is a 32-bit float, and an error is a longjmp. */
export const luaFunctions = {
  lua_checkstack: at(0x41f3a0, "8b4c2408568b7424088b4608"),
  lua_gettop: at(0x41f4b0, "8b4c24048b41082b"),
  lua_settop: at(0x41f4c0, "8b4c24088b442404"),
  lua_insert: at(0x41f550, "8b542408568b7424088bc6e8"),
  lua_pushvalue: at(0x41f5c0, "8b542408568b7424088bc6e8"),
  lua_type: at(0x41f5f0, "8b5424088b442404e8"),
  lua_tonumber: at(0x41f7d0, "8b5424088b44240483ec14"),
  lua_toboolean: at(0x41f830, "8b5424088b442404e8"),
  lua_tostring: at(0x41f860, "518b54240c56578b7c2410"),
  lua_strlen: at(0x41f8c0, "518b54240c56578b7c2410"),
  lua_touserdata: at(0x41f940, "8b5424088b442404e8"),
  lua_pushnil: at(0x41f9f0, "8b4424048b4808c701"),
  lua_pushnumber: at(0x41fa10, "8b442404d94424088b4808"),
  lua_pushlstring: at(0x41fa30, "53568b74240c8b46108b4824"),
  lua_pushstring: at(0x41fa80, "5153558b6c2414565785ed"),
  lua_pushcclosure: at(0x41fb60, "53578b7c240c8b47108b4824"),
  lua_pushboolean: at(0x41fbe0, "8b4424048b480833d2"),
  lua_pushlightuserdata: at(0x41fc00, "8b4424048b48088b542408c7"),
  lua_rawget: at(0x41fc90, "8b4424048b48088b54240853"),
  lua_rawgeti: at(0x41fcc0, "8b44240c8b5424085657"),
  lua_newtable: at(0x41fd00, "568b7424088b46108b4824"),
  lua_rawset: at(0x41fe20, "518b54240c535556"),
  lua_rawseti: at(0x41fea0, "558bec83e4f88b550c83ec0c"),
  lua_setmetatable: at(0x41ff10, "8b542408568b742408578bc6"),
  lua_setfenv: at(0x41ff70, "8b542408568b742408578bc6"),
  lua_pcall: at(0x420000, "558bec83e4f88b551483ec0c"),
  lua_getgccount: at(0x420230, "8b4424048b48108b4124"),
  lua_error: at(0x420290, "568b742408e8360f00005e"),
  lua_next: at(0x4202a0, "8b542408568b742408578bc6"),
  lua_sethook: at(0x420550, "8b4c240885c974088b54240c"),
  lua_gethook: at(0x420590, "8b4424048b403cc3"),
  lua_gethookmask: at(0x4205a0, "8b4424040fb64030c3"),
  luaL_ref: at(0x42fd00, "53558b6c24108d850f270000"),
  luaL_unref: at(0x42fdf0, "558b6c241085ed7c77"),
  luaL_loadbuffer: at(0x4300c0, "558bec83e4f883ec088b450c"),
} as const;

/** For a throw-away state. Only the syntax check needs them. */
export const luaStateFunctions = {
  lua_open: at(0x4217a0, "53566a5c33db5353e8"),
  lua_close: at(0x421840, "558bec83e4f88b45088b4810"),
} as const;

/** Compiled in and never opened. Each is pairs of a `char*` and a function, up to a null name. */
export const luaLibraries = { string: 0x8b8c78, table: 0x8b8c30 } as const;

export const scriptFunctions = {
  /** `(service)`. It makes the match's VM. */
  createContext: {
    ...at(0x6958d2, "558bec83ec30894de46a00"),
    convention: "thiscall",
    params: [pointer],
    returns: nothing,
  },
  /** `(service, ...)`. It runs the level's script. */
  init: {
    ...at(0x6956b9, "558bec83ec18894de88b45e8"),
    convention: "thiscall",
    params: [pointer, u32, u32, u32, u32, u32, u32, u32, u32, u32, u32, u32],
    returns: i32,
  },
  /** `(service, message)` */
  handleMessage: {
    ...at(0x6953e9, "558bec81ec50010000568b45"),
    convention: "stdcall",
    params: [pointer, pointer],
    returns: i32,
  },
  /** `(service, time)`, once a tick. */
  update: { ...at(0x69566a, "558bec833da8cc9300ff742d"), convention: "stdcall", params: [pointer, u32], returns: i32 },
  /** `(context)` */
  destroyContext: {
    ...at(0x78a202, "53568bf1578d7e246a008bcf"),
    convention: "thiscall",
    params: [pointer],
    returns: nothing,
  },
} as const satisfies Record<string, FunctionSite>;

/** `(name service, name)`; 0 is success. The game keeps the pointer for ever. */
export const registerMessage = {
  ...at(0x690bf7, "558bec83ec14894df4ff7508"),
  convention: "thiscall",
  params: [pointer, pointer],
  returns: i32,
} as const satisfies FunctionSite;

/** Bytes that show the libraries' lists, the data globals and the service's own calls to be as we know them. */
const scriptEvidence = {
  openString: at(0x437f30, "8b4424046a0068788c8b00"),
  openTable: at(0x438fa0, "8b4424046a0068308c8b00"),
  getDataInterface: at(0x696bfc, "6888828800"),
  getDataManager: at(0x696c0f, "ff5054"),
  getDataFind: at(0x696c2e, "ff5074"),
  getDataType: at(0x696d0f, "ff5010"),
  loadChunk: at(0x697d04, "558bec83ec24894ddcff7508"),
  callGlobal: at(0x698e88, "558bec83ec10894df08b45f0"),
};

export const scriptSites: Readonly<Record<string, CodeSite>> = {
  ...luaFunctions,
  ...scriptFunctions,
  ...scriptEvidence,
  registerMessage,
};

export const scriptGlobals = {
  /** The names that reach the level's script: `char*`, up to a null. */
  forwardedNames: 0x921368,
  nameService: 0x96d090,
  logicRandomState: 0x96d034,
} as const;

export const LuaContext = struct("LuaContext", { vm: field(0x14, pointer) });

/** A deny list runs from a begin to an end pointer, over `char*` entries. */
export const LevelScriptService = struct("XScriptService", {
  vm: field(0x38, pointer),
  runState: field(0x3c, i32),
  deniedMessages: field(0x18c, pointer),
  deniedMessagesEnd: field(0x190, pointer),
  deniedData: field(0x198, pointer),
  deniedDataEnd: field(0x19c, pointer),
  allowsAll: field(0x1b0, bool),
});

export const scriptHalted = 2;
