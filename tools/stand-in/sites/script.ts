// The script service, which owns the match's Lua VM.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entry, type Site, sample } from "../image/site.ts";

const forwarded = Object.entries({
  GameLogic: "Turn.Ended NoActivity EndTurn.Immediate WeaponPanelOpened WeaponPanelClosed",
  Timer: "EndGame HotSeatTimedOut RetreatTimedOut TurnTimedOut PostActivityTimedOut GameTimedOut",
  Worm: "Damaged Damaged.Current Died",
  Weapon: "Selected Fired",
  Crate: "Collected Destroyed Sunk",
  Trigger: "Collected Damaged Destroyed SheepCollected PayloadCollected GirderCollected",
  Particle: "StartEvent EndEvent",
  String: "Substitute SubstituteIndirect",
  Bomber: "AnimsComplete",
  Payload: "Deleted",
  EFMV: "Terminated",
  OilDrum: "Deleted",
  Game: "BriefingDialogNowOff",
  Land: "NewShape",
  Camera: "Path.Reached.Knot",
}).flatMap(([area, names]) => names.split(" ").map((name) => `${area}.${name}`));

const levelScript = readFileSync(join(import.meta.dirname, "..", "script", "level.lua"));

export const scriptSites: readonly Site[] = [
  entry({
    name: "engine_script_message",
    at: 0x6953e9,
    startsWith: "55 8b ec 81 ec 50 01 00 00 56 8b 45",
    finish: "08",
    undo: "leave",
    body: "script_message_body",
  }),
  // The jump is never taken, since the variable stays 0.
  entry({
    name: "engine_script_update",
    at: 0x69566a,
    startsWith: "55 8b ec 83 3d a8 cc 93 00 ff 74 2d",
    undo: "leave",
    body: "script_update_body",
  }),
  entry({
    name: "engine_script_init",
    at: 0x6956b9,
    startsWith: "55 8b ec 83 ec 18 89 4d e8 8b 45 e8",
    undo: "leave",
    body: "script_init_body",
  }),
  entry({
    name: "engine_create_context",
    at: 0x6958d2,
    startsWith: "55 8b ec 83 ec 30 89 4d e4 6a 00",
    undo: "leave",
    body: "create_context_body",
  }),
  entry({
    name: "engine_destroy_context",
    at: 0x78a202,
    startsWith: "53 56 8b f1 57 8d 7e 24 6a 00 8b cf",
    undo: "mov ecx, esi; add esp, 4; pop edi; pop esi; pop ebx",
    body: "destroy_context_body",
  }),
  sample(0x696bfc, "68 88 82 88 00"),
  sample(0x696c0f, "ff 50 54"),
  sample(0x696c2e, "ff 50 74"),
  sample(0x696d0f, "ff 50 10"),
  sample(0x697d04, "55 8b ec 83 ec 24 89 4d dc ff 75 08"),
  sample(0x698e88, "55 8b ec 83 ec 10 89 4d f0 8b 45 f0"),
  sample(0x6994c0, "55 8b ec 83 ec 0c 89 4d f4 6a 00 6a"),
  sample(0x6996f3, "55 8b ec 83 ec 64 89 4d 9c"),
  {
    name: "forwarded_names",
    at: 0x921368,
    asm: `${forwarded.map((_, place) => `.long forwarded_${place}`).join("\n")}\n.long 0`,
    elsewhere: [
      ...forwarded.map((name, place) => `forwarded_${place}: .asciz "${name}"`),
      `.globl _level_script; _level_script: .byte ${levelScript.join(",")},0`,
    ].join("\n"),
  },
];
