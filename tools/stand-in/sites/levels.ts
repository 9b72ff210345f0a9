// The level registry, the picker, the random pools, the level's set-up, and the messages that the menus are driven by.
import { bytes, entry, excerpt, type Site, sample, variable } from "../image/site.ts";

const messageInit = (name: string, at: number): Site =>
  entry({ name: `engine_${name}`, at, startsWith: "55 8b ec 51 89 4d fc", undo: "leave", body: `${name}_body` });

export const levelSites: readonly Site[] = [
  entry({
    name: "engine_load_into_section",
    at: 0x50cce0,
    startsWith: "6a ff 68 d8 26 7d 00",
    undo: "add esp, 8",
    body: "load_into_section_body",
  }),
  entry({
    name: "engine_clear_section",
    at: 0x50cf00,
    startsWith: "a1 e0 26 96 00 85 c0 74 05 83 c0 14",
    finish: "90 90",
    body: "clear_section_body",
  }),
  entry({
    name: "engine_set_text",
    at: 0x50bb80,
    startsWith: "6a ff 68 38 93 7c 00 64 a1 00 00 00 00 50",
    undo: "add esp, 12",
    body: "set_text_body",
  }),

  sample(0x4ec370, "64 a1 00 00 00 00 6a ff 68 98"),
  excerpt({
    name: "engine_level_to_load",
    enter: "push dword ptr [esp + 4]; sub esp, 0x20",
    at: 0x4ec46e,
    asm: `${bytes("68 80 8b 8b 00")}; add esp, 0x24; pop eax; ret`,
  }),

  // `(entry, details, request*)` says whether the picker leaves the entry out.
  excerpt({
    name: "engine_picker_rejects",
    enter: `
      push ebx; mov eax, [esp + 8]; mov ebx, [esp + 12]; push dword ptr [esp + 16]
      sub esp, 0x3c; push ebp; push esi; push edi; mov ebp, eax`,
    at: 0x4c2f48,
    asm: `${bytes("8b 43 30 8b 74 24 48")}; cmp eax, [esi]; setne al; pop edi; pop esi; pop ebp; add esp, 0x40; pop ebx; ret`,
  }),
  { name: "picker_reject", at: 0x4c3545, asm: `${bytes("8b 4c 24 34 5f 5e 5d b0 01")}; add esp, 0x40; pop ebx; ret` },

  // `(entry, details)` gives the type whose pool the entry joins, or -1.
  excerpt({
    name: "engine_pool_type",
    enter: "push ebx; push esi; mov ebx, [esp + 12]; mov esi, [esp + 16]",
    at: 0x72faec,
    asm: `${bytes("8b 46 30 83 f8 03")}; pop esi; pop ebx; ret`,
  }),
  {
    name: "pool_skip",
    at: 0x72fce3,
    asm: `${bytes("85 db 74 06 8b 03 53 ff 50 08")}; or eax, -1; pop esi; pop ebx; ret`,
  },
  entry({
    name: "engine_rebuild_pools",
    at: 0x72fcf4,
    startsWith: "55 8b ec 81 ec 20 01 00 00 53 56 8b f1",
    undo: "pop esi; pop ebx; leave",
    body: "rebuild_pools_body",
  }),
  variable("mission_service", 0x97a998),

  variable("message_factory", 0x96d14c),
  entry({
    name: "engine_allocate_message",
    at: 0x691705,
    startsWith: "55 8b ec 83 ec 10",
    undo: "leave",
    body: "allocate_message_body",
  }),
  messageInit("init_string_message", 0x69151a),
  messageInit("init_two_string_message", 0x69154e),
];
