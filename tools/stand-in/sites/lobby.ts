// The two look-ups of a joiner that trust the host's codes.
import { bytes, excerpt, plainEntry, type Site, text } from "../image/site.ts";

export const lobbySites: readonly Site[] = [
  plainEntry("find_level", 0x6266f0),
  excerpt({
    name: "engine_adopt_level",
    enter: `
      sub esp, 0x30
      mov dword ptr [esp + 0x20], offset _level_variable_name
      push dword ptr [esp + 0x38]; push dword ptr [esp + 0x38] # The code, then the table.`,
    at: 0x626c1f,
    asm: `
      call _engine_find_level
      ${bytes("50 8d 54 24 2c 52 e8")} # 0x626c24: push the level, and the address of the variable's name
      .long _engine_set_string - . - 4
      add esp, 16
      add esp, 0x30; ret # 0x626c32`,
  }),
  excerpt({
    name: "engine_set_string",
    enter: "mov eax, [esp + 8]",
    at: 0x638a6c,
    asm: "cmp byte ptr [eax], 0; jmp _set_string_body",
  }),

  excerpt({
    name: "engine_scheme_name",
    enter: "push dword ptr [esp + 8]; push esi; push edi; mov eax, [esp + 16]; mov edi, [esp + 24]",
    at: 0x62680d,
    asm: `
      ${bytes("3b 7c 24 08 8b f0 7e 14")} # cmp edi, count; mov esi, eax; jle 0x626829
      ${bytes("68 10 e0 86 00 68 e8 01 00 00 68 5c dd 86 00 e8 60 20 01 00")} # An assertion, which only logs.
      ${bytes("8b 44 be fc 8b 70 14")} # 0x626829: the entry, then its name
      mov eax, esi; pop edi; pop esi; pop ecx; ret`,
  }),
  plainEntry("assertion_failed", 0x638889),
  text("scheme_assertion_file", 0x86dd5c, "lobby"),
  text("scheme_assertion", 0x86e010, "code <= count"),
];
