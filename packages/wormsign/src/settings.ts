import { defineSettings, setting, type ValuesOf } from "@melange/core";

export const wormsignSettings = defineSettings("Wormsign", "Hashes each tick of a match, records it and replays it.", {
  Record: setting.bool(true, "Records each match in Documents\\Melange\\replays."),
  RecordDetail: setting.bool(true, "Also records the fields behind each tick's hash, so that a diff can name them."),
  KeepMatches: setting.int(20, "Recordings kept, besides those that are pinned or hold a desync.", { min: 1 }),
  MaxMB: setting.int(200, "Megabytes that those recordings may take. 0 or less means 200."),
  Exchange: setting.bool(true, "Compares each tick's hashes with the other Melange players of an online match."),
  OnDesync: setting.choice("report", ["report", "bundle-only"], "bundle-only saves a desync's bundle with no notice."),
  EnvDigest: setting.choice(
    "changed",
    ["changed", "always", "off"],
    "When a sim mod's globals are hashed anew: after its code has run, in every tick, or never.",
  ),
  HashCamera: setting.bool(false, "Adds the camera that the simulation steps to the mods hash."),
  ReplayAnyContent: setting.bool(false, "Replays a recording that was made with other content mods."),
  ReplayPassLocal: setting.bool(
    false,
    "Lets inputs that stay on this machine, such as the camera's, work in a replay.",
  ),
  ReplaySkip: setting.text(
    "",
    "For testing: a replay drops the inputs of this message id or name, or with @<effect time> only that one.",
  ),
});

export type WormsignSettings = ValuesOf<typeof wormsignSettings>;
