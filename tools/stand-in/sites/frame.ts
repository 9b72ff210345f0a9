import { bytes, entry, type Site, variable } from "../image/site.ts";

export const frameSites: readonly Site[] = [
  { dll: "GDI32.dll", name: "SwapBuffers", stdcall: 4, slot: 0x815024 },
  { dll: "KERNEL32.dll", name: "Sleep", stdcall: 4, slot: 0x815044 },
  { dll: "KERNEL32.dll", name: "QueryPerformanceCounter", stdcall: 4, slot: 0x815080 },
  { dll: "KERNEL32.dll", name: "GetModuleHandleA", stdcall: 4, slot: 0x8150a8 },
  { dll: "USER32.dll", name: "GetCursorPos", stdcall: 4, slot: 0x8155a4 },
  {
    name: "engine_present",
    at: 0x795540,
    asm: `
      push ebp; mov ebp, esp
      mov eax, [ebp + 8]; push eax; nop
      ${bytes("ff 15 24 50 81 00")} # 0x795548: call [SwapBuffers]
      pop ebp; ret`,
  },
  entry({ name: "engine_clock", at: 0x63a903, body: "clock_body" }),
  variable("last_frame_time", 0x95a180),
  {
    name: "engine_limit_frame_rate",
    at: 0x4d918e,
    asm: `
      call _engine_clock
      sub eax, [_last_frame_time]
      ${bytes("83 f8 10")} # cmp eax, 16: the limit is at 0x4d919b
      jae 1f
      ${bytes("b9 10 00 00 00")} # mov ecx, 16: the interval is at 0x4d919f
      sub ecx, eax
      push ecx
      call dword ptr ds:[0x815044] # Sleep
   1: call _engine_clock
      mov [_last_frame_time], eax
      ret`,
  },
];
