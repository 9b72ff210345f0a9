// Fixes that steer the game round one instruction.
import {
  cameraHoldCall,
  deadPeerJump,
  girderCameraCall,
  lobbyLevelStore,
  panelMenuTest,
  readSessionState,
} from "@melange/engine";
import { hookInstruction, memory } from "@melange/native";
import type { Fix } from "../fixes.ts";

const [carryFlag, zeroFlag] = [0x01, 0x40];

const inOnlineMatch = (): boolean => readSessionState(memory) === "InGame";

/** Closing the panel is local, but setting the camera can change its pose, which the machines compare. */
export function fixGirderPanelCamera({ owned, steppedIn }: Fix): void {
  owned.use(
    hookInstruction(girderCameraCall, (cpu) => {
      if (!inOnlineMatch()) return;
      cpu.esp += girderCameraCall.pushedBytes;
      cpu.resumeAt(girderCameraCall.after);
      steppedIn(() => "the weapon panel closed, and the girder's camera was left as it is.");
    }),
  );
}

/** The hold happens on one machine only, so the turn must not wait for it. */
export function fixCameraHold({ owned, steppedIn }: Fix): void {
  owned.use(
    hookInstruction(cameraHoldCall, (cpu) => {
      if (!inOnlineMatch()) return;
      cpu.resumeAt(cameraHoldCall.after);
      steppedIn(() => "the camera is holding, and the turn will not wait for it.");
    }),
  );
}

/** The other machines have no menu open, and apply the pick. */
export function fixPanelSelectUnderMenu({ owned, steppedIn }: Fix): void {
  owned.use(
    hookInstruction(panelMenuTest, (cpu) => {
      if (memory.u32(panelMenuTest.menuLayers) === cpu.ebx || !inOnlineMatch()) return;
      cpu.eflags = (cpu.eflags | zeroFlag) & ~carryFlag;
      cpu.resumeAt(panelMenuTest.noMenu);
      steppedIn(() => "the weapon panel took a message while a menu was open.");
    }),
  );
}

export function deadPeerForfeit({ owned, steppedIn }: Fix): void {
  owned.use(
    hookInstruction(deadPeerJump, (cpu) => {
      if ((cpu.eflags & (carryFlag | zeroFlag)) === 0) return;
      cpu.resumeAt(deadPeerJump.surrender);
      steppedIn(() => "a player's connection is dead, so they forfeit and the match is not aborted.");
    }),
  );
}

export function fixLobbyLevelNull({ owned, steppedIn }: Fix): void {
  owned.use(
    hookInstruction(lobbyLevelStore, (cpu) => {
      if (cpu.eax !== 0) return;
      const code = memory.u32(cpu.esp + lobbyLevelStore.codeOnStack);
      cpu.esp += lobbyLevelStore.pushedBytes;
      cpu.resumeAt(lobbyLevelStore.after);
      steppedIn(() => `this game lacks the host's map, code ${code}, so the current map is kept.`);
    }),
  );
}
