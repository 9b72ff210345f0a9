import { readDetail, sharedForm } from "../portable/detail.ts";
import type { LocalMatch } from "../portable/exchange/local-match.ts";
import { tickRecord } from "../portable/tick-record.ts";
import type { Ticks, TrackedMatch } from "../ticks.ts";

/** Make it after the first tick, when the contributors are known. */
export function localMatchOf({ history }: TrackedMatch, { contributors }: Ticks): LocalMatch {
  const { list } = contributors;
  return {
    firstTick: history.firstTick,
    get lastTick(): number {
      return history.lastTick;
    },
    contributors: list,
    record(tick): Uint8Array | undefined {
      const offset = history.offsetOf(tick);
      return offset < 0 ? undefined : history.records.subarray(offset, offset + tickRecord.size);
    },
    values(tick): Uint8Array | undefined {
      const values = history.contributorValues(tick);
      return values?.length === list.length * 8 ? values : undefined;
    },
    detail(tick): object | undefined {
      const packed = history.detail(tick);
      return packed && sharedForm(readDetail(packed), contributors.changes(tick));
    },
  };
}
