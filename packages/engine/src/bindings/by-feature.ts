import type { CodeSite } from "@melange/native/layout";
import { bankSites } from "./banks.ts";
import { busFunctions } from "./bus.ts";
import { fileCheckJump, fileCheckTable } from "./file-check.ts";
import { swapBuffers } from "./frame.ts";
import { aiServiceExit, netServiceExit, schemeLookUp, sepiaSwitch, tweakResolvers } from "./game-crashes.ts";
import { landSites } from "./land.ts";
import { levelSites } from "./levels.ts";
import { frameLimiter } from "./limiter.ts";
import { wormsignOnlineSites, wormsignSites } from "./lockstep.ts";
import { logFunctions, setCrashFilter } from "./log.ts";
import { controlSites, mouseFixSites } from "./mouse.ts";
import { sessionFunctions } from "./net.ts";
import {
  cameraHoldCall,
  deadPeerJump,
  girderCameraCall,
  lobbyLevelStore,
  panelMenuTest,
  resendInputs,
  sessionTraceSites,
  startTest,
} from "./net-sites.ts";
import { rendererSites, renderFunctions, sceneTargetSites, shadowMapSites } from "./render.ts";
import { anchorSites, leadFunctions } from "./rules.ts";
import { luaStateFunctions, scriptSites } from "./script.ts";
import { cgImports } from "./shaders.ts";
import { stateSites } from "./state.ts";
import { steamImports, winsockImports } from "./steam.ts";
import { engineClock, transportFunctions, transportTraceSites } from "./transport.ts";
import { weaponSites } from "./weapons.ts";

/** A function that the exe must import, by name or ordinal. */
export interface ImportBinding {
  readonly dll: string;
  readonly import: string | number;
}

/**
 * Something that can be compared with the exe on disk. A site's bytes start at `checkedFrom ?? address`.
 * One whose `startsWith` is empty has no known bytes, and is not checkable.
 */
export type Binding = CodeSite | ImportBinding;

/** What each feature needs of the exe, by the feature's key or module name and then the binding's name. */
export const bindingsByFeature: Readonly<Record<string, Readonly<Record<string, Binding>>>> = {
  Frames: { swapBuffers },
  EventBus: busFunctions,
  Diagnostics: { setCrashFilter },
  EngineLog: logFunctions,
  GameState: stateSites,
  LandRays: landSites,
  Controls: controlSites,
  MouseFix: mouseFixSites,
  FixRetransmit: { acknowledged: transportFunctions.acknowledged, engineClock },
  ReAckDuplicates: { received: transportFunctions.received },
  IgnoreOtherPeerFails: { peerFailed: transportFunctions.peerFailed },
  FixStaleSurrender: { playerCount: sessionFunctions.playerCount, playerAt: sessionFunctions.playerAt },
  // These two only write data.
  FixThrottleMask: {},
  FixViabilityOffset: {},
  FixStuckPause: { setPaused: sessionFunctions.setPaused, unpause: sessionFunctions.unpause },
  FixResendDuplicates: { resendInputs },
  FixGirderPanelCamera: { girderCameraCall },
  FixCameraHold: { cameraHoldCall },
  FixLobbyLevelNull: { lobbyLevelStore },
  FixPanelSelectUnderMenu: { panelMenuTest },
  DeadPeerForfeit: { deadPeerJump },
  SchemeCode: { schemeLookUp },
  NetServiceExit: { netServiceExit },
  AiServiceExit: { aiServiceExit },
  SepiaSwitch: { sepiaSwitch, ...tweakResolvers },
  NetSession: { abortGame: sessionFunctions.abortGame, ...sessionTraceSites, ...transportTraceSites },
  SteamTrace: steamImports,
  NetTrace: winsockImports,
  Handshake: { startTest },
  PeerIntegrity: { fileCheckTable, fileCheckJump },
  FrameInterval: frameLimiter,
  SmoothSixty: frameLimiter,
  Mirage: rendererSites,
  MirageDraw: { render: renderFunctions.render },
  MirageShaders: cgImports,
  MirageTrace: { uploadTexture: renderFunctions.uploadTexture },
  MirageTextures: { uploadTexture: renderFunctions.uploadTexture },
  MirageShadows: shadowMapSites,
  MirageSupersample: sceneTargetSites,
  Display: sceneTargetSites,
  Wormsign: { ...wormsignSites, ...wormsignOnlineSites },
  SimBridge: { ...scriptSites, ...luaStateFunctions },
  WormAnchor: anchorSites,
  TurnHoldOnline: leadFunctions,
  Schemes: bankSites,
  Weapons: weaponSites,
  Levels: levelSites,
  // It hooks Windows, and nothing in the exe.
  Music: {},
};
