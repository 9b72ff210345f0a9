/** The verbs that the stand-in serves itself, with or without Melange. Every other verb goes to Melange. */
export const standInVerbs: readonly { readonly usage: string; readonly summary: string }[] = [
  { usage: "wait <frames>", summary: "Lets that many frames pass and gives the frame number." },
  { usage: "pixel <x> <y>", summary: "[r, g, b] of the last presented frame, origin top left." },
  { usage: "screenshot <png>", summary: "Saves the last presented frame and gives the path." },
  { usage: "digest [tick]", summary: "The match's tick, turn and state hash, now or at that tick." },
  { usage: "scene <menu|match>", summary: "Switches scene and answers once it is up." },
  { usage: "stats", summary: "The stand-in's counters." },
  { usage: "address-space", summary: "Megabytes that can still be reserved." },
  { usage: "minimise", summary: "Minimises the window, which stops the frames." },
  { usage: "restore", summary: "Restores the window." },
  { usage: "quit", summary: "Leaves the game normally." },
];

export function splitLine(line: string): { verb: string; rest: string } {
  const [, verb = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return { verb, rest };
}

export function isStandInVerb(verb: string): boolean {
  return standInVerbs.some(({ usage }) => splitLine(usage).verb === verb);
}
