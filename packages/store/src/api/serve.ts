import { basename, dirname } from "node:path";
import { type Channel, type Command, implement, sendOnChange, supply } from "@melange/core";
import type { Store } from "../store.ts";
import { storeChannels, storeMethods } from "./methods.ts";

export interface StoreAccess {
  /** Opens the Store at the first call. */
  open(): Promise<Store>;
  /** Undefined until then. */
  readonly opened: Store | undefined;
}

/** What Oasis's `Site` takes. */
export interface ScreenshotRoute {
  readonly prefix: string;
  readonly accepts: RegExp;
  find(path: string): { folder: string; file: string } | undefined;
}

/** The gate has no signal of its own. */
const gateMilliseconds = 1000;

function commandsOf({ open }: StoreAccess): Command[] {
  const starting =
    <Params>(start: (store: Store, params: Params) => unknown) =>
    async (params: Params): Promise<{ started: boolean }> => {
      start(await open(), params);
      return { started: true };
    };
  return implement(storeMethods, {
    "store.status": async () => (await open()).status,
    async "store.wait"() {
      const store = await open();
      await store.idle();
      return store.status;
    },
    async "store.refresh"() {
      const store = await open();
      const { enabled, fetching } = store.status;
      void store.refresh();
      return { started: enabled && !fetching };
    },
    "store.list": async (filter) => (await open()).list(filter),
    "store.details": async ({ id }) => (await open()).details(id),
    "store.plan": async ({ id, version }) => (await open()).plan(id, version),
    "store.install": starting((store, params) => store.install(params.id, params)),
    "store.installFile": starting((store, params) => store.installFile(params.path, params)),
    "store.update": starting((store, { id }) => store.update(id)),
    "store.remove": starting((store, params) => store.remove(params.id, params)),
    "store.discard": starting((store, { id }) => store.discard(id)),
    "store.cancel": async () => ({ cancelled: (await open()).cancel() }),
    async "store.openHomepage"({ id }) {
      await (await open()).openHomepage(id);
      return {};
    },
  });
}

/** The methods, the channel and the route. None of them loads the Store before it is used. */
export function serveStore(access: StoreAccess): { commands: Command[]; channels: Channel[]; route: ScreenshotRoute } {
  const channels = supply(storeChannels, {
    store(_, feed): void {
      const follow = (store: Store): void => {
        if (!feed.owned.disposed) sendOnChange(feed, [store.onChange], () => store.progress, gateMilliseconds);
      };
      // A Store that cannot open says why through its methods.
      access.open().then(follow, () => {});
    },
  });
  function find(path: string): ReturnType<ScreenshotRoute["find"]> {
    const [id = "", n] = path.split("/");
    const file = access.opened?.screenshotPath(id, Number(n));
    return file === undefined ? undefined : { folder: dirname(file), file: basename(file) };
  }
  return {
    commands: commandsOf(access),
    channels,
    route: { prefix: "/store/shots/", accepts: /^[\w-]+\/[1-6]$/, find },
  };
}

/** `create` runs once, or again if it has failed. */
export function lazily(create: () => Promise<Store>): StoreAccess & Disposable {
  let opening: Promise<Store> | undefined;
  const access = {
    opened: undefined as Store | undefined,
    async open(): Promise<Store> {
      opening ??= create();
      try {
        access.opened = await opening;
        return access.opened;
      } catch (error) {
        opening = undefined;
        throw error;
      }
    },
    [Symbol.dispose]: () => access.opened?.[Symbol.dispose](),
  };
  return access;
}
