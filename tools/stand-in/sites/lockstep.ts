// What makes a match repeatable: the scheduler, both random generators, the inputs, and the game's own sync check.
import { bytes, entry, excerpt, type Placed, plainEntry, type Site, table, variable } from "../image/site.ts";

const senders = [
  ["plain", 0x542740, "0c 56 8b 74 24 18", 0x0c],
  ["int", 0x5427f0, "10 56 8b 74 24 20", 0x10],
  ["two_ints", 0x5428b0, "14 56 8b 74 24 28", 0x14],
  ["float", 0x542970, "10 56 8b 74 24 20", 0x10],
  ["two_floats", 0x542a30, "14 56 8b 74 24 28", 0x14],
] as const;

const inserts = { plain: 0x53e970, int: 0x53ea10, two_ints: 0x53eae0, float: 0x53eb80, two_floats: 0x53ec00 };

function insertSite([type, at]: [string, number]): Placed {
  const site = { name: `engine_insert_${type}`, at, body: `insert_${type}_body` };
  return type === "int" || type === "float"
    ? entry({
        ...site,
        startsWith: "83 ec 08 56 8b f1 8b 4e 0c 57 85 c9 75 04",
        finish: "90 90 90 90",
        undo: "mov ecx, esi; pop edi; pop esi; add esp, 8",
      })
    : entry({
        ...site,
        startsWith: "83 ec 08 53 56 8b f1 8b 5e 0c 57 85 db 75",
        finish: "00",
        undo: "pop edi; pop esi; pop ebx; add esp, 8",
      });
}

/** Each pushes the text of one reason why a sync check failed. */
const reasonSites = [
  [0x68a447, 0x8847a0],
  [0x68a4b6, 0x88474c],
  [0x68a517, 0x8846e8],
  [0x68a5ba, 0x884644],
  [0x68a612, 0x884600],
  [0x68a66d, 0x8845c0],
  [0x68a6c1, 0x884578],
  [0x68a711, 0x884534],
  [0x68a75d, 0x8844e8],
  [0x68a7a7, 0x8844a0],
  [0x68a813, 0x884468],
  [0x68a96a, 0x88442c],
  [0x68a9a8, 0x8843c0],
] as const;

export const lockstepSites: readonly Site[] = [
  entry({
    name: "engine_update_tasks",
    at: 0x68d4a8,
    startsWith: "55 8b ec 51 ff 75 0c 8b 45 08 8b 48 1c e8",
    finish: "00 00 00 00",
    undo: "leave",
    body: "update_tasks_body",
  }),
  excerpt({
    name: "engine_run_task",
    enter: `
      push ebp; mov ebp, esp; sub esp, 0x2c
      mov eax, [ebp + 8]; mov [ebp - 0x2c], eax
      mov eax, [ebp + 12]; mov [ebp - 0x10], eax
      mov eax, [ebp + 16]; mov [ebp - 0x0c], eax`,
    at: 0x68d85c,
    asm: `${bytes("ff 75 f0 8b 45 d4 8b 00 ff 75 d4 ff 50 18")}; leave; ret`,
  }),

  variable("second_random_state", 0x96d040),
  plainEntry("draw_logic", 0x68c015),
  plainEntry("draw_logic_float", 0x68c024),
  { name: "engine_seed_logic", at: 0x68c053, asm: `${bytes("55 8b ec 8b 45 08 a3 34 d0 96 00")}; pop ebp; ret` },
  plainEntry("draw_second_float", 0x68c07b),
  plainEntry("draw_second", 0x68c0aa),
  plainEntry("seed_second", 0x68c0b9),
  excerpt({
    name: "engine_seed_both",
    enter: "push [esp + 4]",
    at: 0x4ee24b,
    asm: `
      call _engine_seed_logic # Returns to 0x4ee250.
      pop eax; push [esp + 4]; call _engine_seed_second
      pop eax; ret`,
  }),

  ...senders.map(([type, at, rest, locals]) =>
    entry({
      name: `engine_send_${type}`,
      at,
      startsWith: `a1 30 d0 96 00 83 ec ${rest}`,
      undo: `pop esi; add esp, ${locals}`,
      body: `send_${type}_body`,
    }),
  ),
  entry({
    name: "engine_send_string",
    at: 0x543130,
    startsWith: "64 a1 00 00 00 00 6a ff 68 28 2b 7d 00",
    undo: "add esp, 8",
    body: "send_string_body",
  }),
  entry({
    name: "engine_string_construct",
    at: 0x638101,
    startsWith: "55 8b 6c 24 08 57 8b f9 85 ed",
    undo: "pop edi; pop ebp",
    body: "string_construct_body",
  }),
  entry({
    name: "engine_string_destroy",
    at: 0x4030a7,
    startsWith: "55 8b ec 51 89 4d fc 8b 4d fc e8",
    finish: "00 00 00 00",
    undo: "leave",
    body: "string_destroy_body",
  }),
  ...Object.entries(inserts).map(insertSite),
  // Remote inputs, and inputs being dispatched, are told by the address that a call returns to.
  {
    name: "engine_insert_remote",
    at: 0x68aa40,
    asm: "mov eax, [esp + 4]; mov ecx, [esp + 8]; push [esp + 12]; call eax; ret",
  },
  { name: "engine_dispatch_input", at: 0x53ef60, asm: "push [esp + 4]; call _engine_post; pop ecx; ret" },
  table(
    "local_only_names",
    0x91eef8,
    Array.from({ length: 55 }, (_, index) => (index === 54 ? "taunt_name" : "close_panel_name")),
  ),

  entry({
    name: "engine_build_validation",
    at: 0x68a027,
    startsWith: "55 8b ec 83 ec 64 53 56 57 8b f1",
    undo: "pop edi; pop esi; pop ebx; leave",
    body: "build_validation_body",
  }),
  entry({
    name: "engine_check_validation",
    at: 0x68a335,
    startsWith: "55 8b ec 83 ec 74 53 56 57 8b f9",
    undo: "pop edi; pop esi; pop ebx; leave",
    body: "check_validation_body",
  }),
  ...reasonSites.map(([at, text], index) => ({
    name: `engine_sync_reason_${index + 1}`,
    at,
    asm: `push ${text}; pop eax; ret`,
  })),
  // Its call lands in engine_unqueue_validation, which finds the service in edi and nothing to take out.
  excerpt({
    name: "engine_abort_match",
    enter: "push edi; mov edi, ecx; push [esp + 8]; call 1f; pop edi; ret 4\n1:",
    at: 0x7092cb,
    asm: `${bytes("56 8b f1 e8 8b 3b 00 00")}; mov ecx, esi; call _engine_abort_turn_end; pop esi; ret 4`,
  }),
];
