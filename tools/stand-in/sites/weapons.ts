// The weapons' tables, the panel's look-ups, the payloads' methods, and the resources that weapons are made of.
import { bytes, entry, excerpt, plainEntry, type Site, table, text, variable } from "../image/site.ts";
import { weaponNames } from "../weapon-bank.ts";
import { weaponClassSites } from "./weapon-classes.ts";

const noWeapon = 0x43;
const freeCells = [29, 39, 40];
const inPanel = weaponNames.flatMap((name, id) => (name && id <= 43 && id !== 30 && id !== 31 ? id : []));
const cells = inPanel.map((id, place) => [id, (1 + (place >> 4)) | ((place & 15) << 8)]);
for (const cell of freeCells) cells.splice(cell, 0, [noWeapon, 0]);

const tableSites: readonly Site[] = [
  {
    name: "weapon_names",
    at: 0x90c920,
    asm: Array.from({ length: 0x45 }, (_, id) => `.long weapon_name_${weaponNames[id] ? id : 0}`).join("\n"),
    elsewhere: weaponNames.map((name, id) => `weapon_name_${id}: .asciz "${name || "kWeaponUndefined"}"`).join("\n"),
  },
  table("panel_cells", 0x920e58, cells.flat()),
];

/** `(id)` gives the id that a table is read with, or -1 if that is beyond it. */
const boundedLookUp = (name: string, at: number): Site =>
  excerpt({
    name: `engine_${name}_index`,
    enter: "mov eax, [esp + 4]",
    at,
    asm: `${bytes("83 f8 41 0f 87 01 00 00 00")}; ret; or eax, -1; ret`,
  });

const selectionSites: readonly Site[] = [
  excerpt({
    name: "engine_store_weapon",
    enter: "push ebp; mov eax, [esp + 8]; sub eax, 0xf4; mov ebp, [esp + 12]",
    at: 0x603cdb,
    asm: `${bytes("89 a8 f4 00 00 00")}; pop ebp; ret`,
  }),
  excerpt({
    name: "engine_selected_name",
    enter: "mov eax, [esp + 4]",
    at: 0x603cfc,
    asm: `${bytes("8b 04 85 20 c9 90 00")}; ret`,
  }),
  boundedLookUp("inventory", 0x67cc33),
  boundedLookUp("allowed", 0x50c804),
  boundedLookUp("delay", 0x65a28c),
  excerpt({
    name: "engine_usable_name",
    enter: "push esi; push edi; mov edi, [esp + 12]; lea edx, [edi * 4 + 0x90c920]; sub esp, 0x18",
    at: 0x600bd4,
    asm: `${bytes("33 f6 52 89 74 24 14")}; pop eax; add esp, 0x18; pop edi; pop esi; ret`,
  }),
  excerpt({
    name: "engine_panel_name",
    enter: "push esi; mov esi, [esp + 8]; mov ecx, [esi * 4 + 0x90c920]",
    at: 0x600e21,
    asm: `${bytes("51 8d 54 24 10")}; pop eax; pop esi; ret`,
  }),
  excerpt({
    name: "engine_panel_help_name",
    enter: "mov eax, [esp + 4]; mov edx, [eax * 4 + 0x90c920]",
    at: 0x5fee4d,
    asm: `${bytes("53 52 68 c4 7e 86 00")}; mov eax, [esp + 4]; add esp, 12; ret`,
  }),
  { name: "engine_hud_icon_file", at: 0x5d7f8b, asm: `${bytes("8b 44 24 04 50")}; pop eax; ret` },
];

