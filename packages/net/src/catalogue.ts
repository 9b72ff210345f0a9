import { type Setting, setting } from "@melange/core";

interface Entry {
  readonly section: "NetTransport" | "NetSession" | "Fixes";
  /** Worded to follow "prevent". */
  readonly prevents: string;
  readonly offByDefault?: boolean;
}

/** Every fix, by its key in `Melange.ini`. */
export const catalogue = {
  FixRetransmit: { section: "NetTransport", prevents: "freezes after a lost packet" },
  ReAckDuplicates: { section: "NetTransport", prevents: "freezes after a lost acknowledgement" },
  IgnoreOtherPeerFails: { section: "NetTransport", prevents: "one dropped connection from closing the others" },
  FixStaleSurrender: { section: "NetSession", prevents: "a surrender from carrying over into the next match" },
  FixThrottleMask: { section: "NetSession", prevents: "a pause on every tick after the host has changed" },
  FixViabilityOffset: { section: "NetSession", prevents: "a failed start after the host has left" },
  FixStuckPause: { section: "NetSession", prevents: "the last match's pause from freezing the next" },
  FixResendDuplicates: { section: "NetSession", prevents: "inputs being played twice after the host has changed" },
  FixGirderPanelCamera: { section: "NetSession", prevents: "a desync when the weapon panel closes on the girder" },
  FixCameraHold: { section: "NetSession", prevents: "a desync when a spectator changes view after an explosion" },
  FixLobbyLevelNull: { section: "NetSession", prevents: "a crash on joining a host whose map you lack" },
  FixPanelSelectUnderMenu: {
    section: "NetSession",
    prevents: "a desync when a menu opens just after a weapon is picked",
    offByDefault: true,
  },
  DeadPeerForfeit: {
    section: "NetSession",
    prevents: "an aborted match when the other player drops: they forfeit instead",
    offByDefault: true,
  },
  SchemeCode: { section: "Fixes", prevents: "a crash on joining a host whose game style you lack" },
  NetServiceExit: { section: "Fixes", prevents: "a crash on closing the game after playing online" },
  AiServiceExit: { section: "Fixes", prevents: "a crash on closing the game during or after a match" },
  SepiaSwitch: { section: "Fixes", prevents: "a crash at the start with /SEPIA, and makes the tint show" },
} as const satisfies Record<string, Entry>;

export type FixKey = keyof typeof catalogue;
export type KeysIn<Section extends Entry["section"]> = {
  [Key in FixKey]: (typeof catalogue)[Key]["section"] extends Section ? Key : never;
}[FixKey];

export const fixKeys = Object.keys(catalogue) as FixKey[];

/** The switches of one section's fixes. */
export function switchesOf<Section extends Entry["section"]>(name: Section): Record<KeysIn<Section>, Setting<boolean>> {
  const switches = Object.entries<Entry>(catalogue)
    .filter(([, { section }]) => section === name)
    .map(([key, { prevents, offByDefault }]) => [key, setting.bool(!offByDefault, `Prevents ${prevents}.`)]);
  return Object.fromEntries(switches);
}
