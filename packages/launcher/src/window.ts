import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Desktop } from "./desktop.ts";
import type { Options } from "./options.ts";

export async function showWindow(
  url: string,
  show: Options["show"],
  desktop: Desktop,
  dataFolder: string,
): Promise<void> {
  if (show === "window" && (await desktop.openAppWindow(url, join(dataFolder, "browser")))) return;
  if (await desktop.open(url)) return;
  await desktop.tell(
    `Melange found no browser to show itself in. Copy this message with Ctrl+C, choose OK, and open this link in one:\n\n${url}`,
  );
}

export interface Patience {
  /** For a browser's first start on a slow disk. */
  readonly firstMs: number;
  /** For a page that reloads. */
  readonly betweenMs: number;
}

/** A browser tells nobody when its window closes, but the page's connection ends. */
export async function lastWindowClosed(
  countWindows: () => number,
  { firstMs, betweenMs }: Patience = { firstMs: 300_000, betweenMs: 2500 },
): Promise<void> {
  // Counted in steps, since the clock jumps when the computer has slept.
  const stepMs = betweenMs / 25;
  for (let left = firstMs; left > 0; left = countWindows() > 0 ? betweenMs : left - stepMs) await sleep(stepMs);
}