const framed = { finish: "00", undo: "add esp, 8" };
const payloadSites: readonly Site[] = [
  entry({
    name: "engine_launch",
    at: 0x583160,
    startsWith: "64a1000000006aff68d1577d",
    ...framed,
    body: "launch_body",
  }),
  { name: "engine_payload_is_paused", at: 0x4e8540, asm: "xor eax, eax; ret" },
  entry({ name: "engine_payload_update", at: 0x57fae0, startsWith: "e85b8af6ff84c0", body: "payload_update_body" }),
  entry({
    name: "engine_parabolic_update",
    at: 0x576fc0,
    startsWith: "64a1000000006aff68a6507d",
    ...framed,
    body: "parabolic_update_body",
  }),
  entry({
    name: "engine_payload_message",
    at: 0x582860,
    startsWith: "56578b7c24100fb77704",
    undo: "pop edi; pop esi",
    body: "payload_message_body",
  }),
  entry({
    name: "engine_parabolic_message",
    at: 0x577f40,
    startsWith: "83ec2c56578b7c243c",
    undo: "pop edi; pop esi; add esp, 0x2c",
    body: "parabolic_message_body",
  }),
  entry({
    name: "engine_explode",
    at: 0x57f140,
    startsWith: "6aff64a10000000068cb547d",
    ...framed,
    body: "explode_body",
  }),
];

const resourceSites: readonly Site[] = [
  entry({ name: "engine_get_container", at: 0x50b8b0, startsWith: "e868e212008b08", body: "get_container_body" }),
  entry({ name: "engine_get_descriptor", at: 0x50b760, startsWith: "e8b8e312008b08", body: "get_descriptor_body" }),
  entry({
    name: "engine_get_text",
    at: 0x50b820,
    startsWith: "535657e8f5e21200",
    undo: "pop edi; pop esi; pop ebx",
    body: "get_text_body",
  }),
  entry({
    name: "engine_add_container",
    at: 0x6a5a70,
    startsWith: "83ec10538b5c241c",
    undo: "pop ebx; add esp, 0x10",
    body: "add_container_body",
  }),
  { name: "engine_string_assign", at: 0x638828, asm: bytes("e982feffff") },
  plainEntry("string_set", 0x6386af),
];

const vehicle = (name: string, at: number, pointerAt: number, nameAt: number, code: string): Site[] => [
  text(`${name}_text`, nameAt, name),
  table(`${name}_mesh_name`, pointerAt, [`${name}_text`]),
  { name: `engine_create_${name}`, at, asm: `${bytes(code)}; add esp, 4; ret` },
];

const empty = (slots: number): number[] => new Array(slots).fill(0);
const meshSites: readonly Site[] = [
  variable("mesh_manager_interface", 0x888e8c, 16),
  variable("sections_loaded", 0x96f368, 520),
  table("MeshManager_vtable", 0x88948c, [
    ...[...empty(10), "engine_add_meshes", 0, 0, "engine_load_section"],
    ...[...empty(22), "engine_find_mesh"],
  ]),
  entry({
    name: "engine_add_meshes",
    at: 0x6ad510,
    startsWith: "518b442410538b5c240c",
    undo: "pop ebx; pop ecx",
    body: "add_meshes_body",
  }),
  entry({
    name: "engine_load_section",
    at: 0x6aefd0,
    startsWith: "568b74240c0fb70e80b9",
    finish: "68f3960000",
    undo: "pop esi",
    body: "load_section_body",
  }),
  entry({
    name: "engine_find_mesh",
    at: 0x6aec90,
    startsWith: "8b4c24088b11568b7424",
    finish: "08",
    undo: "pop esi",
    body: "find_mesh_body",
  }),
  plainEntry("create_mesh", 0x6f3d95),
  ...vehicle("BomberHelicopter", 0x54cb40, 0x91f388, 0x850938, "6888f39100e84b721a00"),
  ...vehicle("SuperAirstrike", 0x589870, 0x91fc28, 0x850cf0, "6828fc9100e81ba51600"),
];

export const weaponSites: readonly Site[] = [
  ...tableSites,
  ...weaponClassSites,
  ...selectionSites,
  ...payloadSites,
  ...resourceSites,
  ...meshSites,
];
