import { type Commands, defineCommand, describeError, type Logger } from "@melange/core";
import {
  type Build,
  findNetService,
  isMatchOnline,
  readSessionState,
  sessionFunctions,
  startTest,
} from "@melange/engine";
import { hookInstruction, memory, nativeFunction } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { Agreement } from "./portable/content/agreement.ts";
import { LobbyMessages } from "./portable/content/lobby-messages.ts";
import type { Lobby } from "./portable/index.ts";
import type { MenuNotices } from "./portable/peer-integrity.ts";

interface Needs {
  readonly lobby: Lobby;
  readonly build: Build;
  readonly commands: Commands;
  readonly menuNotices: MenuNotices;
  readonly overlay: Overlay;
  readonly settings: { readonly SimOnline: boolean; readonly WeaponGate: string; readonly LeaveButton: boolean };
  readonly log: Logger;
  readonly owned: DisposableStack;
}

const notViable = 0x8021_012d;

function leaveLobby(): void {
  const service = findNetService(memory);
  if (service && readSessionState(memory) === "WaitingGameStart") {
    nativeFunction(sessionFunctions.abortGame)(service.address, notViable);
  }
}

/** Hooks the host's start the first time that it is needed, and says whether that has worked. */
function startHolder({ build, log, owned }: Needs, mustWait: () => boolean): () => boolean {
  let isHooked: boolean | undefined;
  const hook = (): boolean => {
    try {
      owned.use(
        hookInstruction(startTest, (cpu) => {
          if (cpu.edi === cpu.eax && cpu.eax > 1 && mustWait()) cpu.eax = cpu.edi + 1;
        }),
      );
      return true;
    } catch (error) {
      log.warn(`Content mods stay off in lobbies that you host (${describeError(error)}). Run melange doctor.`);
      return false;
    }
  };
  return () => (isHooked ??= build.known && hook());
}

/** Gives the function to call now and then in a lobby, since a match's end and a gate's change send no signal. */
export function startContentHandshake(needs: Needs): () => void {
  const { lobby, build, commands, settings, owned } = needs;
  const { content } = lobby;
  const canHoldStart = startHolder(needs, () => {
    lobby.refresh();
    agreement.update();
    return agreement.refusesStart || agreement.unconfirmed.length > 0 || content.hold !== undefined;
  });
  const agreement: Agreement = owned.use(
    new Agreement({
      lobby,
      allowsOnline: settings.SimOnline,
      clonesRequired: settings.WeaponGate === "refuse",
      isMatchUnderWay: () => build.known && isMatchOnline(memory),
      canHoldStart,
    }),
  );
  content.agreement = agreement;
  owned.defer(() => {
    content.agreement = undefined;
  });

  const leave = settings.LeaveButton && build.known ? leaveLobby : undefined;
  const messages = owned.use(new LobbyMessages({ ...needs, agreement, leave }));
  owned.use(
    agreement.onUpdate.on(() => {
      if (lobby.isOwner && (agreement.identity || content.gates.size > 0)) canHoldStart();
      messages.update();
    }),
  );
  const announce = (): void => {
    if (lobby.id !== undefined || content.identity?.isKnown) agreement.announce(content.identity?.current);
  };
  for (const signal of [lobby.onEnter, content.onChange]) owned.use(signal.on(announce));

  const report = defineCommand({
    name: "handshake.content",
    summary: "Our content mods' identity, whether they may change the match, and who differs.",
    run: () => ({
      identity: content.identity?.current ?? null,
      agreed: content.agreed,
      differences: agreement.differences.map(({ member, why }) => ({ name: lobby.nameOf(member), why })),
      notice: messages.message((member) => lobby.nameOf(member)) ?? null,
    }),
  });
  owned.use(commands.register(report));
  return () => agreement.update();
}
