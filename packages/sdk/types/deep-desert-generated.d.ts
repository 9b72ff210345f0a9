// Generated from the declarations of the functions by `npm run api`.

/** Melange's addresses and layouts for build #1077. */
declare module "melange:engine" {
  import type { CodeSite, FunctionSite, Memory, NativeType, Signature, Struct, Vec3, ViewOf } from "melange:native";
  /** Null until the game can load banks. */
  export const applicationPointer = 9884108;
  /** `(manager, char* path, section, flags)`, with the path from the game's folder. 0 is success. */
  export const loadBank: {
    readonly address: 6961056;
    readonly startsWith: "83 ec 18 53 55 56 8b 74 24 28";
    readonly convention: "stdcall";
    readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
    readonly returns: NativeType<number>;
  };
  /** `(manager, char** key, char* text, section, flags)`. Negative is failure; an overwrite gives a positive number. */
  export const addText: {
    readonly address: 6969392;
    readonly startsWith: "55 8b 6c 24 0c 8b 45 00";
    readonly convention: "stdcall";
    readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
    readonly returns: NativeType<number>;
  };
  /** Bit 0 of either set of flags overwrites. What 0x20 does is not known. */
  export const bankOptions: {
    readonly section: 0;
    readonly flags: 33;
  };
  export const textOptions: {
    readonly section: 12;
    readonly flags: 1;
  };
  export const bankSites: Readonly<Record<string, CodeSite>>;
  export const busFunctions: {
    /** `(message)`. It fans out into `deliver` calls with the same pointer. */
    readonly post: {
      readonly address: 6885604;
      readonly startsWith: "55 8b ec 51 51 83 3d 90 d0 96 00 00";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(entity table, message, handle, broadcast)` */
    readonly deliver: {
      readonly address: 6867842;
      readonly startsWith: "55 8b ec 81 ec a4 04 00 00";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
  };
  /** Slot n of `names` holds the `char*` of id `firstId + n`, or null. It fills during start-up and after. */
  export const messageRegistry: {
    readonly capacity: 9883788;
    readonly names: 9883796;
    readonly firstId: 32768;
  };
  /** Ids below the registry's have no name in the game. */
  export const systemMessageNames: ReadonlyMap<number, string>;
  export const messageIdOffset = 4;
  /** Valid only during the call that carries it: its arena is reset afterwards. */
  export const Message: Struct<{
    readonly address: number;
  } & {
    vtable: number;
    id: number;
  }>;
  /** By vtable. Field names are the keys that logs and mods see. A class with no fields may have some we do not know. */
  export const payloadClasses: ReadonlyMap<number, Struct<object>>;
  /** A function that the exe must import, by name or ordinal. */
  export interface ImportBinding {
    readonly dll: string;
    readonly import: string | number;
  }
  /**
   * Something that can be compared with the exe on disk. A site's bytes start at `checkedFrom ?? address`.
   * One whose `startsWith` is empty has no known bytes, and is not checkable.
   */
  export type Binding = CodeSite | ImportBinding;
  /** What each feature needs of the exe, by the feature's key or module name and then the binding's name. */
  export const bindingsByFeature: Readonly<Record<string, Readonly<Record<string, Binding>>>>;
  /** 89 pairs of a `char*` path and a CRC, and then a null path. Its bytes are the first CRC. */
  export const fileCheckTable: {
    readonly address: 9577736;
    readonly checkedFrom: 9577740;
    readonly startsWith: "b8 8f 88 ed";
  };
  /** WUM.Loader turns this `jne` into a `jmp`. We only read it. */
  export const fileCheckJump: {
    readonly address: 6510104;
    readonly startsWith: "75 4d";
  };
  /** The checked files, relative to the game's folder. None if the table is not there, so any build may ask. */
  export function readCheckedFiles(memory: Memory): string[];
  export function isFileCheckBypassed(memory: Memory): boolean;
  /** Once for each presented frame, on the main thread, with the game's GL context current. Any build imports it. */
  export const swapBuffers: {
    readonly dll: "GDI32.dll";
    readonly import: "SwapBuffers";
    readonly convention: "stdcall";
    readonly params: readonly [NativeType<number>];
    readonly returns: NativeType<number>;
  };
  /** At exit, NetService sets a flag in the input service in `eax`, which is gone. */
  export const netServiceExit: {
    readonly address: 7364537;
    readonly checkedFrom: 7364532;
    readonly startsWith: "a1 a4 b2 95 00 80 48 75 02 8d 45 fc";
  };
  /** At exit, the AI tests a flag in the configuration in `eax`, which is gone. */
  export const aiServiceExit: {
    readonly address: 4923557;
    readonly checkedFrom: 4923552;
    readonly startsWith: "a1 00 a1 95 00 f6 80 9a 00 00 00 02";
  };
  /** The game is about to read entry `edi`, counted from 1, of the game styles at `esi`. */
  export const schemeLookUp: {
    readonly address: 6449193;
    readonly checkedFrom: 6449165;
    readonly startsWith: "3b 7c 24 08 8b f0 7e 14 68 10 e0 86 00 68 e8 01 00 00 68 5c dd 86 00 e8 60 20 01 00 8b 44 be fc 8b 70 14";
    readonly countOnStack: 8;
  };
  export const SchemeEntry: Struct<{
    readonly address: number;
  } & {
    name: number;
  }>;
  /** `/SEPIA` goes through the `SepiaOwner` in `eax`, which does not exist yet. */
  export const sepiaSwitch: {
    readonly address: 5091236;
    readonly checkedFrom: 5091231;
    readonly startsWith: "a1 e8 a0 95 00 8b 48 5c 8b 11 8b 42 14 6a 01 ff d0";
  };
  export const SepiaOwner: Struct<{
    readonly address: number;
  } & {
    postProcess: number;
  }>;
  /** Holds the renderer's post-process object, once there is one. */
  export const rendererPostProcess: 9837948;
  /** A method of the post-process object. `(object, on)` */
  export const setSepia: {
    readonly slot: 5;
    readonly convention: "thiscall";
    readonly params: readonly [NativeType<number>, NativeType<number>];
    readonly returns: NativeType<void>;
  };
  export const Tweak: Struct<{
    readonly address: number;
  } & {
    vtable: number;
    block: number;
  }>;
  export const tweakValueOffset = 28;
  export const tweakResolvers: {
    readonly findColourTweak: {
      readonly startsWith: "6a ff 68 38 93 7c 00";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 4699328;
    };
    readonly findFloatTweak: {
      readonly startsWith: "6a ff 68 38 93 7c 00";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 4608656;
    };
  };
  /** The tint has no weight while either is null in the post-process object. */
  export const sepiaTweaks: readonly [{
    readonly name: "Sepia.Color";
    readonly offset: 52;
    readonly resolver: {
      readonly startsWith: "6a ff 68 38 93 7c 00";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 4699328;
    };
    readonly shipped: readonly [1, 0.8, 0.6];
  }, {
    readonly name: "Sepia.LerpWeight";
    readonly offset: 56;
    readonly resolver: {
      readonly startsWith: "6a ff 68 38 93 7c 00";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 4608656;
    };
    readonly shipped: readonly [0.4];
  }];
  /** The one build whose addresses we know: the Steam and GOG release. */
  export const build1077: {
    readonly number: 1077;
    readonly label: "Steam/GOG #1077";
    readonly fileSize: 5713408;
    readonly timestamp: 1367508505;
    readonly sha256: "041c8c6eb3b9f4fbaf367748f713ccb8f7bef68d13e825472c88c1ecf711ab7d";
  };
  /** The export by which our stand-in game is known. */
  export const standInMarker = "MelangeStandIn";
  /** The bit of 4 GB mode, in the byte at 22 of the PE header. */
  export const largeAddressAware = 32;
  /** Switches 4 GB mode in an exe's content, in place. */
  export function withLargeAddresses(exe: Uint8Array, on: boolean): Uint8Array;
  /** The exe's SHA-256 as it left the shop, that is, without the bit that 4 GB mode sets. */
  export function canonicalSha256(exe: Uint8Array): string;
  export const landFunctions: {
    /** `(origin, step, acceleration, steps, 1, 0, 0)`, with three vec3 pointers. */
    readonly sweep: {
      readonly address: 4614880;
      readonly startsWith: "83 ec 30 8b 44 24 48 8b 4c 24 4c 55";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** A pointer to a vec3. Only after a hit. */
    readonly hitNormal: {
      readonly address: 4726800;
      readonly startsWith: "80 3d 4a 2c 95 00 00 75 24 b8 ff ff 00 00 66 39 05 e8 2c 95 00";
      readonly convention: "cdecl";
      readonly params: readonly [];
      readonly returns: NativeType<number>;
    };
  };
  export const landGlobals: {
    /** A byte, which must be 0. */
    readonly frameFilter: 9776384;
    /** One more than the number of steps, after a miss. */
    readonly hitStep: 9776380;
    /** An f32, in steps. */
    readonly hitTime: 9776376;
    readonly landscape: {
      readonly pointer: 9786936;
      readonly vtable: 8505360;
    };
    readonly heightmap: {
      readonly pointer: 9775828;
      readonly vtable: 8501948;
    };
    readonly frames: {
      readonly first: 9787200;
      readonly end: 9787204;
    };
  };
  /** All that a sweep writes. The simulation reads these after its own sweeps, so a ray must put them back. */
  export const sweepRanges: readonly [{
    readonly start: 9760652;
    readonly bytes: 4;
  }, {
    readonly start: 9775792;
    readonly bytes: 120;
  }, {
    readonly start: 9776168;
    readonly bytes: 328;
  }, {
    readonly start: 9776976;
    readonly bytes: 364;
  }];
  /** And these, in the landscape: a bit for each land frame. */
  export const visitedFrames: {
    readonly offset: 200;
    readonly bytes: 128;
  };
  export const landSites: Readonly<Record<string, CodeSite>>;
  export const levelFunctions: {
    /** `(char* path, section, flags)`. The path's only dot is that of `.xom`, and 0 is success. */
    readonly loadIntoSection: {
      readonly address: 5295328;
      readonly startsWith: "6a ff 68 d8 26 7d 00";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    readonly clearSection: {
      readonly address: 5295872;
      readonly startsWith: "a1 e0 26 96 00 85 c0 74 05 83 c0 14";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** `(char** name, char* text)`. The save does not keep it. */
    readonly setText: {
      readonly address: 5290880;
      readonly startsWith: "6a ff 68 38 93 7c 00 64 a1 00 00 00 00 50";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** Of the mission service. */
    readonly rebuildPools: {
      readonly address: 7535860;
      readonly startsWith: "55 8b ec 81 ec 20 01 00 00 53 56 8b f1";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** `(factory, size)` */
    readonly allocateMessage: {
      readonly address: 6887173;
      readonly startsWith: "55 8b ec 83 ec 10";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(message, id, char*...)`. Both keep the pointers. */
    readonly initStringMessage: {
      readonly startsWith: "55 8b ec 51 89 4d fc";
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 6886682;
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
    };
    readonly initTwoStringMessage: {
      readonly startsWith: "55 8b ec 51 89 4d fc";
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 6886734;
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
    };
  };
  /** In the level's set-up. `[esp + keyOnStack]` is the `char*` key of the level that is about to load. */
  export const levelChoice: {
    readonly address: 5162094;
    readonly startsWith: "68 80 8b 8b 00";
    readonly keyOnStack: 32;
  };
  /** `ebp` is the entry that the picker is looking at. */
  export const pickerFilter: {
    readonly address: 4992840;
    readonly startsWith: "8b 43 30 8b 74 24 48";
  };
  export const pickerReject: {
    readonly address: 4994373;
    readonly startsWith: "8b 4c 24 34 5f 5e 5d b0 01";
  };
  /** `ebx` is the entry that is about to join a random pool. */
  export const poolFilter: {
    readonly address: 7535340;
    readonly startsWith: "8b 46 30 83 f8 03";
  };
  export const poolSkip: {
    readonly address: 7535843;
    readonly startsWith: "85 db 74 06 8b 03 53";
  };
  /** Of a registry entry. It gives a `char*`. */
  export const entryKey: {
    readonly offset: 24;
    readonly convention: "stdcall";
    readonly params: readonly [NativeType<number>];
    readonly returns: NativeType<number>;
  };
  export const levelGlobals: {
    readonly missionService: 9939352;
    readonly messageFactory: 9883980;
    readonly frontendFlow: 9806488;
  };
  /** A `char*` in `WXFE_LevelDetails`, and the byte in the frontend's flow whose bit 0 says that the attract demo runs. */
  export const levelOffsets: {
    readonly fileName: 36;
    readonly attractRunning: 352;
  };
  export const levelBankFlags = 32;
  /** Where each pool's begin and end pointers are in the mission service, by the value that the save keeps for it. */
  export const levelPools: {
    readonly "WXD.Level.LastPlayed": 44;
    readonly "WXD.Level.LastPlayed.Dest": 140;
    readonly "WXD.Level.LastPlayed.Stat": 164;
    readonly "WXD.Level.LastPlayed.Surv": 188;
    readonly "WXD.Level.LastPlayed.Fort": 212;
  };
  export const levelSites: Readonly<Record<string, CodeSite>>;
  export const stockFrameMilliseconds = 16;
  /** The first byte of each holds the frame interval. WUMPatch writes the same two. */
  export const frameLimiter: {
    readonly limit: {
      readonly address: 5083547;
      readonly startsWith: "10 73";
    };
    readonly sleep: {
      readonly address: 5083551;
      readonly startsWith: "10 00 00 00";
    };
  };
  /** `holds` is undefined while the game has nothing to show. `found` must name no player. */
  export interface LiveFinding {
    readonly holds: boolean | undefined;
    readonly found: string;
  }
  /** Only reads, and only on a known build. */
  export type LiveCheck = (memory: Memory) => LiveFinding;
  /** By the same features as `bindingsByFeature`, and then the check's name. */
  export const liveChecksByFeature: Readonly<Record<string, Readonly<Record<string, LiveCheck>>>>;
  /** Bare offsets, since these are read for every task of every tick. */
  export const scheduler: {
    readonly manager: 9883696;
    /** Of the manager. */
    readonly inner: 28;
    readonly time: 56;
    readonly paused: 60;
    /** Of `inner`: the scheduler's clock at logic time 0, and the queue and the table of each category. */
    readonly timeBase: 4;
    readonly capacity: 22;
    readonly queue: 40;
    readonly table: 48;
    readonly categoryBytes: 12;
    /** Of a queue: an array of a handle and a due time each. */
    readonly queueBegin: 12;
    readonly queueEnd: 16;
    /** Of a table's entry. */
    readonly entryObject: 12;
    readonly entryHandle: 20;
    readonly entryBytes: 36;
  };
  /** `(manager, int* now)`, in every frame. It may change `*now`. */
  export const updateTasks: {
    readonly address: 6870184;
    readonly startsWith: "55 8b ec 51 ff 75 0c 8b 45 08 8b 48 1c e8";
    readonly convention: "stdcall";
    readonly params: readonly [NativeType<number>, NativeType<number>];
    readonly returns: NativeType<number>;
  };
  /** Just before a task's Update, when it has left its queue. The three locals are at these offsets from `ebp`. */
  export const runTask: {
    readonly address: 6871132;
    readonly startsWith: "ff 75 f0 8b 45 d4 8b 00 ff 75 d4 ff 50 18";
    readonly object: -44;
    readonly dueTime: -16;
    readonly category: -12;
  };
  /** The offset and the size of each hashed part of a worm's container, in the hash's order. */
  export const hashedWormFields: readonly (readonly [offset: number, bytes: number])[];
  /** From a slot's descriptor to its container, and the parts of teams and projectiles that are hashed. */
  export const hashedOffsets: {
    readonly details: 4;
    readonly container: 28;
    /** Up to the end of the word that holds the last hashed byte. */
    readonly wormBytes: 299;
    readonly teamScore: 72;
    readonly teamActive: 104;
    /** A position and a velocity. */
    readonly projectileMotion: 40;
  };
  /** The cameras that the simulation steps. The manager is null outside a match. */
  export const logicalCameras: {
    readonly manager: 9814896;
    readonly active: 652;
    readonly begin: 672;
    readonly end: 676;
    /** Of a camera: its position, target and up, and its view mode. */
    readonly pose: 4;
    readonly view: 44;
  };
  /** The game sets it once. */
  export const gameControlWord = 639;
  /** The simulation's generator, and the one for what is only seen. Their places here are their numbers in a recording. */
  export const generators: readonly [{
    readonly state: 9883700;
    readonly seed: {
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
      readonly address: 6864979;
      readonly startsWith: "55 8b ec 8b 45 08 a3 34 d0 96 00";
    };
    readonly drawInteger: {
      readonly startsWith: "";
      readonly convention: "cdecl";
      readonly params: readonly [];
      readonly returns: NativeType<number>;
      readonly address: 6864917;
    };
    readonly drawFloat: {
      readonly startsWith: "";
      readonly convention: "cdecl";
      readonly params: readonly [];
      readonly returns: NativeType<number>;
      readonly address: 6864932;
    };
  }, {
    readonly state: 9883712;
    readonly seed: {
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
      readonly address: 6865081;
      readonly startsWith: "";
    };
    readonly drawInteger: {
      readonly startsWith: "";
      readonly convention: "cdecl";
      readonly params: readonly [];
      readonly returns: NativeType<number>;
      readonly address: 6865066;
    };
    readonly drawFloat: {
      readonly startsWith: "";
      readonly convention: "cdecl";
      readonly params: readonly [];
      readonly returns: NativeType<number>;
      readonly address: 6865019;
    };
  }];
  /** Where the logic seed calls return to that are made when the menu appears and when a match starts. */
  export const sceneSeedCaller = 5169744;
  /** By the type of input: plain, an int, two ints, a float, two floats, and an `XString*`. */
  export const inputSenders: readonly FunctionSite[];
  /** An `XString` is one pointer to its characters. */
  export const inputStrings: {
    readonly construct: {
      readonly address: 6521089;
      readonly startsWith: "55 8b 6c 24 08 57 8b f9 85 ed";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
    readonly destroy: {
      readonly address: 4206759;
      readonly startsWith: "55 8b ec 51 89 4d fc 8b 4d fc e8";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
    };
  };
  /** `(store, record)`, by the type of input. Strings have none. */
  export const inputInserts: {
    convention: "thiscall";
    params: readonly [NativeType<number>, NativeType<number>];
    returns: NativeType<void>;
    address: number;
    startsWith: string;
  }[];
  export const insertedRecord: {
    readonly id: 4;
    readonly effectTime: 8;
    readonly firstValue: 12;
  };
  /** Whether an insert that returns there stores another player's input. */
  export const isRemoteInsert: (caller: number) => boolean;
  /** Whether a post that returns there carries an input that has become due. */
  export const isInputDispatch: (caller: number) => boolean;
  /** Pointers to the names of the messages that never leave this machine. */
  export const localOnlyMessages: {
    readonly names: 9563896;
    readonly count: 55;
  };
  /** The first two are `(message, source of validation)`, and the last `(service, char* error)`. */
  export const syncCheck: {
    readonly build: {
      readonly address: 6856743;
      readonly startsWith: "55 8b ec 83 ec 64 53 56 57 8b f1";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
    readonly check: {
      readonly address: 6857525;
      readonly startsWith: "55 8b ec 83 ec 74 53 56 57 8b f9";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<boolean>;
    };
    readonly abort: {
      readonly address: 7377611;
      readonly startsWith: "56 8b f1 e8 8b 3b 00 00";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
  };
  /** Each test of the check that fails passes one of these, which pushes its text. They are numbered from 1. */
  export const syncReasons: readonly (CodeSite & {
    readonly what: string;
  })[];
  /** The variables that say which match is played, by their names in a recording. */
  export const setupVariables: {
    readonly level: "WXD.Level.Current";
    readonly landFile: "Land.File";
    readonly landTheme: "Land.Theme";
    readonly dataBank: "GameLogic.DataBank";
    readonly timeOfDay: "Databank.TimeOfDay";
    readonly levelDetails: "LevelDetailsName";
    readonly lastScheme: "FE.LastSchemeUserSelected";
  };
  /** In both containers the fields start at 0x14, with the name or the number of teams. */
  export const setupContainers: {
    readonly scheme: {
      readonly variable: "GM.SchemeData";
      readonly bytes: 372;
      readonly fields: 20;
      readonly fieldsEnd: 32;
      readonly settings: 268;
    };
    readonly init: {
      readonly variable: "GM.GameInitData";
      readonly bytes: 400;
      readonly fields: 20;
      readonly fieldsEnd: 396;
      readonly references: readonly number[];
      readonly teams: {
        name: number;
        worms: number;
      }[];
    };
  };
  /** All that hashing, recording and replaying need. */
  export const wormsignSites: Readonly<Record<string, CodeSite>>;
  /** What a recording of an online match has besides. */
  export const wormsignOnlineSites: Readonly<Record<string, CodeSite>>;
  export const logFunctions: {
    /** Gets all that goes into XOM<n>-<computer>.log, a fragment at a time, from any thread. The text may be null. */
    readonly sink: {
      readonly address: 6577209;
      readonly startsWith: "55 8b ec 83 ec 1c";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** `(object, tag, level, format, va_list)`. The retail build writes it nowhere. */
    readonly online: {
      readonly address: 4318205;
      readonly startsWith: "55 8b ec 81 ec 30 04";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
  };
  export const setCrashFilter: {
    readonly dll: "KERNEL32.dll";
    readonly import: "SetUnhandledExceptionFilter";
  };
  /** The object behind a task handle, or 0. A handle is a slot in its low 12 bits and a serial above. */
  export function resolveTask(memory: Memory, handle: number): number;
  /** The handles of the tasks in use. */
  export function listTasks(memory: Memory): number[];
  /** The simulation's clock, in milliseconds. It stands still during a pause. */
  export function readLogicTime(memory: Memory): number;
  /** The handle of the match's script service, or 0. It tells two matches apart whose VMs have the same address. */
  export function findMatchHandle(memory: Memory): number;
  /** The match's `lua_State`, or 0. A match, the attract demo included, exists exactly while this does. */
  export function findMatchVm(memory: Memory): number;
  /** Null before the service is built, and again during exit. */
  export const inputServiceGlobal = 9810596;
  export const InputService: Struct<{
    readonly address: number;
  } & {
    flags: number;
    motionX: number;
    motionY: number;
    sensitivity: number;
    firstGroup: number;
    lastGroup: number;
    groups: number;
  }>;
  export const inputFlags: {
    readonly motionWaiting: 1;
    readonly allGroupsActive: 4;
  };
  export const ControlGroup: Struct<{
    readonly address: number;
  } & {
    firstMapping: number;
    endMapping: number;
    flags: number;
  }>;
  export const controlGroupBytes = 48;
  export const controlGroupNames: readonly ["Menu", "InGame", "WormAiming", "WormFirstPersonAiming", "WormMoving", "WormRoping", "UtilityGirder", "Flying", "CameraSelect", "Fire", "UtilityFire", "CrateChuteRelease", "Spectator", "NetworkSpectator", "AttractMode", "ControllerRemoved", "ManualCam", "EFMVMovie", "XboxSignIn"];
  /** Known by its message's name, since its id is resolved late. */
  export const ControlMapping: Struct<{
    readonly address: number;
  } & {
    name: number;
    type: number;
    code: number;
    invertY: number;
  }>;
  export const mappingTypes: {
    readonly key: 0;
    readonly motion: 3;
    readonly button: 5;
  };
  export const mouseButtonNames: readonly ["LMB", "MMB", "RMB"];
  /** `standard` is the `invertY` with which mouse up looks up. The original had not yet confirmed it in the game. */
  export const motionMessages: {
    readonly camera: {
      readonly name: "Camera.MouseMoved";
      readonly standard: 1;
    };
    readonly aim: {
      readonly name: "Input.AimMouse";
      readonly standard: 0;
    };
    readonly spectator: {
      readonly name: "SpectateCam.MouseMoved";
    };
  };
  /** Null outside a match. */
  export const logicalCameraGlobal = 9814896;
  export const controlFunctions: {
    /** `(service, ...)`, each service tick. The rest of its signature is unknown, so it may only be watched. */
    readonly update: {
      readonly address: 5267680;
      readonly startsWith: "64 a1 00 00 00 00 6a ff 68 d8 be 7d 00 50 64 89 25 00 00 00 00 56 8b 74 24 14";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** Posts the waiting motion, once for each motion mapping of each active group. */
    readonly flush: {
      readonly address: 5266544;
      readonly startsWith: "83 ec 0c 56 8b f1 f6 46 75 01";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** `(service, message id, x, y)`. What it is given is what peers and recordings get. */
    readonly post: {
      readonly address: 5265808;
      readonly startsWith: "6a ff 68 9b 32 7d 00 64 a1";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** `(logical camera manager)`. In that view the flush ignores the invert flags. */
    readonly isBlimpView: {
      readonly address: 5363952;
      readonly startsWith: "56 8b f1 83 be bc 02 00 00 ff 74 04 32 c0 5e c3";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<boolean>;
    };
  };
  export const controlSites: Readonly<Record<string, CodeSite>>;
  /** May be null. */
  export const deviceManagerGlobal = 9884040;
  /** `(device manager, x, y)`: the re-centre, once a frame while the game has the focus. */
  export const moveCursor: {
    readonly vtable: 9022996;
    readonly slot: 18;
    readonly holds: 7347602;
    readonly convention: "stdcall";
    readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
    readonly returns: NativeType<number>;
  };
  /** A method of the device manager: `(manager, 1)` gives what `asMouse` takes. */
  export const getDevice: {
    readonly offset: 60;
    readonly convention: "stdcall";
    readonly params: readonly [NativeType<number>, NativeType<number>];
    readonly returns: NativeType<number>;
  };
  export const asMouse: {
    readonly address: 7344968;
    readonly startsWith: "56 8b 74 24 08 85 f6 74 1a 8b 06 68 0c 9c 97 00";
    readonly convention: "cdecl";
    readonly params: readonly [NativeType<number>];
    readonly returns: NativeType<number>;
  };
  /** Motion is a window message's position less this one, in client pixels. */
  export const MouseDevice: Struct<{
    readonly address: number;
  } & {
    lastX: number;
    lastY: number;
  }>;
  /** The class of the menus' cursor. It has no instance while the player aims. */
  export const menuCursorClass: {
    readonly firstInstance: 9940116;
    readonly countAboveFlags: 9940104;
  };
  export const mouseDeviceSites: Readonly<Record<string, CodeSite>>;
  export const mouseFixSites: Readonly<Record<string, CodeSite>>;
  /** Holds the simulation back until the inputs for a tick have come. */
  export const Throttle: Struct<{
    readonly address: number;
  } & {
    paused: boolean;
    pausesAutomatically: boolean;
    inputTypes: number;
    lead: number;
  }>;
  export const allInputTypes = 63;
  export const NetSession: Struct<{
    readonly address: number;
  } & {
    stateBits: number;
    playerCount: number;
    viabilityOffset: number;
  }>;
  export const NetPlayer: Struct<{
    readonly address: number;
  } & {
    isLocal: boolean;
    hasLoaded: boolean;
    surrendersNextTurn: boolean;
    hasSurrendered: boolean;
  }>;
  /** What the machines compare when they synchronise their clocks (kind 1) and at a turn's end (kind 2). */
  export const ValidationMessage: Struct<{
    readonly address: number;
  } & {
    clock: number;
    kind: number;
  }>;
  export const NetService: Struct<{
    readonly address: number;
  } & {
    session: ({
      readonly address: number;
    } & {
      stateBits: number;
      playerCount: number;
      viabilityOffset: number;
    }) | undefined;
    players: number;
    currentPlayerSurrendered: boolean;
    throttle: ({
      readonly address: number;
    } & {
      paused: boolean;
      pausesAutomatically: boolean;
      inputTypes: number;
      lead: number;
    }) | undefined;
    queuedValidations: number;
  }>;
  export type NetServiceView = ViewOf<typeof NetService>;
  const SimulationClock: Struct<{
    readonly address: number;
  } & {
    milliseconds: number;
    paused: boolean;
  }>;
  /** The session's state is the address of the function that runs it. */
  const statesByAddress: Map<0 | 7380575 | 7380783 | 7384401 | 7385908 | 7386455 | 7386944 | 7387246 | 7388576, "InGame" | "Init" | "ProcessWinOrDraw" | "WaitingConnections" | "WaitingGameStart" | "WaitingLoad" | "WaitingSimChannel" | "WaitingUnload" | "none">;
  /** `WaitingGameStart` is the lobby. A state can pass within one frame. */
  export type SessionState = NonNullable<ReturnType<typeof statesByAddress.get>> | "unknown";
  /** Cheap enough for every frame. Like the rest of this file, only for a known build. */
  export function readSessionState(memory: Memory): SessionState;
  export function isMatchOnline(memory: Memory): boolean;
  export function findNetService(memory: Memory): NetServiceView | undefined;
  export function findSimulationClock(memory: Memory): ViewOf<typeof SimulationClock> | undefined;
  /** As the game's own `/LOG ALL` does. */
  export function switchEngineNetLogOn(memory: Memory): void;
  /** Their first bytes are not known. */
  export const sessionFunctions: {
    /** `(NetService.players)` */
    readonly playerCount: {
      readonly address: 6802274;
      readonly startsWith: "";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
    };
    readonly playerAt: {
      readonly address: 6801794;
      readonly startsWith: "";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(throttle, paused)` */
    readonly setPaused: {
      readonly address: 7363058;
      readonly startsWith: "";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<boolean>];
      readonly returns: NativeType<void>;
    };
    /** Releases one of the application's pauses. */
    readonly unpause: {
      readonly address: 5076720;
      readonly startsWith: "";
      readonly convention: "cdecl";
      readonly params: readonly [];
      readonly returns: NativeType<void>;
    };
    /** `(NetService, code)` */
    readonly abortGame: {
      readonly address: 7374412;
      readonly startsWith: "";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
  };
  export const abortCodes: ReadonlyMap<number, string>;
  /** By the return address of the call to `abortGame`. */
  export const abortCauses: ReadonlyMap<number, string>;
  /** The cdecl call that makes the turn wait for the fly camera's hold. The caller pops its arguments. */
  export const cameraHoldCall: {
    readonly address: 5407831;
    readonly startsWith: "e8 94 b6 fa ff 8b 0d 30 d0 96 00";
    readonly after: 5407836;
  };
  /** The girder's call of SetCamera when the weapon panel closes. The callee pops the camera's name. */
  export const girderCameraCall: {
    readonly address: 5619202;
    readonly checkedFrom: 5619158;
    readonly startsWith: string;
    readonly after: 5619207;
    readonly pushedBytes: 4;
  };
  /** The weapon panel compares the number of open menu layers with `ebx`, which is 0, and goes to `noMenu` if equal. */
  export const panelMenuTest: {
    readonly address: 6306880;
    readonly startsWith: "39 1d 14 a6 97 00 74 29 3a c3 0f 85 59 01 00 00";
    readonly menuLayers: 9938452;
    readonly noMenu: 6306929;
  };
  /** For a player whose connection is dead, a `ja` picks the surrender over the abort. */
  export const deadPeerJump: {
    readonly address: 7383013;
    readonly startsWith: "0f 87 0b 04 00 00";
    readonly surrender: 7384054;
  };
  /** The host starts once the players with a team (`edi`) are all the players (`eax`). */
  export const startTest: {
    readonly address: 7386081;
    readonly startsWith: "3b f8 0f 85 bc 00 00 00";
  };
  /** `eax` is the name of the host's map, or null. The look-up's table and code are still on the stack. */
  export const lobbyLevelStore: {
    readonly address: 6450212;
    readonly startsWith: "50 8d 54 24 2c 52 e8";
    readonly codeOnStack: 4;
    readonly pushedBytes: 8;
    readonly after: 6450226;
  };
  /** Sends the whole turn's inputs again after the host has changed. `(input store)` */
  export const resendInputs: {
    readonly convention: "thiscall";
    readonly returns: NativeType<void>;
    readonly address: 5507232;
    readonly startsWith: "6a ff 64 a1 00 00 00 00 68 f0 2a 7d 00";
    readonly params: readonly [NativeType<number>];
  };
  /** A `std::vector` of MSVC 9. */
  export const InputList: Struct<{
    readonly address: number;
  } & {
    proxy: number;
    first: number;
    end: number;
  }>;
  /** `(list, out, proxy, first, proxy, end)`, where `out` has room for 8 bytes. */
  export const eraseInputs: {
    readonly convention: "thiscall";
    readonly returns: NativeType<void>;
    readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
  };
  export interface InputKind {
    readonly name: string;
    /** Where the input store keeps what it has yet to send, and all that this turn has brought. */
    readonly pending: number;
    readonly wholeTurn: number;
    readonly entryBytes: number;
    /** Bytes that can differ between two copies of an entry. */
    readonly ignored: readonly number[];
    readonly erase: number;
  }
  export const inputKinds: readonly InputKind[];
  export const FlyCamera: Struct<{
    readonly address: number;
  } & {
    holdMilliseconds: number;
  }>;
  /** For the log only. Each function's first parameter is its object. */
  export const sessionTraceSites: {
    /** `(NetService, player)` */
    readonly surrender: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 7375511;
      readonly startsWith: "";
      readonly params: readonly [NativeType<number>, NativeType<number>];
    };
    readonly turnStarted: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 7378983;
      readonly startsWith: "";
      readonly params: readonly [NativeType<number>, NativeType<number>];
    };
    /** `(session, offset)` */
    readonly viabilityCheck: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 4296876;
      readonly startsWith: "";
      readonly params: readonly [NativeType<number>, NativeType<number>];
    };
    /** `(NetService, message)` */
    readonly validationReceived: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 7376876;
      readonly startsWith: "53 56 57 68 94 c1 89 00";
      readonly params: readonly [NativeType<number>, NativeType<number>];
    };
    readonly ownTurnEnd: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 7379518;
      readonly startsWith: "55 8b ec 83 ec 0c 53 56";
      readonly params: readonly [NativeType<number>];
    };
    /** Our clock, in `eax`, has passed the queued validation in `esi`. */
    readonly validationMissed: {
      readonly address: 7377416;
      readonly startsWith: "e8 51 3c 00 00";
    };
    /** `esi` is the fly camera. */
    readonly cameraHoldStarts: {
      readonly address: 5407812;
      readonly startsWith: "8d 86 90 00 00 00 50 6a 61";
    };
    /** Just past the test for a hold, so it is reached only when there is one to release. */
    readonly cameraHoldEnds: {
      readonly address: 5407400;
      readonly checkedFrom: 5407396;
      readonly startsWith: "85 c0 74 08 8b 10 50";
    };
    readonly setCamera: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 5367008;
      readonly startsWith: "64 a1 00 00 00 00 6a ff 68 60 09 7d 00";
      readonly params: readonly [NativeType<number>, NativeType<string | undefined>];
    };
  };
  /** Each holds a pointer, which is null until the game has made the object. */
  export const renderGlobals: {
    readonly renderManager: 9934576;
    readonly shaderManager: 9981152;
    readonly postProcess: 9837948;
    readonly options: 9806080;
  };
  export const renderPass: {
    readonly none: 0;
    readonly shadow: 1;
    readonly pictureInPicture: 2;
    readonly main: 3;
  };
  /** The frame is a list of buckets, drawn in order. Each has a slot for a `SceneFunction` before it and one after. */
  export const DrawList: Struct<{
    readonly address: number;
  } & {
    firstBucket: number;
    bucketsEnd: number;
    pre: number;
    post: number;
  }>;
  export const bucketBytes = 16;
  /** Lives until the game exits. */
  export const RenderManager: Struct<{
    readonly address: number;
  } & {
    vtable: number;
    drawList: ({
      readonly address: number;
    } & {
      firstBucket: number;
      bucketsEnd: number;
      pre: number;
      post: number;
    }) | undefined;
    cameraHolder: number;
    pass: number;
  }>;
  export const slotSetters: {
    readonly pre: {
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly slot: number;
    };
    readonly post: {
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly slot: number;
    };
  };
  export const sceneFunctionClass = 8979900;
  /** `callback` is cdecl, and gets an opaque word and the object. */
  export const SceneFunction: Struct<{
    readonly address: number;
  } & {
    vtable: number;
    callback: number;
  }>;
  export const referenceCounting: {
    readonly addRef: {
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
      readonly slot: 1;
    };
    readonly release: {
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
      readonly slot: 2;
    };
  };
  export const PostProcess: Struct<{
    readonly address: number;
  } & {
    viewportX: number;
    viewportY: number;
    viewportWidth: number;
    viewportHeight: number;
    rebuildRequested: boolean;
    hardwareAaAllowed: boolean;
    multisampled: boolean;
    sceneWidth: number;
    sceneHeight: number;
  }>;
  /** The graphics part of the game's options. */
  export const RenderOptions: Struct<{
    readonly address: number;
  } & {
    samplesAcross: number;
    samplesDown: number;
    fxaa: boolean;
    shadowMapSize: number;
  }>;
  /** Its pixels follow at `imagePixelsOffset`, bottom row first. */
  export const ImageData: Struct<{
    readonly address: number;
  } & {
    byteCount: number;
  }>;
  export const imagePixelsOffset = 32;
  export const XImage: Struct<{
    readonly address: number;
  } & {
    name: number;
    format: number;
    width: number;
    height: number;
    data: ({
      readonly address: number;
    } & {
      byteCount: number;
    }) | undefined;
  }>;
  export const renderFunctions: {
    /** `(class)` */
    readonly createObject: {
      readonly address: 6527875;
      readonly startsWith: "e8 95 ff ff ff";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** Makes the shadow map, as large as the options say. */
    readonly createShadowTargets: {
      readonly address: 5072592;
      readonly startsWith: "6a ff 68 f0 d1 7c 00";
      readonly convention: "cdecl";
      readonly params: readonly [];
      readonly returns: NativeType<void>;
    };
    /** `(XImage, is3D, target)` */
    readonly uploadTexture: {
      readonly address: 7986256;
      readonly startsWith: "83 ec 28 55 56";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** All passes of a frame. `(manager, milliseconds)` */
    readonly render: {
      readonly address: 7301976;
      readonly startsWith: "55 8b ec 83 ec 20 53 56 8b 75 08";
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
  };
  /** A GL upload that returns into this range is of one of the game's textures. */
  export const textureUploadCode: {
    readonly start: 7986256;
    readonly end: 7987088;
  };
  /** Unless all of these match, nothing of the renderer may be touched. */
  export const rendererSites: {
    readonly createObject: {
      readonly address: 6527875;
      readonly startsWith: "e8 95 ff ff ff";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
    };
    readonly setPreSlot: {
      readonly address: 7257470;
      readonly startsWith: "8b 44 24 04 8b 80 a4 01 00 00";
    };
    readonly setPostSlot: {
      readonly address: 7257501;
      readonly startsWith: "8b 44 24 04 8b 80 b0 01 00 00";
    };
    readonly slotCall: {
      readonly address: 7207240;
      readonly startsWith: "ff 50 14 59 59";
    };
    readonly composite: {
      readonly address: 6411952;
      readonly startsWith: "64 a1 00 00 00 00 6a ff";
    };
    readonly beginScene: {
      readonly address: 6420384;
      readonly startsWith: "a1 00 a1 95 00 80 78 74 00";
    };
    readonly bindProgram: {
      readonly address: 7964848;
      readonly startsWith: "57 8b 7c 24 08 80 7f 44 00";
    };
  };
  /** For asking the game to make its scene targets anew. */
  export const sceneTargetSites: {
    readonly rebuildTest: {
      readonly address: 6420505;
      readonly startsWith: "80 7e 78 00 0f 84";
    };
    readonly createTargets: {
      readonly address: 6418832;
      readonly startsWith: "83 ec 0c 53 55 56 57 8b f1";
    };
  };
  export const shadowMapSites: {
    readonly createShadowTargets: {
      readonly address: 5072592;
      readonly startsWith: "6a ff 68 f0 d1 7c 00";
      readonly convention: "cdecl";
      readonly params: readonly [];
      readonly returns: NativeType<void>;
    };
    readonly shadowSizeRead: {
      readonly address: number;
      readonly startsWith: "a1 00 a1 95 00 0f b7 80 88 00 00 00";
    };
  };
  export function findRenderManager(memory: Memory): ViewOf<typeof RenderManager> | undefined;
  export function findPostProcess(memory: Memory): ViewOf<typeof PostProcess> | undefined;
  export function findRenderOptions(memory: Memory): ViewOf<typeof RenderOptions> | undefined;
  export const XCamera: Struct<{
    readonly address: number;
  } & {
    vtable: number;
    position: Vec3;
    left: number;
    right: number;
    bottom: number;
    top: number;
    orthographic: boolean;
    eye: Vec3;
    target: Vec3;
    up: Vec3;
    viewIsStale: boolean;
    positionIsStale: boolean;
    frustumIsStale: boolean;
  }>;
  /** All of it that says what is seen, from the view to the stale flags. */
  export const cameraState: {
    readonly offset: 20;
    readonly bytes: 308;
  };
  /** Where its matrices are, each 16 floats in the order of `glLoadMatrixf`. */
  export const cameraMatrices: {
    readonly view: 20;
    readonly inverseView: 84;
    readonly projection: 148;
  };
  /** A method that brings the view up to date, and gives its address. */
  export const cameraView: {
    readonly slot: 4;
    readonly convention: "stdcall";
    readonly params: readonly [NativeType<number>];
    readonly returns: NativeType<number>;
  };
  /** Only while a perspective camera is in use. */
  export function findCamera(memory: Memory): ViewOf<typeof XCamera> | undefined;
  export function findCameraPosition(memory: Memory): Vec3 | undefined;
  /** What No More Nails sets: 0x10 refuses flight and impulses, and 0x20 ignores a stick. A small hit clears both. */
  export const nailedFlags = 48;
  /** In a `WXWormLogicEntity`: its slot, and whether it has been given one. Each is a byte. */
  export const wormEntityOffsets: {
    readonly slot: 48;
    readonly hasSlot: 69;
  };
  /** Methods of `WXWormLogicEntity`. */
  export const wormFunctions: {
    /** `(entity, time)`: its step in a tick. */
    readonly update: {
      readonly address: 5971296;
      readonly startsWith: "55 8b ec 83 e4 c0 6a ff 68 de 6d 7d 00";
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(entity, message)`: reached for the active worm, on every machine. 1 means handled. */
    readonly takeInput: {
      readonly address: 5949152;
      readonly startsWith: "6a ff 68 48 72 7d 00 64 a1 00 00 00 00";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(entity, container, state)` */
    readonly changeState: {
      readonly address: 5941232;
      readonly startsWith: "64 a1 00 00 00 00 6a ff 68 d8 96 7c 00";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
  };
  /** The last five are not hooked. They show that the slot, the flags and the state are where we take them to be. */
  export const anchorSites: Readonly<Record<string, CodeSite>>;
  /** The lead that lets a machine run, unthrottled, to the next turn's start. */
  export const leadToEndOfTurn = -1;
  /** Methods of `NetService`. A lead only paces a machine's clock, and is no part of the simulation. */
  export const leadFunctions: {
    /** `(service, lead)`: tells the other machines how far they may run. */
    readonly sendLead: {
      readonly address: 7369335;
      readonly startsWith: "55 8b ec 51 83 65 fc 00 57 8b f9 e8";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** `(service, lead)`: for this machine. */
    readonly setLead: {
      readonly address: 7366103;
      readonly startsWith: "8b 89 d8 04 00 00 85 c9 74 05 e9";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** It may give 0 between turns. Its first bytes are not known. */
    readonly currentPlayer: {
      readonly address: 7365682;
      readonly startsWith: "";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
    };
  };
  /** All cdecl, with the state first. A number is a 32-bit float, and an error is a longjmp. */
  export const luaFunctions: {
    readonly lua_checkstack: CodeSite;
    readonly lua_gettop: CodeSite;
    readonly lua_settop: CodeSite;
    readonly lua_insert: CodeSite;
    readonly lua_pushvalue: CodeSite;
    readonly lua_type: CodeSite;
    readonly lua_tonumber: CodeSite;
    readonly lua_toboolean: CodeSite;
    readonly lua_tostring: CodeSite;
    readonly lua_strlen: CodeSite;
    readonly lua_touserdata: CodeSite;
    readonly lua_pushnil: CodeSite;
    readonly lua_pushnumber: CodeSite;
    readonly lua_pushlstring: CodeSite;
    readonly lua_pushstring: CodeSite;
    readonly lua_pushcclosure: CodeSite;
    readonly lua_pushboolean: CodeSite;
    readonly lua_pushlightuserdata: CodeSite;
    readonly lua_rawget: CodeSite;
    readonly lua_rawgeti: CodeSite;
    readonly lua_newtable: CodeSite;
    readonly lua_rawset: CodeSite;
    readonly lua_rawseti: CodeSite;
    readonly lua_setmetatable: CodeSite;
    readonly lua_setfenv: CodeSite;
    readonly lua_pcall: CodeSite;
    readonly lua_getgccount: CodeSite;
    readonly lua_error: CodeSite;
    readonly lua_next: CodeSite;
    readonly lua_sethook: CodeSite;
    readonly lua_gethook: CodeSite;
    readonly lua_gethookmask: CodeSite;
    readonly luaL_ref: CodeSite;
    readonly luaL_unref: CodeSite;
    readonly luaL_loadbuffer: CodeSite;
  };
  /** For a throw-away state. Only the syntax check needs them. */
  export const luaStateFunctions: {
    readonly lua_open: CodeSite;
    readonly lua_close: CodeSite;
  };
  /** Compiled in and never opened. Each is pairs of a `char*` and a function, up to a null name. */
  export const luaLibraries: {
    readonly string: 9145464;
    readonly table: 9145392;
  };
  export const scriptFunctions: {
    /** `(service)`. It makes the match's VM. */
    readonly createContext: {
      readonly address: number;
      readonly startsWith: string;
      readonly checkedFrom?: number;
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** `(service, ...)`. It runs the level's script. */
    readonly init: {
      readonly address: number;
      readonly startsWith: string;
      readonly checkedFrom?: number;
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(service, message)` */
    readonly handleMessage: {
      readonly address: number;
      readonly startsWith: string;
      readonly checkedFrom?: number;
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(service, time)`, once a tick. */
    readonly update: {
      readonly address: number;
      readonly startsWith: string;
      readonly checkedFrom?: number;
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(context)` */
    readonly destroyContext: {
      readonly address: number;
      readonly startsWith: string;
      readonly checkedFrom?: number;
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
    };
  };
  /** `(name service, name)`; 0 is success. The game keeps the pointer for ever. */
  export const registerMessage: {
    readonly address: number;
    readonly startsWith: string;
    readonly checkedFrom?: number;
    readonly convention: "thiscall";
    readonly params: readonly [NativeType<number>, NativeType<number>];
    readonly returns: NativeType<number>;
  };
  export const scriptSites: Readonly<Record<string, CodeSite>>;
  export const scriptGlobals: {
    /** The names that reach the level's script: `char*`, up to a null. */
    readonly forwardedNames: 9573224;
    readonly nameService: 9883792;
    readonly logicRandomState: 9883700;
  };
  export const LuaContext: Struct<{
    readonly address: number;
  } & {
    vm: number;
  }>;
  /** A deny list runs from a begin to an end pointer, over `char*` entries. */
  export const LevelScriptService: Struct<{
    readonly address: number;
  } & {
    vm: number;
    runState: number;
    deniedMessages: number;
    deniedMessagesEnd: number;
    deniedData: number;
    deniedDataEnd: number;
    allowsAll: boolean;
  }>;
  export const scriptHalted = 2;
  export const ShaderManager: Struct<{
    readonly address: number;
  } & {
    vertexProfile: number;
    fragmentProfile: number;
    firstRecord: number;
    recordsEnd: number;
  }>;
  export const ProgramRecord: Struct<{
    readonly address: number;
  } & {
    stage: number;
    handle: number;
    binds: number;
    path: string | undefined;
    entry: string | undefined;
    reload: boolean;
    failed: boolean;
  }>;
  export const cgImports: {
    /** `(context, type, path, profile, entry, arguments)` */
    readonly createProgramFromFile: {
      readonly dll: "cg.dll";
      readonly import: "cgCreateProgramFromFile";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<string | undefined>, NativeType<number>, NativeType<string | undefined>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    readonly getLatestProfile: {
      readonly dll: "cgGL.dll";
      readonly import: "cgGLGetLatestProfile";
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
    };
    readonly updateProgramParameters: {
      readonly dll: "cg.dll";
      readonly import: "cgUpdateProgramParameters";
    };
    readonly bindProgram: {
      readonly dll: "cgGL.dll";
      readonly import: "cgGLBindProgram";
    };
    readonly enableProfile: {
      readonly dll: "cgGL.dll";
      readonly import: "cgGLEnableProfile";
    };
    readonly disableProfile: {
      readonly dll: "cgGL.dll";
      readonly import: "cgGLDisableProfile";
    };
  };
  export function findShaderManager(memory: Memory): ViewOf<typeof ShaderManager> | undefined;
  export function findProgramRecords(memory: Memory): ViewOf<typeof ProgramRecord>[];
  /** The global is null until the root exists. Each method is a vtable offset, and takes its object first. */
  export const dataStore: {
    readonly root: 9858456;
    readonly managerInterface: 8946312;
    readonly managerVtable: 8947660;
    /** Of the root: `(root, interface)`. The result is not released. */
    readonly getManager: {
      readonly offset: 84;
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(manager, char** name, descriptor** out)`. Release what it leaves in `out`, even after a negative result. */
    readonly find: {
      readonly offset: 116;
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(manager, visitor, context)`. Not re-entrant. */
    readonly each: {
      readonly offset: 108;
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(descriptor, context)`; true goes on. */
    readonly visitor: {
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<boolean>;
    };
    /** Of a descriptor. */
    readonly release: {
      readonly offset: 8;
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
    };
  };
  /** `(char** name, int* out)`. Only inside a match. */
  export const getMatchInteger: {
    readonly address: 5289872;
    readonly startsWith: "e8 88 e3 12 00 8b 08 8b 51 54 68 88 82 88 00";
    readonly convention: "cdecl";
    readonly params: readonly [NativeType<number>, NativeType<number>];
    readonly returns: NativeType<void>;
  };
  /** In the order of their type ids. */
  const variableClasses: readonly [{
    readonly type: "Int";
    readonly vtable: 8944500;
    readonly typeFunction: 7033728;
  }, {
    readonly type: "Uint";
    readonly vtable: 8944572;
    readonly typeFunction: 6947088;
  }, {
    readonly type: "Float";
    readonly vtable: 8944644;
    readonly typeFunction: 6941616;
  }, {
    readonly type: "Vector";
    readonly vtable: 8944716;
    readonly typeFunction: 6937584;
  }, {
    readonly type: "String";
    readonly vtable: 8944860;
    readonly typeFunction: 7082544;
  }, {
    readonly type: "Container";
    readonly vtable: 8945012;
    readonly typeFunction: 6972368;
  }, {
    readonly type: "StringTable";
    readonly vtable: 8944932;
    readonly typeFunction: 7083664;
  }, {
    readonly type: "Color";
    readonly vtable: 8944788;
    readonly typeFunction: 7033552;
  }];
  export type VariableType = (typeof variableClasses)[number]["type"];
  export const variableTypes: ReadonlyMap<number, VariableType>;
  export const VectorDetails: Struct<{
    readonly address: number;
  } & {
    vector: Vec3;
  }>;
  export const Descriptor: Struct<{
    readonly address: number;
  } & {
    vtable: number;
    details: ({
      readonly address: number;
    } & {
      name: string | undefined;
      int: number;
      uint: number;
      float: number;
      text: string | undefined;
    }) | undefined;
  }>;
  /** The vectors that are the corners of the box around the land. */
  export const landBounds: {
    readonly min: "Land.MinBounds";
    readonly max: "Land.MaxBounds";
  };
  /** Arrays of descriptors, whose values are containers of one class. */
  export const wormSlots: {
    readonly handles: 9811112;
    readonly count: 16;
    readonly vtable: 8865748;
  };
  export const teamSlots: {
    readonly handles: 9811240;
    readonly count: 4;
    readonly vtable: 8867392;
  };
  export const wormNameOffset = 176;
  export const WormData: Struct<{
    readonly address: number;
  } & {
    vtable: number;
    position: Vec3;
    velocity: Vec3;
    yaw: number;
    name: string | undefined;
    flags: number;
    physicsState: number;
    weapon: number;
    health: number;
    active: boolean;
    team: number;
    posInTeam: number;
  }>;
  export const physicsStates: {
    readonly ballistic: 2;
    readonly sliding: 3;
    readonly dying: 7;
    readonly drowning: 8;
  };
  export const lastWeaponId = 65;
  export const TeamData: Struct<{
    readonly address: number;
  } & {
    vtable: number;
    name: string | undefined;
    score: number;
    active: boolean;
    colour: number;
    alliance: number;
    ai: boolean;
    roundsWon: number;
    local: boolean;
  }>;
  export const WormEntity: Struct<{
    readonly address: number;
  } & {
    slot: number;
  }>;
  export const PayloadEntity: Struct<{
    readonly address: number;
  } & {
    position: Vec3;
    velocity: Vec3;
    weapon: ({
      readonly address: number;
    } & {
      vtable: number;
      details: ({
        readonly address: number;
      } & {
        name: string | undefined;
        int: number;
        uint: number;
        float: number;
        text: string | undefined;
      }) | undefined;
    }) | undefined;
  }>;
  export const CrateEntity: Struct<{
    readonly address: number;
  } & {
    position: Vec3;
  }>;
  export const BarrelEntity: Struct<{
    readonly address: number;
  } & {
    position: Vec3;
  }>;
  /** The bytes of a dword in memory, as a pattern. */
  export function dwordPattern(value: number): string;
  /** Nothing here is hooked. These bytes show that the layouts above hold. */
  export const stateSites: Readonly<Record<string, CodeSite>>;
  export const steamDll = "steam_api.dll";
  /** A pointer to UTF-8, told apart from other pointers so that a trace can show it. */
  export const cString: NativeType<number>;
  /** Its first parameter is the interface. One that gives a SteamID takes a pointer to room for it as the second. */
  export interface SteamMethod extends Signature {
    readonly slot: number;
  }
  /** SteamNetworking005. */
  export const steamNetworking: {
    /** `(peer, data, length, send type, channel)` */
    readonly SendP2PPacket: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
      returns: NativeType<boolean>;
    };
    /** `(buffer, capacity, &length, &peer, channel)` */
    readonly ReadP2PPacket: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
      returns: NativeType<boolean>;
    };
    readonly AcceptP2PSessionWithUser: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>];
      returns: NativeType<boolean>;
    };
    readonly CloseP2PSessionWithUser: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>];
      returns: NativeType<boolean>;
    };
    readonly CloseP2PChannelWithUser: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<number>];
      returns: NativeType<boolean>;
    };
    /** `(virtual port, IP, port, relay)` */
    readonly CreateListenSocket: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<boolean>];
      returns: NativeType<number>;
    };
    readonly CreateP2PConnectionSocket: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<number>, NativeType<number>, NativeType<boolean>];
      returns: NativeType<number>;
    };
    readonly DestroySocket: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>, NativeType<boolean>];
      returns: NativeType<boolean>;
    };
    readonly DestroyListenSocket: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>, NativeType<boolean>];
      returns: NativeType<boolean>;
    };
    /** `(socket, data, length, reliable)` */
    readonly SendDataOnSocket: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<boolean>];
      returns: NativeType<boolean>;
    };
    /** `(socket, buffer, capacity, &length)` */
    readonly RetrieveDataFromSocket: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
      returns: NativeType<boolean>;
    };
    /** `(listener, buffer, capacity, &length, &socket)` */
    readonly RetrieveData: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
      returns: NativeType<boolean>;
    };
  };
  /** SteamMatchMaking008. */
  export const steamMatchmaking: {
    readonly RequestLobbyList: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>];
      returns: NativeType<bigint>;
    };
    readonly CreateLobby: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
      returns: NativeType<bigint>;
    };
    readonly JoinLobby: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>];
      returns: NativeType<bigint>;
    };
    readonly LeaveLobby: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>];
      returns: NativeType<void>;
    };
    readonly InviteUserToLobby: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<bigint>];
      returns: NativeType<boolean>;
    };
    readonly GetNumLobbyMembers: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>];
      returns: NativeType<number>;
    };
    readonly GetLobbyMemberByIndex: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>, NativeType<bigint>, NativeType<number>];
      returns: NativeType<number>;
    };
    readonly GetLobbyData: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<number>];
      returns: NativeType<number>;
    };
    readonly SetLobbyData: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<number>, NativeType<number>];
      returns: NativeType<boolean>;
    };
    readonly DeleteLobbyData: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<number>];
      returns: NativeType<boolean>;
    };
    readonly GetLobbyMemberData: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<bigint>, NativeType<number>];
      returns: NativeType<number>;
    };
    readonly SetLobbyMemberData: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<number>, NativeType<number>];
      returns: NativeType<void>;
    };
    readonly SendLobbyChatMsg: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<number>, NativeType<number>];
      returns: NativeType<boolean>;
    };
    readonly SetLobbyType: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<number>];
      returns: NativeType<boolean>;
    };
    readonly SetLobbyJoinable: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<boolean>];
      returns: NativeType<boolean>;
    };
    readonly GetLobbyOwner: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>, NativeType<bigint>];
      returns: NativeType<number>;
    };
    readonly SetLobbyOwner: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>, NativeType<bigint>];
      returns: NativeType<boolean>;
    };
  };
  /** SteamUser016 and SteamFriends009. */
  export const steamUser: {
    readonly GetSteamID: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<number>];
      returns: NativeType<number>;
    };
  };
  export const steamFriends: {
    readonly GetFriendPersonaName: {
      slot: number;
      convention: "thiscall";
      params: readonly [NativeType<number>, NativeType<bigint>];
      returns: NativeType<number>;
    };
  };
  export const steamImports: {
    readonly networking: {
      readonly dll: "steam_api.dll";
      readonly convention: "cdecl";
      readonly import: "SteamNetworking";
      readonly params: readonly [];
      readonly returns: NativeType<number>;
    };
    readonly matchmaking: {
      readonly dll: "steam_api.dll";
      readonly convention: "cdecl";
      readonly import: "SteamMatchmaking";
      readonly params: readonly [];
      readonly returns: NativeType<number>;
    };
    /** `(object, callback id)` */
    readonly registerCallback: {
      readonly dll: "steam_api.dll";
      readonly convention: "cdecl";
      readonly import: "SteamAPI_RegisterCallback";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
    };
    readonly unregisterCallback: {
      readonly dll: "steam_api.dll";
      readonly convention: "cdecl";
      readonly import: "SteamAPI_UnregisterCallback";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<void>;
    };
    /** `(object, call)` */
    readonly registerCallResult: {
      readonly dll: "steam_api.dll";
      readonly convention: "cdecl";
      readonly import: "SteamAPI_RegisterCallResult";
      readonly params: readonly [NativeType<number>, NativeType<bigint>];
      readonly returns: NativeType<void>;
    };
    readonly unregisterCallResult: {
      readonly dll: "steam_api.dll";
      readonly convention: "cdecl";
      readonly import: "SteamAPI_UnregisterCallResult";
      readonly params: readonly [NativeType<number>, NativeType<bigint>];
      readonly returns: NativeType<void>;
    };
  };
  /** A callback's id, the size of its data, and the first members of that data, which lie as stack arguments would. */
  export interface SteamCallback {
    readonly id: number;
    readonly size: number;
    readonly members: Readonly<Record<string, NativeType<unknown>>>;
  }
  export const steamCallbacks: {
    readonly SteamServersDisconnected: {
      readonly id: 103;
      readonly size: 4;
      readonly members: {
        readonly result: NativeType<number>;
      };
    };
    readonly GameLobbyJoinRequested: {
      readonly id: 333;
      readonly size: 16;
      readonly members: {
        readonly lobby: NativeType<bigint>;
      };
    };
    readonly LobbyEnter: {
      readonly id: 504;
      readonly size: 24;
      readonly members: {
        readonly lobby: NativeType<bigint>;
        readonly permissions: NativeType<number>;
        readonly locked: NativeType<boolean>;
        readonly response: NativeType<number>;
      };
    };
    /** `member` is the lobby itself when the lobby's own data has changed. */
    readonly LobbyDataUpdate: {
      readonly id: 505;
      readonly size: 24;
      readonly members: {
        readonly lobby: NativeType<bigint>;
        readonly member: NativeType<bigint>;
      };
    };
    readonly LobbyChatUpdate: {
      readonly id: 506;
      readonly size: 32;
      readonly members: {
        readonly lobby: NativeType<bigint>;
        readonly member: NativeType<bigint>;
        readonly changedBy: NativeType<bigint>;
        readonly change: NativeType<number>;
      };
    };
    readonly LobbyKicked: {
      readonly id: 512;
      readonly size: 24;
      readonly members: {
        readonly lobby: NativeType<bigint>;
      };
    };
    readonly SocketStatus: {
      readonly id: 1201;
      readonly size: 24;
      readonly members: {
        readonly socket: NativeType<number>;
        readonly listener: NativeType<number>;
        readonly peer: NativeType<bigint>;
        readonly state: NativeType<number>;
      };
    };
    readonly P2PSessionRequest: {
      readonly id: 1202;
      readonly size: 8;
      readonly members: {
        readonly peer: NativeType<bigint>;
      };
    };
    readonly P2PSessionConnectFail: {
      readonly id: 1203;
      readonly size: 16;
      readonly members: {
        readonly peer: NativeType<bigint>;
        readonly error: NativeType<number>;
      };
    };
  };
  /** `LobbyEnter.response` when we are in. */
  export const lobbyEntered = 1;
  export const steamCallbackNames: ReadonlyMap<number, string>;
  export const winsockImports: {
    /** `(socket, sockaddr, its length)` */
    readonly bind: {
      readonly dll: "WSOCK32.dll";
      readonly convention: "stdcall";
      readonly returns: NativeType<number>;
      readonly import: 2;
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
    };
    readonly closesocket: {
      readonly dll: "WSOCK32.dll";
      readonly convention: "stdcall";
      readonly returns: NativeType<number>;
      readonly import: 3;
      readonly params: readonly [NativeType<number>];
    };
    readonly connect: {
      readonly dll: "WSOCK32.dll";
      readonly convention: "stdcall";
      readonly returns: NativeType<number>;
      readonly import: 4;
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
    };
    /** `(socket, data, length, flags, sockaddr, its length)` */
    readonly sendto: {
      readonly dll: "WSOCK32.dll";
      readonly convention: "stdcall";
      readonly returns: NativeType<number>;
      readonly import: 20;
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
    };
    /** `(family, type, protocol)` */
    readonly socket: {
      readonly dll: "WSOCK32.dll";
      readonly convention: "stdcall";
      readonly returns: NativeType<number>;
      readonly import: 23;
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
    };
    readonly gethostbyname: {
      readonly dll: "WSOCK32.dll";
      readonly convention: "stdcall";
      readonly import: 52;
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
    };
  };
  /** The game mixes encodings, even within a string: what is valid UTF-8 is that, and any other byte is Windows-1252. */
  export function decodeGameText(bytes: Uint8Array): string;
  export function gameText(limit: number): NativeType<string | undefined>;
  /** One for each other player. A packet starts with a u32: its type in two bits, and its sequence number above. */
  export const Connection: Struct<{
    readonly address: number;
  } & {
    peer: number;
    unacknowledged: number;
    lastSent: number;
    lastDelivered: number;
    firstToResend: number;
    retryArmed: boolean;
    retryAt: number;
  }>;
  export const PeerAddress: Struct<{
    readonly address: number;
  } & {
    steamId: bigint;
  }>;
  export const SentPacket: Struct<{
    readonly address: number;
  } & {
    data: number;
    length: number;
    next: number;
  }>;
  /** Milliseconds. */
  export const engineClock: {
    readonly address: 6531331;
    readonly startsWith: "";
    readonly convention: "cdecl";
    readonly params: readonly [];
    readonly returns: NativeType<number>;
  };
  /** Methods of a connection. Their thread is not known. */
  export const transportFunctions: {
    /** `(connection, highest sequence that the peer has)` */
    readonly acknowledged: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 7887721;
      readonly startsWith: "56 8d 71 1c";
      readonly params: readonly [NativeType<number>, NativeType<number>];
    };
    /** `(connection, packet, length)` */
    readonly received: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 7888282;
      readonly startsWith: "55 8b ec 56 57";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
    };
    /** `(connection, Steam's P2PSessionConnectFail)`. Every connection hears of every failure. */
    readonly peerFailed: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 7886599;
      readonly startsWith: "8b 44 24 04 0f b6 40 08 48 56 8b f1";
      readonly params: readonly [NativeType<number>, NativeType<number>];
    };
  };
  /** For the log only. */
  export const transportTraceSites: {
    readonly connectionBuilt: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 7889214;
      readonly startsWith: "";
      readonly params: readonly [NativeType<number>];
    };
    readonly connectionDestroyed: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 7888005;
      readonly startsWith: "";
      readonly params: readonly [NativeType<number>];
    };
    readonly unknownSender: {
      readonly convention: "thiscall";
      readonly returns: NativeType<void>;
      readonly address: 7888708;
      readonly startsWith: "";
      readonly params: readonly [NativeType<number>];
    };
  };
  export const resourceFunctions: {
    readonly getContainer: {
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 5290160;
      readonly startsWith: "e8 68 e2 12 00 8b 08";
    };
    readonly getDescriptor: {
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 5289824;
      readonly startsWith: "e8 b8 e3 12 00 8b 08";
    };
    /** Negative is failure. */
    readonly getText: {
      readonly convention: "cdecl";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 5290016;
      readonly startsWith: "53 56 57 e8 f5 e2 12 00";
    };
    /** `(manager, char** name, container, section, flags)` stores a copy. Flag 1 overwrites, and 0 is success. */
    readonly addContainer: {
      readonly address: 6969968;
      readonly startsWith: "83 ec 10 53 8b 5c 24 1c";
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    readonly newString: {
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
      readonly address: 6521089;
      readonly startsWith: "55 8b 6c 24 08 57 8b f9";
    };
    /** The string must not be null. */
    readonly assignString: {
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<void>;
      readonly address: 6522920;
      readonly startsWith: "e9 82 fe ff ff";
    };
  };
  /** Texts in section 0 last through a match. */
  export const matchTextOptions: {
    readonly section: 0;
    readonly flags: 1;
  };
  /** Of the application: `(application, XString* folder)`. No way to remove one is known. */
  export const addSearchPath: {
    readonly offset: 12;
    readonly convention: "stdcall";
    readonly params: readonly [NativeType<number>, NativeType<number>];
    readonly returns: NativeType<void>;
  };
  /** Of a container. */
  export const getClass: {
    readonly offset: 12;
    readonly convention: "stdcall";
    readonly params: readonly [NativeType<number>];
    readonly returns: NativeType<number>;
  };
  export const ReflectedClass: Struct<{
    readonly address: number;
  } & {
    name: number;
    parent: number;
    firstProperty: number;
    propertiesEnd: number;
  }>;
  export const ReflectedProperty: Struct<{
    readonly address: number;
  } & {
    details: ({
      readonly address: number;
    } & {
      name: number;
      offset: number;
      flags: number;
    }) | undefined;
  }>;
  /** The class of the weapons that throw something, and the offsets by which its description is known to be read right. */
  export const payloadProperties: {
    readonly class: 9865440;
    readonly offsets: {
      readonly DisplayName: 44;
      readonly ImpulseMagnitude: 192;
      readonly PayloadGraphicsResourceID: 212;
      readonly WormDamageMagnitude: 348;
      readonly WormDamageRadius: 356;
      readonly LandDamageRadius: 360;
      readonly ImpulseRadius: 364;
    };
  };
  /** A `char*` for each weapon id. The game fetches a weapon's container by this name. */
  export const weaponNames: {
    readonly address: 9488672;
    readonly count: 69;
  };
  /** The weapons whose code does not look at their own name. */
  export const cloneBases: {
    readonly kWeaponBazooka: 1;
    readonly kWeaponGrenade: 2;
    readonly kWeaponHolyHandGrenade: 6;
    readonly kWeaponBananaBomb: 7;
    readonly kWeaponGasCanister: 16;
  };
  export const weaponPanel: {
    readonly address: 9571928;
    readonly cells: 42;
    readonly noWeapon: 67;
  };
  export const PanelCell: Struct<{
    readonly address: number;
  } & {
    weapon: number;
    icon: number;
  }>;
  /** RGB with the bottom row first. Slot 0 is at the top left, and the game leaves slots 9 to 15 of sheet 3 unused. */
  export const iconSheets: {
    readonly name: RegExp;
    readonly side: 256;
    readonly iconSide: 64;
    readonly spare: {
      readonly sheet: 3;
      readonly firstSlot: 9;
    };
  };
  /** In the middle of functions. */
  export const weaponIdSites: {
    /** EBP is about to become the worm's weapon. */
    readonly select: {
      readonly address: 6307035;
      readonly startsWith: "89 a8 f4 00 00 00";
    };
    /** In these four, EAX is an id that is about to index a table. */
    readonly selectedName: {
      readonly address: 6307068;
      readonly startsWith: "8b 04 85 20 c9 90 00";
    };
    readonly inventory: {
      readonly address: 6802483;
      readonly startsWith: "83 f8 41 0f 87";
    };
    readonly allowed: {
      readonly address: 5294084;
      readonly startsWith: "83 f8 41 0f 87";
    };
    readonly delay: {
      readonly address: 6660748;
      readonly startsWith: "83 f8 41 0f 87";
    };
    /** EDI is an id, and EDX the address of its name's pointer. */
    readonly canUse: {
      readonly address: 6294484;
      readonly startsWith: "33 f6 52 89 74 24 14";
    };
  };
  export const weaponLookSites: {
    /** ESI is an id, and ECX the name in `Text.<name>`. */
    readonly panelName: {
      readonly address: 6295073;
      readonly startsWith: "51 8d 54 24 10";
    };
    /** EAX is an id, and EDX the name in `HelpText.<name><line>`. */
    readonly panelHelp: {
      readonly address: 6286925;
      readonly startsWith: "53 52 68 c4 7e 86 00";
    };
    /** The XString at ESP+4 is the file about to be loaded. */
    readonly hudIcon: {
      readonly address: 6127499;
      readonly startsWith: "8b 44 24 04 50";
    };
  };
  /** The HUD icons that are not called as their weapons are, without the prefix and in lower case. */
  export const hudIconStems: Readonly<Record<string, string>>;
  /** A parabolic payload's methods may call those of its base. */
  export const payloadFunctions: {
    readonly launch: {
      readonly address: 5779808;
      readonly startsWith: "64 a1 00 00 00 00 6a ff 68 d1 57 7d";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>];
      readonly returns: NativeType<number>;
    };
    readonly update: {
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 5765856;
      readonly startsWith: "e8 5b 8a f6 ff 84 c0";
    };
    readonly parabolicUpdate: {
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 5730240;
      readonly startsWith: "64 a1 00 00 00 00 6a ff 68 a6 50 7d";
    };
    readonly handleMessage: {
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 5777504;
      readonly startsWith: "56 57 8b 7c 24 10 0f b7 77 04";
    };
    readonly parabolicHandleMessage: {
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
      readonly address: 5734208;
      readonly startsWith: "83 ec 2c 56 57 8b 7c 24 3c";
    };
    /** `(payload, vec3*, unknown)` */
    readonly explode: {
      readonly address: 5763392;
      readonly startsWith: "6a ff 64 a1 00 00 00 00 68 cb 54 7d";
      readonly convention: "thiscall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
  };
  /** Where each holds the descriptor of its weapon's container. */
  export const weaponDescriptorOffsets: {
    readonly launcher: 32;
    readonly payload: 196;
  };
  /** The graphical resource manager. */
  export const meshManager: {
    readonly interface: 8949388;
    readonly vtable: 8950924;
    /** An XString: the `sprintf` format that gives a section's file. */
    readonly bundleFormatOffset: 32208;
    /** A byte for each section, which the first attempt to load it sets. */
    readonly sectionsLoaded: 9892712;
    /** The game addresses these, and never uses them. */
    readonly spareSections: {
      readonly first: 476;
      readonly count: 44;
    };
    readonly weaponSceneBin: 8;
  };
  export const meshFunctions: {
    /** `(manager, MeshRecord*, count)` makes a descriptor with no graph for each. 0 is success. */
    readonly addMeshes: {
      readonly address: 7001360;
      readonly startsWith: "51 8b 44 24 10 53 8b 5c 24 0c";
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(manager, u16* section)`. 0 is success. */
    readonly loadSection: {
      readonly address: 7008208;
      readonly startsWith: "56 8b 74 24 0c 0f b7 0e 80 b9";
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
    /** `(manager, char** name)` gives a descriptor, or 0. */
    readonly findMesh: {
      readonly address: 7007376;
      readonly startsWith: "8b 4c 24 08 8b 11 56 8b 74 24";
      readonly convention: "stdcall";
      readonly params: readonly [NativeType<number>, NativeType<number>];
      readonly returns: NativeType<number>;
    };
  };
  /** The game keeps `sourceFile`'s pointer. */
  export const MeshRecord: Struct<{
    readonly address: number;
  } & {
    name: number;
    section: number;
    sceneBin: number;
    sourceFile: number;
    flags: number;
    unknown: number;
  }>;
  export const MeshDescriptor: Struct<{
    readonly address: number;
  } & {
    graphs: number;
  }>;
  /** The code that makes each helicopter's mesh, by the name that the `char*` at `meshName` holds. */
  export const vehicleSites: {
    readonly BomberHelicopter: {
      readonly address: 5557056;
      readonly startsWith: "68 88 f3 91 00 e8 4b 72 1a 00";
      readonly meshName: 9565064;
    };
    readonly SuperAirstrike: {
      readonly address: 5806192;
      readonly startsWith: "68 28 fc 91 00 e8 1b a5 16 00";
      readonly meshName: 9567272;
    };
  };
  /** The game looks these up in a helicopter's mesh, and asserts if one is missing. */
  export const vehicleNodes: readonly string[];
  export const weaponSites: Readonly<Record<string, CodeSite>>;
  export {};
}

declare module "melange:host" {
  /** A colour of the theme, or `0xRRGGBBAA`. */
  export type Colour = "muted" | "accent" | "good" | "warning" | "error" | number;
  export interface TextStyle {
    readonly colour?: Colour;
    /** Breaks long lines at the edge of the panel or cell. On, except in tables and lists of one-line rows. */
    readonly wrap?: boolean;
    readonly font?: "mono" | "bold" | "heading";
  }
  export interface ButtonOptions {
    readonly kind?: "primary" | "danger" | "small";
    /** Takes the keyboard's and the controller's focus when its dialog or panel appears. Give it to the safe answer. */
    readonly initialFocus?: boolean;
  }
  export interface TextInputOptions {
    /** Grey text shown while the field is empty. */
    readonly hint?: string;
    /** In bytes of UTF-8. 1,024 unless given. */
    readonly maxLength?: number;
    /** More than 1 makes a box of that height in which Enter starts a new line. */
    readonly lines?: number;
    readonly mono?: boolean;
    /** Puts the caret in the field. Pass it for one frame. */
    readonly focus?: boolean;
    /** Earlier entries, oldest first, for the Up and Down keys. */
    readonly history?: readonly string[];
    /** On Tab, given the text before the caret: what to put in its place. */
    readonly complete?: (beforeCaret: string) => string;
    /** On Enter. The field is then emptied and keeps the caret, as a console's does. */
    readonly submit?: (text: string) => void;
  }
  export interface Column {
    /** With no titles at all, the table has no header row and no lines: a layout for forms. */
    readonly title?: string;
    /** `"fit"` hugs the content. A number is a share of the remaining width, 1 unless given. */
    readonly width?: "fit" | number;
  }
  export interface RegionOptions {
    /** In lines. Without it the region fills the panel; a negative number leaves room for that many rows of widgets. */
    readonly height?: number;
    /** In ems. Without it the region is as wide as there is room. */
    readonly width?: number;
    /** Keeps the end in view as content is added, unless the player has scrolled up. */
    readonly follow?: boolean;
  }
  export interface PlotOptions {
    readonly min?: number;
    readonly max?: number;
    /** In lines. 3 unless given. */
    readonly height?: number;
    readonly bars?: boolean;
    readonly caption?: string;
  }
  /** RGBA bytes, top row first. It is uploaded once per object, so make a new object to change it. */
  export interface Picture {
    readonly width: number;
    readonly height: number;
    readonly pixels: Uint8Array;
  }
  /**
   * Immediate-mode widgets, valid only while a panel or dialog is being drawn.
   *
   * - A widget that edits a value returns it, changed or not.
   * - A label also identifies its widget. Whatever follows `##` in it is not shown: `"##volume"` is an unlabelled
   *   widget, and `scope` keeps equal labels apart in a loop. Text is never a format string.
   * - Containers take their content as a function, which runs only while they are open and visible.
   * - Sizes are in ems or lines, so that they follow the window's resolution.
   */
  export interface Ui {
    text(text: string, style?: TextStyle): void;
    /** A short word on a coloured pill, such as a state. */
    badge(text: string, colour: Colour): void;
    /** A rule, with a caption if given. */
    separator(caption?: string): void;
    /** Puts the next widget to the right of the last. */
    sameLine(): void;
    spacing(): void;
    /** For the widget before it, while that is hovered or has the controller's focus. */
    tooltip(text: string): void;
    /** The width of the next slider, field or combo, in ems. A negative width fills the row but for that much; 0 fills it. */
    nextWidth(ems: number): void;
    /** Whether the player has just let go of, or left, the widget before it after changing it: the time to save. */
    editEnded(): boolean;
    button(label: string, options?: ButtonOptions): boolean;
    /** A row of a list. True when clicked. */
    selectable(label: string, selected: boolean): boolean;
    checkbox(label: string, value: boolean): boolean;
    sliderFloat(label: string, value: number, min: number, max: number): number;
    sliderInt(label: string, value: number, min: number, max: number): number;
    /** A typed number, for values with no range. */
    inputNumber(label: string, value: number, options?: {
      readonly integer?: boolean;
    }): number;
    inputText(label: string, text: string, options?: TextInputOptions): string;
    /** `index` counts from 0. Out of range, nothing is chosen. */
    combo(label: string, index: number, items: readonly string[]): number;
    /** Three or four numbers from 0 to 1. Returns the same array unless it was changed. */
    colourEdit(label: string, colour: readonly number[]): readonly number[];
    progressBar(fraction: number, text?: string): void;
    plot(label: string, values: ArrayLike<number>, options?: PlotOptions): void;
    /** `width` is in ems; the height keeps the picture's shape. */
    image(picture: Picture, width: number): void;
    /** A bar that folds what follows it. True while open. */
    collapsingHeader(label: string, options?: {
      readonly open?: boolean;
    }): boolean;
    tree(label: string, content: () => void, options?: {
      readonly open?: boolean;
    }): void;
    /** One tab per key. */
    tabs(id: string, pages: Readonly<Record<string, () => void>>): void;
    /** `cell` draws one cell. Each row has a `scope` of its own. */
    table<Row>(id: string, columns: readonly Column[], rows: readonly Row[], cell: (row: Row, column: number) => void): void;
    /** A box with its own scroll bars. */
    region(id: string, options: RegionOptions, content: () => void): void;
    /** `count` rows of one line each, of which only those in view are drawn. For long lists, inside a `region`. */
    list(count: number, row: (index: number) => void): void;
    scope(id: string, content: () => void): void;
    indent(content: () => void): void;
    /** Greys the content out and stops it from being used, if `when`. */
    disabled(when: boolean, content: () => void): void;
    /** Puts text on the clipboard. */
    copy(text: string): void;
  }
}
