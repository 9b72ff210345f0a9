import { type Commands, defineModule, defineSettings, setting, Unavailable, type ValuesOf } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import {
  type Build,
  type Frames,
  findSteamAccessor,
  isFileCheckBypassed,
  lobbyEntered,
  onSteamCallback,
  readCheckedFiles,
  readSessionState,
  steamCallbacks,
} from "@melange/engine";
import { host, memory } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { startContentHandshake } from "./content-handshake.ts";
import { hashGameFiles, type Lobby, type Matchmaking } from "./portable/index.ts";
import { type MenuNotices, PeerIntegrity } from "./portable/peer-integrity.ts";
import { connectToSteam } from "./steam-matchmaking.ts";
import { lobbyVerbs } from "./verbs.ts";

const settings = defineSettings("Handshake", "What Melange shares with the other players in a lobby.", {
  Publish: setting.bool(true, "Tells the lobby that you have Melange, and shares the fingerprint below."),
  SimOnline: setting.bool(true, "Runs sim scripts and weapon mods online when every player has the same."),
  WeaponGate: setting.choice(
    "refuse",
    ["refuse", "suspend"],
    "As a host with weapon mods that someone lacks: refuse to start, or start without them.",
  ),
  LeaveButton: setting.bool(true, "Offers to leave a lobby whose host needs weapon mods that you lack."),
  PeerIntegrity: setting.bool(true, "Warns when another Melange player's game files differ from yours."),
});

interface Needs {
  readonly lobby: Lobby;
  readonly build: Build;
  readonly frames: Frames;
  readonly jobs: Jobs;
  readonly commands: Commands;
  readonly menuNotices: MenuNotices;
  readonly overlay: Overlay;
}

const framesBetweenChecks = 15;

/** Steam sends no callback when we leave. The session's end tells us; before it has begun, we ask. */
function leavingCheck(lobby: Lobby, build: Build): () => void {
  let hadSession = false;
  return () => {
    const state = build.known ? readSessionState(memory) : "none";
    if (state === "none" && hadSession) lobby.left();
    else if (state === "none" || state === "Init") lobby.refresh();
    else hadSession = true;
  };
}

export const handshake = defineModule<Needs, ValuesOf<typeof settings>>({
  name: "Handshake",
  settings,
  start({ lobby, build, frames, jobs, commands, menuNotices, overlay, settings, log, owned }) {
    if (!findSteamAccessor("SteamMatchmaking")) throw new Unavailable("the game does not use Steam", { quiet: true });
    const integrity = settings.PeerIntegrity
      ? new PeerIntegrity({
          lobby,
          log,
          menuNotices,
          hashFiles: () =>
            jobs.run(hashGameFiles, {
              exe: process.execPath,
              gameFolder: host.gameFolder,
              checked: readCheckedFiles(memory),
            }),
          isFileCheckOff: () => build.known && isFileCheckBypassed(memory),
        })
      : undefined;
    owned.use(integrity);
    const updateContent = startContentHandshake({ lobby, build, commands, menuNotices, overlay, settings, log, owned });
    for (const verb of lobbyVerbs(lobby, integrity)) owned.use(commands.register(verb));

    let whileInside: Disposable | undefined;
    owned.use(
      lobby.onEnter.on(() => {
        log.info(`Entered lobby ${lobby.id}${lobby.isOwner ? " as its host" : ""}.`);
        const checkForLeaving = leavingCheck(lobby, build);
        whileInside = frames.onUpdate.on((frame) => {
          if (frame % framesBetweenChecks !== 0) return;
          integrity?.update();
          updateContent();
          checkForLeaving();
        });
      }),
    );
    owned.use(
      lobby.onLeave.on(() => {
        log.info("Left the lobby.");
        whileInside?.[Symbol.dispose]();
      }),
    );
    owned.use(
      lobby.onMembersChange.on(() => log.info(`The lobby has ${lobby.members.join(", ")}; ${lobby.owner} hosts.`)),
    );
    // Before the member data is taken back, so that nothing is said to a Steam that has shut down.
    owned.defer(() => lobby.left());

    let steam: Matchmaking | undefined;
    const { LobbyEnter, LobbyDataUpdate, LobbyChatUpdate, LobbyKicked } = steamCallbacks;
    owned.use(
      onSteamCallback(LobbyEnter, (event) => {
        if (event.response !== lobbyEntered) return;
        steam ??= connectToSteam();
        lobby.entered(event.lobby, steam, settings.Publish);
      }),
    );
    owned.use(onSteamCallback(LobbyDataUpdate, (event) => lobby.dataChanged(event.lobby, event.member)));
    owned.use(onSteamCallback(LobbyChatUpdate, (event) => event.lobby === lobby.id && lobby.refresh()));
    owned.use(onSteamCallback(LobbyKicked, (event) => event.lobby === lobby.id && lobby.left()));
  },
});
