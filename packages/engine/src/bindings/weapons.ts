// Weapon containers, the panel, payloads and meshes. Evidence: the Weapons, Assets and Meshes modules of the original
// Melange.
import {
  type CodeSite,
  type FunctionSite,
  field,
  i32,
  nothing,
  pointer,
  pointerTo,
  type Signature,
  struct,
  u8,
  u16,
  u32,
} from "@melange/native/layout";
import { addText, loadBank } from "./banks.ts";
import { renderFunctions } from "./render.ts";

/** `(char** name, void** out)` */
const lookUp = { convention: "cdecl", params: [pointer, pointer], returns: i32 } as const;
/** `(XString*, char* text)` */
const stringMethod = { convention: "thiscall", params: [pointer, pointer], returns: nothing } as const;

export const resourceFunctions = {
  getContainer: { address: 0x50b8b0, startsWith: "e8 68 e2 12 00 8b 08", ...lookUp },
  getDescriptor: { address: 0x50b760, startsWith: "e8 b8 e3 12 00 8b 08", ...lookUp },
  /** Negative is failure. */
  getText: { address: 0x50b820, startsWith: "53 56 57 e8 f5 e2 12 00", ...lookUp },
  /** `(manager, char** name, container, section, flags)` stores a copy. Flag 1 overwrites, and 0 is success. */
  addContainer: {
    address: 0x6a5a70,
    startsWith: "83 ec 10 53 8b 5c 24 1c",
    convention: "stdcall",
    params: [pointer, pointer, pointer, u32, u32],
    returns: i32,
  },
  newString: { address: 0x638101, startsWith: "55 8b 6c 24 08 57 8b f9", ...stringMethod },
  /** The string must not be null. */
  assignString: { address: 0x638828, startsWith: "e9 82 fe ff ff", ...stringMethod },
} as const satisfies Record<string, FunctionSite>;

/** Texts in section 0 last through a match. */
export const matchTextOptions = { section: 0, flags: 1 } as const;

/** Of the application: `(application, XString* folder)`. No way to remove one is known. */
export const addSearchPath = {
  offset: 12,
  convention: "stdcall",
  params: [pointer, pointer],
  returns: nothing,
} as const;

/** Of a container. */
export const getClass = { offset: 12, convention: "stdcall", params: [pointer], returns: pointer } as const;

export const ReflectedClass = struct("XClass", {
  /** A `char**`. */
  name: field(0x10, pointer),
  parent: field(0x14, pointer),
  firstProperty: field(0x44, pointer),
  propertiesEnd: field(0x48, pointer),
});

const PropertyDetails = struct("XPropertyDetails", {
  name: field(0, pointer),
  offset: field(4, u16),
  /** With bit 0, the field is not in the object. */
  flags: field(7, u8),
});
export const ReflectedProperty = struct("XProperty", { details: field(4, pointerTo(PropertyDetails)) });

/** The class of the weapons that throw something, and the offsets by which its description is known to be read right. */
export const payloadProperties = {
  class: 0x9688e0,
  offsets: {
    DisplayName: 0x2c,
    ImpulseMagnitude: 0xc0,
    PayloadGraphicsResourceID: 0xd4,
    WormDamageMagnitude: 0x15c,
    WormDamageRadius: 0x164,
    LandDamageRadius: 0x168,
    ImpulseRadius: 0x16c,
  },
} as const;

/** A `char*` for each weapon id. The game fetches a weapon's container by this name. */
export const weaponNames = { address: 0x90c920, count: 0x45 } as const;

/** The weapons whose code does not look at their own name. */
export const cloneBases = {
  kWeaponBazooka: 1,
  kWeaponGrenade: 2,
  kWeaponHolyHandGrenade: 6,
  kWeaponBananaBomb: 7,
  kWeaponGasCanister: 16,
} as const;

export const weaponPanel = { address: 0x920e58, cells: 42, noWeapon: 0x43 } as const;
export const PanelCell = struct("PanelCell", {
  weapon: field(0, u32),
  /** The sheet, from 1, and the slot in it times 256. */
  icon: field(4, u32),
});

/** RGB with the bottom row first. Slot 0 is at the top left, and the game leaves slots 9 to 15 of sheet 3 unused. */
export const iconSheets = {
  name: /(?:^|[/\\])weapon panel icons([1-3])(?:\.\w*)?$/i,
  side: 256,
  iconSide: 64,
  spare: { sheet: 3, firstSlot: 9 },
} as const;

const boundsCheck = "83 f8 41 0f 87";

/** In the middle of functions. */
export const weaponIdSites = {
  /** EBP is about to become the worm's weapon. */
  select: { address: 0x603cdb, startsWith: "89 a8 f4 00 00 00" },
  /** In these four, EAX is an id that is about to index a table. */
  selectedName: { address: 0x603cfc, startsWith: "8b 04 85 20 c9 90 00" },
  inventory: { address: 0x67cc33, startsWith: boundsCheck },
  allowed: { address: 0x50c804, startsWith: boundsCheck },
  delay: { address: 0x65a28c, startsWith: boundsCheck },
  /** EDI is an id, and EDX the address of its name's pointer. */
  canUse: { address: 0x600bd4, startsWith: "33 f6 52 89 74 24 14" },
} as const satisfies Record<string, CodeSite>;

