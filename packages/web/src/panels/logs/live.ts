import { oasis } from "../../client/hooks.ts";
import { firstSight } from "../../client/log-events.ts";
import { Store } from "../../ui/store.ts";
import { type LogRecord, maxRecords, recordOf } from "./records.ts";

/** The running game's records. They keep coming from the panel's first opening on, so that a hidden panel misses none. */
export const live: Store<readonly LogRecord[]> = new Store<readonly LogRecord[]>([]);

const isNew = firstSight();
const add = (records: LogRecord[]): void => live.set(live.get().concat(records).slice(-maxRecords));

oasis.subscribe("log", {
  onValues: (events) => add(events.filter(isNew).map(({ j }) => recordOf(JSON.stringify(j)))),
  onDrop(count): void {
    const msg = `${count} records came too fast to be shown here. This run's file has them.`;
    add([recordOf(JSON.stringify({ lvl: "warn", cat: "oasis", msg }))]);
  },
});
