// The sweep that the game's collision and its camera use, and the globals that it leaves changed.
import { bytes, entry, type Site, sample, variable } from "../image/site.ts";
import { idleTask, vtableWithClass } from "./state.ts";

export const landSites: readonly Site[] = [
  entry({
    name: "engine_sweep",
    at: 0x466ae0,
    startsWith: "83 ec 30 8b 44 24 48 8b 4c 24 4c 55",
    undo: "pop ebp; add esp, 0x30",
    body: "sweep_body",
  }),
  {
    name: "engine_hit_normal",
    at: 0x482010,
    asm: `
      ${bytes("80 3d 4a 2c 95 00 00 75 24")} # If the normal is known, go to engine_known_normal.
      ${bytes("b8 ff ff 00 00 66 39 05 e8 2c 95 00")}
      call _work_out_normal; jmp _engine_known_normal`,
  },
  { name: "engine_known_normal", at: 0x48203d, asm: bytes("b8 64 2d 95 00 c3") },
  sample(0x466f97, "8d 4d 01 89 0d fc 2c 95 00 db 05 fc 2c 95 00"),
  sample(0x466fb3, "d9 1d f8 2c 95 00"),
  sample(0x466fed, "8b 0d 38 56 95 00"),
  sample(0x46701d, "e8 6e c1 00 00 8b 0d d4 2a 95 00 85 c9 74 05 e8 df af ff ff"),
  sample(0x4731a1, "e8 ba f7 ff ff 8b 35 40 57 95 00"),
  sample(0x472c39, "89 b4 ba c8 00 00 00"),
  sample(0x47330b, "8b 15 44 57 95 00 2b 15 40 57 95 00"),

  variable("sweep_serial", 0x94ef8c),
  variable("heightmap_work", 0x952ab0, 0x78),
  variable("sweep_result", 0x952c28, 0x148),
  variable("sweep_path", 0x952f50, 0x16c),
  variable("landscape", 0x955638),
  variable("land_frames", 0x955740, 8),
  ...vtableWithClass("LandscapeLogicEntity", 0x81c810, idleTask),
  ...vtableWithClass("HeightmapLogicEntity", 0x81babc, idleTask),
];
