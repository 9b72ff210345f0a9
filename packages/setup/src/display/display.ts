import { readFileSync, rmSync } from "node:fs";
import { CommandError, setting, writeFileAtomic } from "@melange/core";
import { statOf } from "@melange/engine/install";
import { at, has } from "../files.ts";
import { runsFrom } from "../find/check.ts";
import { closeTheGame } from "../gate.ts";
import { hasMelange, openIni, writeIni } from "../ini.ts";
import type { DisplayState, Size } from "../methods.ts";
import type { Shell } from "../shell.ts";
import { readSwitches, withoutExclusive, withSize, withWindowed } from "./local-cfg.ts";

type Monitor = ReturnType<Shell["monitor"]>;

const localCfg = "local.cfg";
const maxBytes = 2 ** 20;
const commonHeights = [720, 768, 900, 1080, 1440, 1800, 2160];

function readCfg(game: string, name: string): { text: string; refused?: string } {
  const size = statOf(at(game, name))?.size;
  if (size === undefined) return { text: "" };
  if (size > maxBytes) return { text: "", refused: `${name} is over 1 MB, so it is not the game's list of switches.` };
  const text = readFileSync(at(game, name), "latin1");
  if (!text.includes("\0")) return { text };
  return { text: "", refused: `${name} is UTF-16 or damaged. Save it again as ANSI or UTF-8, or delete it.` };
}

function sizesFor(monitor: Monitor): Size[] {
  const { w: widest, h: tallest } = monitor?.size ?? { w: 16_384, h: 16_384 };
  const sizes = [...(monitor?.modes ?? []), ...commonHeights.map((h) => ({ w: Math.ceil((h * 16) / 9), h }))];
  const fitting = sizes.filter(({ w, h }) => w >= 640 && h >= 480 && w <= widest && h <= tallest);
  return [...new Map(fitting.map(({ w, h }) => [`${w}x${h}`, { w, h }])).values()].sort(
    (a, b) => b.w - a.w || b.h - a.h,
  );
}

export function readDisplay(game: string, monitor: Monitor): DisplayState {
  const cfg = readCfg(game, localCfg);
  const local = readSwitches(cfg.text);
  const { w, h, exclusive = false } = { ...readSwitches(readCfg(game, "Default.cfg").text), ...local };
  const [ini, running] = [openIni(game), runsFrom(game)];
  const refused = running ? closeTheGame : cfg.refused;
  return {
    monitor: monitor?.size ?? null,
    modes: sizesFor(monitor),
    windowed: w && h ? { w, h } : null,
    source: w && h ? (local.w || local.h ? "local" : "default") : "none",
    localCfg: has(game, localCfg),
    exclusive,
    fullscreen: ini.peek("Display", "Fullscreen", setting.bool(false, "")),
    enabled: ini.peek("Display", "Enabled", setting.bool(true, "")),
    hotkey: ini.peek("Display", "Hotkey", setting.text("Alt+RETURN", "")),
    melangeIni: hasMelange(game),
    running,
    ...(refused && { refused }),
  };
}

export interface DisplayChange {
  readonly fullscreen?: boolean | undefined;
  readonly width?: number | undefined;
  readonly height?: number | undefined;
}

/** Says whether the stock launcher's fullscreen, which conflicts with ours, had to go. */
export function writeDisplay(game: string, { fullscreen, width: w, height: h }: DisplayChange): boolean {
  if (!w !== !h) throw new CommandError("Give both the width and the height.", "badParams");
  const [before, file] = [readDisplay(game, undefined), at(game, localCfg)];
  if (before.refused) throw new CommandError(before.refused);
  const { text } = readCfg(game, localCfg);
  let edited = w && h ? withSize(text, { w, h }) : text;
  if (fullscreen) edited = withoutExclusive(edited);
  const inherited = readSwitches(readCfg(game, "Default.cfg").text).exclusive;
  if (fullscreen && inherited && readSwitches(edited).exclusive === undefined) edited = withWindowed(edited);

  if (edited !== text) writeFileAtomic(file, Buffer.from(edited, "latin1"));
  try {
    if (fullscreen && !before.enabled) writeIni(game, "Display", "Enabled", true);
    if (fullscreen !== undefined && fullscreen !== before.fullscreen)
      writeIni(game, "Display", "Fullscreen", fullscreen);
  } catch (error) {
    if (!before.localCfg) rmSync(file, { force: true });
    else if (edited !== text) writeFileAtomic(file, Buffer.from(text, "latin1"));
    throw error;
  }
  return Boolean(fullscreen && before.exclusive);
}
