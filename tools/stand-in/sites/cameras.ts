// Where the cameras and the weapon panel let one machine part from the others.
import { bytes, entry, excerpt, plainEntry, type Site, table, text, variable } from "../image/site.ts";

export const cameraSites: readonly Site[] = [
  variable("camera_manager", 0x95c370),
  entry({
    name: "engine_set_camera",
    at: 0x51e4e0,
    startsWith: "64 a1 00 00 00 00 6a ff 68 60 09 7d 00",
    undo: "add esp, 8",
    body: "set_camera_body",
  }),

  plainEntry("fly_camera_update", 0x528240),
  plainEntry("register_activity", 0x4d3af0),
  excerpt({
    name: "engine_begin_camera_hold",
    enter: "push esi; mov esi, ecx",
    at: 0x528444,
    asm: `
      ${bytes("8d 86 90 00 00 00 50 6a 61")} # push the address of the hold's handle, and a line number
      push offset _fly_camera_name; push offset _fly_camera_name
      ${bytes("e8 94 b6 fa ff 8b 0d 30 d0 96 00")} # 0x528457: call engine_register_activity
      add esp, 16; pop esi; ret`,
  }),
  excerpt({
    name: "engine_release_camera_hold",
    enter: "push esi; mov esi, ecx; mov eax, [esi + 0x90]",
    at: 0x5282a4,
    asm: `
      ${bytes("85 c0 74 08 8b 10 50")} # Unless the handle is null,
      ${bytes("8b 42 08 ff d0")} # call its slot 2.
      and dword ptr [esi + 0x90], 0; pop esi; ret`,
  }),

  excerpt({
    name: "engine_girder_handle_message",
    enter: "push edi; mov edi, [esp + 8]",
    at: 0x55bdd6,
    asm: `
      ${bytes("68 4c d9 95 00 57 e8 ed fe 12 00 83 c4 08 85 c0 74 3a")} # Is it Input.ClosePanelPressed?
      ${bytes("68 38 7e 83 00 6a 00 e8 4c c1 fa ff")} # call engine_restore_controls
      ${bytes("8b 0d 70 c3 95 00 83 c4 08 68 80 48 85 00")} # ecx = the camera manager; push "GirderCam"
      ${bytes("e8 d9 26 fc ff 55 56")} # 0x55be02: call engine_set_camera
      add esp, 8; jmp _engine_girder_done`,
  }),
  { name: "engine_girder_done", at: 0x55be22, asm: "pop edi; ret" },
  plainEntry("id_matches", 0x68bcce),
  plainEntry("restore_controls", 0x507f40),
  table("close_panel_id", 0x95d94c, [0xffff, "close_panel_name"]),
  text("girder_controls_name", 0x837e38, "Girder"),
  text("girder_camera_name", 0x854880, "GirderCam"),

  variable("menu_layer_count", 0x97a614),
  excerpt({
    name: "engine_panel_takes_pick",
    enter: "push ebx; xor ebx, ebx; cmp byte ptr [esp + 8], bl; sete al",
    at: 0x603c40,
    asm: `
      ${bytes("39 1d 14 a6 97 00 74 29")} # With no menu layer, go to engine_panel_without_menu.
      ${bytes("3a c3 0f 85 59 01 00 00")} # Other messages go to engine_panel_ignores.
      cmp byte ptr [esp + 12], bl; sete al; pop ebx; ret # The pick counts only on the spectators' machines.`,
  }),
  {
    name: "engine_panel_without_menu",
    at: 0x603c71,
    asm: "cmp al, bl; jne _engine_panel_ignores; mov al, 1; pop ebx; ret",
  },
  { name: "engine_panel_ignores", at: 0x603da9, asm: "xor eax, eax; pop ebx; ret" },
];
