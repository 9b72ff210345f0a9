import { createRequire } from "node:module";
import type { LuaVm } from "./vm.ts";

type Strftime = typeof import("strftime");

// Indices into C's `struct tm`.
const [SECOND, MINUTE, HOUR, DAY, MONTH, YEAR, WEEKDAY, YEAR_DAY, SUMMER_TIME, OFFSET] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const dayMilliseconds = 86_400_000;
/** Where the library's default differs from C's. */
const cFormats: Record<string, string> = { "%c": "%a %b %e %H:%M:%S %Y", "%x": "%m/%d/%y", "%X": "%H:%M:%S" };

function isSummerTime(date: Date): boolean {
  const offsetIn = (month: number): number => new Date(date.getFullYear(), month).getTimezoneOffset();
  return date.getTimezoneOffset() < Math.max(offsetIn(0), offsetIn(6));
}

/** The parts of the C library behind `os.date` and `os.time`, which Emscripten leaves to JavaScript. */
export function timeImports(vm: LuaVm): Record<string, unknown> {
  const fieldsAt = (tm: number): Int32Array => vm.i32.subarray(tm >> 2, (tm >> 2) + OFFSET + 1);

  function fill(tm: number, date: Date, local: boolean): void {
    const offset = local ? -60 * date.getTimezoneOffset() : 0;
    const wall = new Date(date.getTime() + offset * 1000);
    const fields = fieldsAt(tm);
    fields[SECOND] = wall.getUTCSeconds();
    fields[MINUTE] = wall.getUTCMinutes();
    fields[HOUR] = wall.getUTCHours();
    fields[DAY] = wall.getUTCDate();
    fields[MONTH] = wall.getUTCMonth();
    fields[YEAR] = wall.getUTCFullYear() - 1900;
    fields[WEEKDAY] = wall.getUTCDay();
    fields[YEAR_DAY] = (wall.getTime() - Date.UTC(wall.getUTCFullYear(), 0)) / dayMilliseconds;
    fields[SUMMER_TIME] = Number(local && isSummerTime(date));
    fields[OFFSET] = offset;
  }

  function partsAt(tm: number): [number, number, number, number, number, number] {
    const field = (index: number): number => fieldsAt(tm)[index] as number;
    return [field(YEAR) + 1900, field(MONTH), field(DAY), field(HOUR), field(MINUTE), field(SECOND)];
  }

  return {
    emscripten_date_now: Date.now,
    _tzset_js: () => {},
    _gmtime_js: (seconds: bigint, tm: number) => fill(tm, new Date(Number(seconds) * 1000), false),
    _localtime_js: (seconds: bigint, tm: number) => fill(tm, new Date(Number(seconds) * 1000), true),
    _mktime_js(tm: number): bigint {
      const date = new Date(...partsAt(tm));
      if (Number.isNaN(date.getTime())) return -1n;
      fill(tm, date, true);
      return BigInt(date.getTime() / 1000);
    },
    strftime(target: number, capacity: number, format: number, tm: number): number {
      const strftime: Strftime = createRequire(import.meta.url)("strftime");
      const offset = fieldsAt(tm)[OFFSET] as number;
      const date = new Date(Date.UTC(...partsAt(tm)) - offset * 1000);
      // Lua passes one conversion at a time. C's modifiers `E` and `O` change nothing in its default locale.
      const conversion = `%${vm.bytes.toString("latin1", format, vm.bytes.indexOf(0, format)).at(-1)}`;
      // The library is a day short at midnight.
      if (conversion === "%j")
        return vm.bytes.write(String((fieldsAt(tm)[YEAR_DAY] as number) + 1).padStart(3, "0"), target);
      const inZone = offset === -60 * date.getTimezoneOffset() ? strftime : strftime.utc();
      return vm.bytes.write(inZone(cFormats[conversion] ?? conversion, date), target, capacity);
    },
  };
}
