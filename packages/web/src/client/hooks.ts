import type { ChannelName, Filter, MethodName, Params, Payload, Result } from "@melange/runtime/api";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { messageOf } from "../ui/format.ts";
import { useStore } from "../ui/store.ts";
import { Connection, type Link } from "./connection.ts";

export const build: string = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content ?? "";
export const oasis: Connection = new Connection(`ws://${location.host}/ws`, build);

export const useLink = (): Link => useStore(oasis.link);

export const isLauncher = ({ welcome }: Link): boolean => welcome?.caps?.includes("launcher") ?? false;

/** Whether controls that change something can be used. */
export function useCanChange(): boolean {
  const { state, welcome } = useLink();
  return state === "open" && !welcome?.limits.readOnly;
}

export interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: string;
  /** Resolves once the new value or error is in. */
  reload(): Promise<void>;
}

/**
 * Loads afresh when `key` changes. Unless `once`, it also loads when the panel is shown again or the connection comes
 * back, and keeps the old value meanwhile.
 */
export function useLoaded<Value>(key: string, load: () => Promise<Value>, { once = false } = {}): Loaded<Value> {
  const open = useLink().state === "open";
  const [outcome, setOutcome] = useState<{ key: string; value?: Value; error?: string }>();
  const newest = useRef(0);
  const running = useRef<Promise<void>>(undefined);

  async function reload(): Promise<void> {
    running.current = attempt(++newest.current);
    // A later load overtakes this one, and is then the one to wait for.
    for (let awaited: unknown; awaited !== running.current; await awaited) awaited = running.current;
  }

  async function attempt(round: number): Promise<void> {
    try {
      const value = await load();
      if (round === newest.current) setOutcome({ key, value });
    } catch (error) {
      if (round !== newest.current || oasis.link.get().state !== "open") return;
      setOutcome((last) => ({ key, value: last?.key === key ? last.value : undefined, error: messageOf(error) }));
    }
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for what `load` loads.
  useEffect(() => {
    // What is still on its way for an earlier key is no longer wanted.
    if (once && outcome?.key === key && outcome.value !== undefined) newest.current++;
    else if (open) reload();
  }, [key, open]);
  const waiting = open ? {} : { error: "Oasis is not connected." };
  return { ...(outcome?.key === key ? outcome : waiting), reload };
}

export function useCall<Name extends MethodName>(method: Name, params?: Params<Name>): Loaded<Result<Name>> {
  return useLoaded(JSON.stringify([method, params]), () => oasis.call(method, params));
}

/** Listens while the component is on show, unless `filter` is null. */
export function useChannel<Name extends ChannelName>(
  channel: Name,
  filter: Filter<Name> | undefined | null,
  onValues: (values: readonly Payload<Name>[]) => void,
  onDrop: (count: number) => void = () => {},
): void {
  const heard = useEffectEvent(onValues);
  const dropped = useEffectEvent(onDrop);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an equal filter is the same filter.
  useEffect(
    () => (filter === null ? undefined : oasis.subscribe(channel, { filter, onValues: heard, onDrop: dropped })),
    [channel, JSON.stringify(filter)],
  );
}

export function useLatest<Name extends ChannelName>(channel: Name, filter?: Filter<Name>): Payload<Name> | undefined {
  const [value, setValue] = useState<Payload<Name>>();
  useChannel(channel, filter, (values) => setValue(values.at(-1)));
  return value;
}
