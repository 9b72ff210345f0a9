// Two places where the game follows a null pointer.
import { bytes, entry, type Site } from "../image/site.ts";

const tweakResolver = {
  startsWith: "6a ff 68 38 93 7c 00",
  undo: "add esp, 8",
};

export const crashSites: readonly Site[] = [
  {
    name: "engine_switch_sepia_on",
    at: 0x4daf9f,
    asm: `
      ${bytes("a1 e8 a0 95 00")} # mov eax, [app_data]
      ${bytes("8b 48 5c 8b 11")} # 0x4dafa4: ecx = its post-process, edx = the vtable
      ${bytes("8b 42 14 6a 01 ff d0")} # slot 5, with 1
      ret`,
  },
  entry({ name: "engine_find_colour_tweak", at: 0x47b4c0, ...tweakResolver, body: "find_colour_tweak_body" }),
  entry({ name: "engine_find_float_tweak", at: 0x465290, ...tweakResolver, body: "find_float_tweak_body" }),
  {
    name: "engine_ai_logs_verbosely",
    at: 0x4b20a0,
    asm: `
      ${bytes("a1 00 a1 95 00")} # mov eax, [configuration]
      ${bytes("f6 80 9a 00 00 00 02")} # 0x4b20a5: test its verbose bit
      setnz al
      ret`,
  },
];
