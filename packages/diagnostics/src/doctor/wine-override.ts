// Wine prefers its own dinput8.dll to the one beside the game unless it is told otherwise.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gameExe, linuxSteamFolders, namesIn, readVdf, steamAppId } from "@melange/engine/install";
import type { Finding } from "./report.ts";

function textOf(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}

const nativeFirst = (order: string | undefined): boolean => /^\s*n/i.test(order ?? "");

/** Reads the value of `WINEDLLOVERRIDES`, such as `dxgi,dinput8=n,b;d3d9=b`. The last mention counts. */
function inVariable(overrides: string, dll: string): boolean {
  const mentions = overrides.split(";").flatMap((entry) => {
    const [names = "", order = ""] = entry.split("=");
    return names.split(/[\s,]+/).some((name) => name.toLowerCase().replace(/^\*|\.dll$/g, "") === dll) ? order : [];
  });
  return nativeFirst(mentions.at(-1));
}

function inRegistry(prefix: string, dll: string): boolean {
  const keys = textOf(join(prefix, "user.reg")).toLowerCase().split(/^\[/m);
  const orders = [`appdefaults\\\\${gameExe.toLowerCase()}\\\\dlloverrides`, "dlloverrides"].map((key) => {
    const values = keys.find((text) => text.startsWith(`software\\\\wine\\\\${key}]`)) ?? "";
    return new RegExp(`^"\\*?${dll}"="(.*)"`, "m").exec(values)?.[1];
  });
  return nativeFirst(orders[0] ?? orders[1]);
}

/** The `LaunchOptions` of the game's own block in one of Steam's `localconfig.vdf`. */
function launchOptionsIn(file: string): string {
  return readVdf(file).find(({ keys }) => keys.at(-1) === "launchoptions" && keys.at(-2) === steamAppId)?.value ?? "";
}

function inLaunchOptions(gameFolder: string, dll: string): boolean {
  const roots = [join(gameFolder, "..", "..", ".."), ...linuxSteamFolders()];
  return roots.some((root) =>
    namesIn(join(root, "userdata")).some((account) => {
      const options = launchOptionsIn(join(root, "userdata", account, "config", "localconfig.vdf"));
      const [, double, single, bare] = /WINEDLLOVERRIDES=(?:"(.*?)"|'(.*?)'|(\S+))/.exec(options) ?? [];
      return inVariable(double ?? single ?? bare ?? "", dll);
    }),
  );
}

/** `reached` says that Melange ran at the last start, and so that something we cannot see sets the override. */
export function examineOverride(
  gameFolder: string,
  prefix: string | undefined,
  dll: string,
  reached: boolean,
): Finding {
  const finding = (level: Finding["level"], text: string): Finding => ({ subject: "Wine", level, text });
  const place =
    (prefix && inRegistry(prefix, dll) && "the prefix's registry") ||
    (inLaunchOptions(gameFolder, dll) && "Steam's launch options") ||
    (inVariable(process.env.WINEDLLOVERRIDES ?? "", dll) && "this shell's WINEDLLOVERRIDES");
  if (place) return finding("ok", `The DLL override for ${dll} is set in ${place}.`);
  if (reached) return finding("ok", `Whatever started the game last time set the DLL override for ${dll}.`);
  return finding(
    "problem",
    `The DLL override for ${dll} is missing, so Wine or Proton will not load Melange. In Steam, set the game's ` +
      `launch options to WINEDLLOVERRIDES="${dll}=n,b" %command%. Elsewhere, add ${dll} under Libraries in winecfg.`,
  );
}
