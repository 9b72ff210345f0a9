/** The verbs that the stand-in serves itself, with or without Melange. Every other verb goes to Melange. */
export const standInVerbs: readonly { readonly usage: string; readonly summary: string }[] = [
  { usage: "wait <frames>", summary: "Lets that many frames pass and gives the frame number." },
  { usage: "pixel <x> <y>", summary: "[r, g, b] of the last presented frame, origin top left." },
  { usage: "screenshot <png>", summary: "Saves the last presented frame and gives the path." },
  { usage: "digest [tick]", summary: "The match's tick, turn and state hash, now or at that tick." },
  { usage: "scene <menu|match>", summary: "Switches scene and answers once it is up." },
  { usage: "worms", summary: "The match's worms as the stand-in itself knows them." },
  { usage: "land <at x z|frames n|break>", summary: "The land's height and normal; or makes it unfit for rays." },
  { usage: "camera [x y z [x y z]]", summary: "Holds the camera at an eye and a target, and gives its eye." },
  { usage: "render.state", summary: "The scene's size and anti-aliasing, the shadow map, slots and failed programs." },
  { usage: "render.next-aa", summary: "Steps to the next anti-aliasing mode, as the game's debug command does." },
  { usage: "render.watch", summary: "Starts checking GL state round the draw list's slots, and gives the counts." },
  { usage: "render.second-context [passes]", summary: "Runs the slots in another GL context, as a screenshot does." },
  { usage: "hand <dx> <dy> <frames>", summary: "Moves the mouse in each frame, and gives the motion that arrived." },
  { usage: "controls <what> [value]", summary: "Changes the game's own control options." },
  { usage: "stats", summary: "The stand-in's counters." },
  { usage: "pacing [swap interval]", summary: "The frame limiter's two numbers, and the swap interval." },
  { usage: "address-space", summary: "Megabytes that can still be reserved." },
  { usage: "minimise", summary: "Minimises the window, which stops the frames." },
  { usage: "restore", summary: "Restores the window." },
  { usage: "display <width> <height>", summary: "Makes the window and its GL context anew, at that size." },
  { usage: "input.key <scan code> <0|1>", summary: "Releases or presses a key." },
  { usage: "input.text <text>", summary: "Types the text." },
  { usage: "input.mouse <x> <y>", summary: "Moves the cursor to that place in the window." },
  { usage: "input.button <button> <0|1>", summary: "Releases or presses a mouse button: 0 left, 1 right, 2 middle." },
  { usage: "input.wheel <notches>", summary: "Turns the mouse wheel; positive is up." },
  { usage: "input.focus <0|1>", summary: "Takes the focus from the window, or gives it back." },
  { usage: "input.seen", summary: "The input that reached the game since the last time, and the keys it holds." },
  { usage: "clipboard [text]", summary: "The clipboard's text, after setting it." },
  { usage: "online.state", summary: "This player's session, its channels and the results of its matches." },
  { usage: "online.await <what>", summary: "Waits for: lobby, match, menu, players <count> or finished <count>." },
  { usage: "online.start", summary: "As the host, starts a match." },
  { usage: "online.ready [0]", summary: "Makes this player ready, or not." },
  { usage: "online.host <player>", summary: "As the host, hands the lobby to that player." },
  { usage: "online.surrender", summary: "Surrenders at this player's next turn." },
  { usage: "online.leave", summary: "Leaves the session." },
  { usage: "online.join [new]", summary: "Looks for a lobby, or makes one." },
  { usage: "online.drop", summary: "Ends the process with no word to the other players." },
  { usage: "online.lobby", summary: "The Steam lobby's owner, data and members, with their data." },
  { usage: "online.member-data <key> [value]", summary: "Sets or deletes a value of this member." },
  { usage: "online.lobby-data <key> [value]", summary: "As the host, sets or deletes a value of the lobby." },
  { usage: "online.inject <player> <channel> [hex]", summary: "Receives these bytes as a packet from that player." },
  { usage: "online.traffic [first]", summary: "Packet counts, and the packets sent from that number on." },
  { usage: "online.loss <percent> [ms] [percent]", summary: "Sets the loss, delay and drop-outs of what is sent." },
  { usage: "online.cut <ms>", summary: "Loses all that this player sends for that long." },
  { usage: "play.pick <weapon>", summary: "Picks bazooka, grenade or girder once a local worm aims." },
  { usage: "play.close-panel", summary: "Closes the weapon panel on this machine." },
  { usage: "play.menu <0|1>", summary: "Closes or opens a menu layer on this machine." },
  { usage: "play.blimp", summary: "Changes to the blimp view after the next explosion." },
  { usage: "play.state", summary: "The logical camera, its hold and the weapon." },
  { usage: "crash <read|stack|parameter>", summary: "Crashes in that way." },
  { usage: "freeze <ms>", summary: "Stops the main thread for that long." },
  { usage: "fragment <MB>", summary: "Takes every free block of addresses of that size." },
  { usage: "online-log <text>", summary: "Writes to the online layer's log from two threads." },
  { usage: "quit", summary: "Leaves the game normally." },
];

export function splitLine(line: string): { verb: string; rest: string } {
  const [, verb = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return { verb, rest };
}

export function isStandInVerb(verb: string): boolean {
  return standInVerbs.some(({ usage }) => splitLine(usage).verb === verb);
}

/** These wait for a moment in play, and fail by themselves if the match stalls. */
const patientVerbs = ["online.await", "play.pick", "play.blimp"];
const longMatchFrames = 15_000;

/** How many frames may pass before the stand-in answers. */
export function framesAwaited(verb: string, rest: string): number {
  if (patientVerbs.includes(verb)) return longMatchFrames;
  return verb === "wait" || verb === "digest" ? Math.max(Number(rest) || 0, 0) : 0;
}