export const weaponLookSites = {
  /** ESI is an id, and ECX the name in `Text.<name>`. */
  panelName: { address: 0x600e21, startsWith: "51 8d 54 24 10" },
  /** EAX is an id, and EDX the name in `HelpText.<name><line>`. */
  panelHelp: { address: 0x5fee4d, startsWith: "53 52 68 c4 7e 86 00" },
  /** The XString at ESP+4 is the file about to be loaded. */
  hudIcon: { address: 0x5d7f8b, startsWith: "8b 44 24 04 50" },
} as const satisfies Record<string, CodeSite>;

/** The HUD icons that are not called as their weapons are, without the prefix and in lower case. */
export const hudIconStems: Readonly<Record<string, string>> = {
  kWeaponHolyHandGrenade: "hollyhandgrenade",
  kWeaponFatkins: "fatkinstrike",
  kWeaponFlood: "raindance",
  kWeaponNoMoreNails: "tailnail",
  kWeaponScouser: "inflatablescouser",
  kUtilityBubbleTrouble: "bubbletrubble",
  kUtilityChangeWorm: "wormselect",
};

/** `(payload, time or message)` */
const payloadMethod = { convention: "stdcall", params: [pointer, u32], returns: u32 } as const satisfies Signature;

/** A parabolic payload's methods may call those of its base. */
export const payloadFunctions = {
  launch: {
    address: 0x583160,
    startsWith: "64 a1 00 00 00 00 6a ff 68 d1 57 7d",
    convention: "thiscall",
    params: [pointer],
    returns: u32,
  },
  update: { address: 0x57fae0, startsWith: "e8 5b 8a f6 ff 84 c0", ...payloadMethod },
  parabolicUpdate: { address: 0x576fc0, startsWith: "64 a1 00 00 00 00 6a ff 68 a6 50 7d", ...payloadMethod },
  handleMessage: { address: 0x582860, startsWith: "56 57 8b 7c 24 10 0f b7 77 04", ...payloadMethod },
  parabolicHandleMessage: { address: 0x577f40, startsWith: "83 ec 2c 56 57 8b 7c 24 3c", ...payloadMethod },
  /** `(payload, vec3*, unknown)` */
  explode: {
    address: 0x57f140,
    startsWith: "6a ff 64 a1 00 00 00 00 68 cb 54 7d",
    convention: "thiscall",
    params: [pointer, pointer, u32],
    returns: u32,
  },
} as const satisfies Record<string, FunctionSite>;

/** Where each holds the descriptor of its weapon's container. */
export const weaponDescriptorOffsets = { launcher: 0x20, payload: 0xc4 } as const;

/** The graphical resource manager. */
export const meshManager = {
  interface: 0x888e8c,
  vtable: 0x88948c,
  /** An XString: the `sprintf` format that gives a section's file. */
  bundleFormatOffset: 0x7dd0,
  /** A byte for each section, which the first attempt to load it sets. */
  sectionsLoaded: 0x96f368,
  /** The game addresses these, and never uses them. */
  spareSections: { first: 476, count: 44 },
  weaponSceneBin: 8,
} as const;

export const meshFunctions = {
  /** `(manager, MeshRecord*, count)` makes a descriptor with no graph for each. 0 is success. */
  addMeshes: {
    address: 0x6ad510,
    startsWith: "51 8b 44 24 10 53 8b 5c 24 0c",
    convention: "stdcall",
    params: [pointer, pointer, u32],
    returns: i32,
  },
  /** `(manager, u16* section)`. 0 is success. */
  loadSection: {
    address: 0x6aefd0,
    startsWith: "56 8b 74 24 0c 0f b7 0e 80 b9",
    convention: "stdcall",
    params: [pointer, pointer],
    returns: i32,
  },
  /** `(manager, char** name)` gives a descriptor, or 0. */
  findMesh: {
    address: 0x6aec90,
    startsWith: "8b 4c 24 08 8b 11 56 8b 74 24",
    convention: "stdcall",
    params: [pointer, pointer],
    returns: pointer,
  },
} as const satisfies Record<string, FunctionSite>;

/** The game keeps `sourceFile`'s pointer. */
export const MeshRecord = struct("MeshRecord", {
  name: field(0, pointer),
  section: field(4, u16),
  sceneBin: field(6, u8),
  sourceFile: field(8, pointer),
  flags: field(0xc, u16),
  unknown: field(0x10, u32),
});
export const MeshDescriptor = struct("XMeshDescriptor", { graphs: field(0x28, pointer) });

/** The code that makes each helicopter's mesh, by the name that the `char*` at `meshName` holds. */
export const vehicleSites = {
  BomberHelicopter: { address: 0x54cb40, startsWith: "68 88 f3 91 00 e8 4b 72 1a 00", meshName: 0x91f388 },
  SuperAirstrike: { address: 0x589870, startsWith: "68 28 fc 91 00 e8 1b a5 16 00", meshName: 0x91fc28 },
} as const;

/** The game looks these up in a helicopter's mesh, and asserts if one is missing. */
export const vehicleNodes: readonly string[] = ["rear_rotor", "top_rotor", "trail1", "trail2", "perspShape"];

export const weaponSites: Readonly<Record<string, CodeSite>> = {
  ...{ ...resourceFunctions, ...weaponIdSites, ...weaponLookSites, ...payloadFunctions },
  ...{ ...meshFunctions, ...vehicleSites, loadBank, addText, uploadTexture: renderFunctions.uploadTexture },
};
