import { declareChannels, declareMethods, shape } from "@melange/core";
import { boolean, object, optional, picklist, string } from "valibot";
import type { StoreDetails, StoreItem, StorePlan, StoreProgress, StoreStatus } from "./shapes.ts";

export type * from "./shapes.ts";

const id = string();
const plugin = { params: object({ id }), words: ["id"] };
const version = optional(string());
const options = { enable: optional(boolean(), true), replaceManual: optional(boolean(), false) };
/** The job goes on after the answer. The `store` channel and `store.wait` tell how it ends. */
const job = { result: shape<{ started: boolean }>(), changes: true };

export const storeMethods = declareMethods({
  "store.status": { summary: "The Store's list, job and gate.", result: shape<StoreStatus>(), changes: false },
  "store.wait": {
    summary: "As store.status, once no job or fetch is running.",
    result: shape<StoreStatus>(),
    changes: false,
  },
  "store.refresh": { summary: "Fetches the list of plugins.", ...job, changes: false },
  "store.list": {
    summary: "The plugins of the list as last fetched: updates first, then by name.",
    params: object({
      query: optional(string()),
      category: optional(string()),
      filter: optional(picklist(["all", "installed", "updates"])),
      incompatible: optional(boolean()),
    }),
    words: ["query"],
    result: shape<StoreItem[]>(),
    changes: false,
  },
  "store.details": {
    summary: "All about one plugin. It also fetches its screenshots.",
    ...plugin,
    result: shape<StoreDetails>(),
    changes: false,
  },
  "store.plan": {
    summary: "What an install would bring, and what to ask the player first.",
    params: object({ id, version }),
    words: ["id", "version"],
    result: shape<StorePlan>(),
    changes: false,
  },
  "store.install": {
    summary: "Installs a plugin, with those that it needs.",
    params: object({ id, version, ...options }),
    words: ["id", "version"],
    ...job,
  },
  "store.installFile": {
    summary: "Installs a plugin from a zip on this computer.",
    params: object({ path: string(), ...options }),
    words: ["path"],
    ...job,
  },
  "store.update": { summary: "Updates a plugin.", ...plugin, ...job },
  "store.remove": {
    summary: "Removes a plugin.",
    params: object({ id, deleteData: optional(boolean(), false) }),
    words: ["id", "deleteData"],
    ...job,
  },
  "store.discard": { summary: "Drops a change that waits for the next launch.", ...plugin, ...job },
  "store.cancel": {
    summary: "Stops an install that has not changed anything yet.",
    result: shape<{ cancelled: boolean }>(),
    changes: true,
  },
  "store.openHomepage": {
    summary: "Opens a plugin's homepage in the browser.",
    ...plugin,
    result: shape<object>(),
    changes: true,
    minIntervalMs: 1000,
  },
});

export const storeChannels = declareChannels({
  store: { summary: "The Store's job, gate and revision.", payload: shape<StoreProgress>(), overflow: "latest" },
});
