// Every Oasis method and channel of the game, as types for a client. A feature that declares more adds them here.
import type { FilterOf, ParamsOf, PayloadOf, ResultOf } from "@melange/core";
import type { importChannels, importMethods } from "@melange/erg/import/methods";
import type { levelMethods, testChannels, testMethods } from "@melange/erg/methods";
import type { stateChannels, stateMethods } from "@melange/gameplay/game-state/methods";
import type { captureChannels, captureMethods } from "@melange/mirage/capture/methods";
import type { oasisChannels, oasisMethods } from "@melange/oasis/methods";
import type { profileChannels, profileMethods } from "@melange/profiles/methods";
import type { storeChannels, storeMethods } from "@melange/store/methods";
import type { modChannels, modMethods } from "@melange/thumper";
import type { costChannels, costMethods, triageChannels, triageMethods } from "@melange/triage/methods";
import type * as wormsign from "@melange/wormsign/methods";
import type { consoleMethods } from "./console/methods.ts";

export type { Level, LogRecord } from "@melange/core";
export type { Entity, EntityKind, Match, Point, Team, Variable, Worm } from "@melange/engine/state";
export type * from "@melange/erg/import/methods";
export type * from "@melange/erg/methods";
export type { EntityInspection, StateSnapshot } from "@melange/gameplay/game-state/methods";
export type { CaptureFile } from "@melange/mirage/capture/methods";
export type * from "@melange/oasis/methods";
export type * from "@melange/profiles/methods";
export type * from "@melange/store/methods";
export type { ListedMod, ModsView } from "@melange/thumper";
export type * from "@melange/triage/methods";

type Methods = typeof oasisMethods &
  typeof modMethods &
  typeof importMethods &
  typeof levelMethods &
  typeof testMethods &
  typeof storeMethods &
  typeof triageMethods &
  typeof costMethods &
  typeof profileMethods &
  typeof consoleMethods &
  typeof stateMethods &
  typeof wormsign.libraryMethods &
  typeof wormsign.syncMethods &
  typeof wormsign.playMethods &
  typeof captureMethods;
type Channels = typeof oasisChannels &
  typeof modChannels &
  typeof importChannels &
  typeof testChannels &
  typeof triageChannels &
  typeof costChannels &
  typeof profileChannels &
  typeof storeChannels &
  typeof stateChannels &
  typeof wormsign.libraryChannels &
  typeof wormsign.syncChannels &
  typeof wormsign.playChannels &
  typeof captureChannels;

export type MethodName = keyof Methods;
export type Params<Name extends MethodName> = ParamsOf<Methods[Name]>;
export type Result<Name extends MethodName> = ResultOf<Methods[Name]>;

export type ChannelName = keyof Channels;
export type Filter<Name extends ChannelName> = FilterOf<Channels[Name]>;
export type Payload<Name extends ChannelName> = PayloadOf<Channels[Name]>;
