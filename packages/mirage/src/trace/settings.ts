import { defineSettings, setting } from "@melange/core";
import { hotkeySetting } from "@melange/input/portable";

export const modes = ["off", "count", "log"] as const;
export type Mode = (typeof modes)[number];

export const traceSettings = defineSettings(
  "MirageTrace",
  "Statistics of the game's OpenGL calls, frame captures, texture dumps and the GPU report.",
  {
    Mode: setting.choice("count", modes, "count tallies the calls, log also records each, and off hooks nothing."),
    RingLog2: setting.int(17, "A frame's log holds 2 to this power of calls, at 56 bytes each. From 10 to 22."),
    CaptureHotkey: hotkeySetting("Ctrl+Shift+F9", "Captures a frame."),
    CaptureDir: setting.text("", "Where captures go. Empty for Documents\\Melange\\captures."),
    TexDumpAtStart: setting.int(0, "Saves this many of the first textures that the game loads.", { min: 0 }),
    TexDumpFilter: setting.text("", "Saves only textures whose name holds this text."),
  },
);
