// The mouse's way from the window to the game's messages, and the cursor's way back to the centre.
import { bytes, entry, type Site, sample, table, variable } from "../image/site.ts";

const empty = (slots: number): number[] => new Array(slots).fill(0);

export const mouseSites: readonly Site[] = [
  entry({
    name: "engine_update_input",
    at: 0x5060e0,
    startsWith: "64 a1 00 00 00 00 6a ff 68 d8 be 7d 00 50 64 89 25 00 00 00 00 56 8b 74 24 14",
    undo: "pop esi; pop dword ptr fs:[0]; add esp, 8",
    body: "update_input_body",
  }),
  entry({
    name: "engine_flush_mouse",
    at: 0x505c70,
    startsWith: "83 ec 0c 56 8b f1 f6 46 75 01",
    undo: "pop esi; add esp, 12",
    body: "flush_mouse_body",
  }),
  entry({
    name: "engine_post_mouse",
    at: 0x505990,
    startsWith: "6a ff 68 9b 32 7d 00 64 a1",
    finish: "00 00 00 00",
    undo: "add esp, 8",
    body: "post_mouse_body",
  }),
  {
    name: "engine_in_blimp_view",
    at: 0x51d8f0,
    asm: `
      ${bytes("56 8b f1 83 be bc 02 00 00 ff 74 04 32 c0 5e c3")} # False unless the manager has -1 at +0x2bc.
      mov al, 1; pop esi; ret`,
  },
  sample(0x5085ab, "89 1d a4 b2 95 00"),
  sample(0x505cbb, "8b 86 e0 00 00 00 8b 8e dc 00 00 00"),
  sample(0x505cf0, "8b 86 e4 00 00 00 8b 28 03 ef 84 d2 75 06 f6 45 2c 01 74 76 8b 5d 20 3b 5d 24"),
  sample(0x505d18, "8b 0d 70 c3 95 00 85 c9 74 1c e8"),
  sample(0x505d3e, "80 7f 0d 00 8b 4e 7c 74 02 f7 d9 80 7f 0c 00"),

  variable("device_manager", 0x96d188),
  variable("cursor_is_free", 0x955640, 1),
  variable("mouse_entity_class", 0x97ac60, 0x38),
  table("DeviceManager_vtable", 0x89ae14, [...empty(15), "device_of_kind", 0, 0, "engine_move_cursor"]),
  entry({
    name: "engine_recentre_cursor",
    at: 0x510f10,
    startsWith: "83 ec 10 80 3d 40 56 95 00 00",
    undo: "add esp, 16",
    body: "recentre_cursor_body",
  }),
  {
    name: "engine_move_cursor",
    at: 0x701d92,
    asm: `
      ${bytes("55 8b ec 83 ec 10 53 8d 45 f8 50 ff 15 a4 55 81 00")} # GetCursorPos into [ebp - 8]
      lea eax, [ebp - 8]; push eax; push [ebp + 16]; push [ebp + 12]
      call _move_cursor_from; jmp _engine_cursor_moved`,
  },
  { name: "engine_cursor_moved", at: 0x701e18, asm: bytes("33 c0 5b c9 c2 0c 00") },
  {
    name: "engine_as_mouse",
    at: 0x701348,
    asm: `
      ${bytes("56 8b 74 24 08 85 f6 74 1a 8b 06 68 0c 9c 97 00")} # Null goes to engine_not_a_mouse.
      add esp, 4; mov eax, esi; pop esi; ret`,
  },
  { name: "engine_not_a_mouse", at: 0x70136b, asm: "xor eax, eax; pop esi; ret" },
  sample(0x510f6e, "8b 4e 48 ff d1"),
  sample(0x744be4, "b9 60 ac 97 00 e8 97 3d ef ff a1 88 ac 97 00"),
  sample(0x638985, "8b 51 34 8b 44 24 04 83 60 0c 00 89 50 08 8b 51 34"),
  sample(0x701dfb, "01 86 b0 00 00 00 8b 45 f4 2b 45 fc 01 86 b4 00 00 00"),
];
