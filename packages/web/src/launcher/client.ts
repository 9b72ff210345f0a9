// The calls that only Melange.exe answers, and the state that all its pages share.
import type { ParamsOf, PayloadOf, ResultOf } from "@melange/core";
import type { Progress, SetupStatus, setupChannels, setupMethods, UpdateStatus } from "@melange/setup/methods";
import { type Loaded, oasis, useLoaded } from "../client/hooks.ts";
import { messageOf } from "../ui/format.ts";
import { Store, useStore } from "../ui/store.ts";
import type { LauncherState, launcherMethods } from "./methods.ts";

type Methods = typeof launcherMethods & typeof setupMethods;

export function call<Name extends keyof Methods>(
  method: Name,
  params?: ParamsOf<Methods[Name]>,
): Promise<ResultOf<Methods[Name]>> {
  return oasis.callUntyped(method, params) as Promise<ResultOf<Methods[Name]>>;
}

export function useAnswer<Name extends keyof Methods>(
  method: Name,
  params?: ParamsOf<Methods[Name]>,
): Loaded<ResultOf<Methods[Name]>> {
  return useLoaded(JSON.stringify([method, params]), () => call(method, params));
}

export interface Situation {
  readonly state: LauncherState;
  readonly status: SetupStatus;
  readonly update: UpdateStatus;
}

export const situation: Store<Situation | undefined> = new Store<Situation | undefined>(undefined);
export const trouble: Store<string | undefined> = new Store<string | undefined>(undefined);
export const progress: Store<Progress | undefined> = new Store<Progress | undefined>(undefined);
/** Why Melange.exe is ending, once it is. */
export const farewell: Store<string | undefined> = new Store<string | undefined>(undefined);

/** For the pages, which are shown only once there is one. */
export const useSituation = (): Situation => useStore(situation) as Situation;

export async function refresh(): Promise<void> {
  try {
    const [state, status, update] = await Promise.all([
      call("launcher.state"),
      call("setup.status"),
      call("update.status"),
    ]);
    situation.set({ state, status, update });
    trouble.set(undefined);
  } catch (error) {
    if (oasis.link.get().state === "open") trouble.set(messageOf(error));
  }
}

/** After a change of folder, an install or an uninstall, the server offers other methods. */
export async function afterChange(): Promise<void> {
  await oasis.reconnect();
  await refresh();
}

export function leave(why: string): void {
  farewell.set(why);
  close();
}

function merge(news: Partial<Situation>): void {
  const known = situation.get();
  if (known) situation.set({ ...known, ...news });
}

export function follow(): void {
  const listen = <Name extends keyof typeof setupChannels>(
    channel: Name,
    hear: (value: PayloadOf<(typeof setupChannels)[Name]>) => void,
  ): unknown =>
    oasis.subscribeUntyped(channel, { onValues: (values) => values.forEach(hear as (value: unknown) => void) });
  listen("setup", (news) => ("status" in news ? merge(news) : progress.set(news.progress)));
  listen("update", ({ status }) => merge({ update: status }));
  // The player may have changed the game's folder in another window.
  addEventListener("focus", refresh);
  void refresh();
}

export const hasMelange = ({ melange }: SetupStatus): boolean => !["missing", "original"].includes(melange.state);
