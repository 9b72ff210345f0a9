// For each fix, the conditions under which the stand-in runs into the bug. None of them reads a setting.
// The bug always starts on the last player's machine, so it is enough to leave Melange out of that one.
import { Failure } from "../failure.ts";

export interface Scenario {
  readonly key: string;
  readonly section: "NetTransport" | "NetSession" | "Fixes";
  /** What happens, for the player to read. */
  readonly story: string;
  /** How many take part unless more are asked for. */
  readonly players: number;
  readonly mostPlayers?: number;
  /** How many matches there are. By default one, of one turn for each player. */
  readonly matches?: number;
  /** A player who leaves on purpose, and is not expected to finish. */
  readonly leaver?: number;
  readonly switches: readonly string[];
}

type Conditions = Omit<Scenario, "key" | "section" | "players"> & { readonly players?: number };

function inSection(section: Scenario["section"], byKey: Record<string, Conditions>): Scenario[] {
  return Object.entries(byKey).map(([key, conditions]) => ({ key, section, players: 2, ...conditions }));
}

export const scenarios: readonly Scenario[] = [
  ...inSection("NetTransport", {
    FixRetransmit: {
      story: "The packet that ends a turn is lost.",
      switches: ["/SITUATION:lost-turn-end"],
    },
    ReAckDuplicates: {
      story: "An acknowledgement is lost while the match loads.",
      switches: ["/SITUATION:lost-acknowledgement"],
    },
    IgnoreOtherPeerFails: {
      story: "The host drops out, and Steam reports that connection as failed seconds later.",
      players: 3,
      leaver: 1,
      switches: ["/SITUATION:first-player-drops"],
    },
  }),
  ...inSection("NetSession", {
    FixStaleSurrender: {
      story: "A player surrenders in the last turn, and a second match follows.",
      matches: 2,
      switches: ["/SITUATION:surrender-in-last-turn"],
    },
    FixThrottleMask: {
      story: "The host changes, and a second match follows.",
      matches: 2,
      switches: ["/SITUATION:host-changes-after-shot"],
    },
    FixViabilityOffset: {
      story: "The host leaves, and the others play a second match.",
      players: 3,
      matches: 2,
      leaver: 1,
      switches: ["/SITUATION:first-player-leaves"],
    },
    FixStuckPause: {
      story: "A slow player pauses the very end of a match, and a second match follows.",
      matches: 2,
      switches: ["/SITUATION:slow-finish"],
    },
    FixResendDuplicates: {
      story: "The host changes while a player aims.",
      switches: ["/SITUATION:host-changes-mid-aim"],
    },
    FixGirderPanelCamera: {
      story: "A player picks the girder and closes the weapon panel.",
      switches: ["/SITUATION:girder-panel-closed"],
    },
    FixCameraHold: {
      story: "A spectator changes view after an explosion.",
      switches: ["/SITUATION:spectator-changes-view"],
    },
    FixLobbyLevelNull: {
      story: "The host has chosen a map that the others lack.",
      switches: ["/LEVELCODE:77"],
    },
    FixPanelSelectUnderMenu: {
      story: "A player picks a weapon and opens the pause menu at once.",
      switches: ["/SITUATION:pick-then-menu"],
    },
    DeadPeerForfeit: {
      story: "The only other player drops out of a match.",
      mostPlayers: 2,
      leaver: 1,
      switches: ["/HOST:2", "/SITUATION:first-player-drops"],
    },
  }),
  ...inSection("Fixes", {
    SchemeCode: {
      story: "The host has chosen a game style that the others lack.",
      switches: ["/SCHEMECODE:42"],
    },
    NetServiceExit: {
      story: "The players close the game without leaving the lobby.",
      switches: ["/KEEPSESSION"],
    },
    AiServiceExit: {
      story: "The game is closed while the AI still holds its scene graph.",
      players: 1,
      switches: ["/AIGRAPH"],
    },
    SepiaSwitch: {
      story: "The game is started with /SEPIA.",
      players: 1,
      switches: ["/SEPIA"],
    },
  }),
];

/** Letter case does not matter, and the section may go before the key. */
export function findScenario(name: string): Scenario {
  const isNamed = (candidate: string): boolean => candidate.toLowerCase() === name.toLowerCase();
  const scenario = scenarios.find(({ section, key }) => isNamed(key) || isNamed(`${section}.${key}`));
  if (scenario) return scenario;
  throw new Failure(`There is no scenario "${name}". There are: ${scenarios.map(({ key }) => key).join(", ")}.`);
}
