// The Store's half of the compatibility sweep. Thumper sets aside what cannot load; nothing is downgraded or removed.
import { CommandError } from "@melange/core";
import { SweepNotices } from "@melange/thumper";
import { findAside, readModFolder } from "@melange/thumper/mod-files";
import type { StoreJob } from "./api/shapes.ts";
import { isManaged, isNewer, offerOf, type Situation } from "./list/situation.ts";
import type { StoreOptions } from "./options.ts";
import type { Store } from "./store.ts";

export async function reconcile(store: Store, options: StoreOptions, now: () => Situation): Promise<StoreJob[]> {
  const { places, thumper, log, gate } = options;
  const stranded = [...now().records].flatMap(([id, { version }]) => {
    const mod = now().mods.get(id);
    const aside = mod ? undefined : findAside(places.mods, id);
    const found = aside ? readModFolder(aside, id) : mod?.state === "incompatible" ? mod : undefined;
    return found?.problem && isManaged(now(), id) ? { id, version } : [];
  });
  if (stranded.length === 0 || gate()) return [];
  await store.refresh();
  const jobs: StoreJob[] = [];
  for (const { id, version } of stranded) {
    const plugin = now().plugins.get(id);
    const offer = plugin && offerOf(now(), plugin);
    // What needs the player's agreement waits for the player.
    if (!offer || !isNewer(offer.version, version) || store.plan(id).cautions.length > 0) continue;
    try {
      await store.idle();
      jobs.push(await store.install(id, { enable: thumper.switchOf(id) ?? true }));
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      log.info(error.message);
      continue;
    }
    if (jobs.at(-1)?.phase !== "done") continue;
    const facts = { id, name: plugin.name, version: String(version), folder: "", detail: offer.version };
    new SweepNotices(places.mods, log).add([{ ...facts, action: "updated", reason: `${version} cannot load here` }]);
    thumper.rescan();
  }
  return jobs;
}
