import { dirname } from "node:path";
import { defineSettings, Settings, setting } from "@melange/core";
import { stockFrameMilliseconds } from "@melange/engine/bindings";
import { type FoundFile, findPlugins, type Install, locate, statOf } from "@melange/engine/install";
import type { Finding } from "./report.ts";

const wumPatchSettings = defineSettings("Main", "", { FrameInterval: setting.int(stockFrameMilliseconds, "") });

/** Early releases called it patch.asi. */
const isPatch = ({ name }: FoundFile): boolean => /(^|\\)(WUM\.)?patch\.asi$/i.test(name);
const isPatchLoader = ({ name }: FoundFile): boolean => /(^|\\)WUM\.Loader\.asi$/i.test(name);
const list = (files: readonly FoundFile[]): string => files.map(({ name }) => name).join(", ");

function examineWumPatch(parts: readonly FoundFile[]): Finding {
  if (parts.length === 0) return { subject: "WUMPatch", level: "ok", text: "Not installed." };
  const sentences = [`Installed (${list(parts)}). It changes the game in memory, which only the verb doctor sees.`];
  const patch = parts.find(isPatch);
  if (patch) {
    const iniName = `${patch.name.replace(/^.*\\|\.asi$/gi, "")}.ini`;
    const ini = new Settings(locate(dirname(patch.path), iniName), { readOnly: true });
    const { FrameInterval } = ini.read(wumPatchSettings);
    if (FrameInterval !== stockFrameMilliseconds) {
      sentences.push(
        `Its FrameInterval=${FrameInterval} takes the site of Melange's FrameInterval and SmoothSixty; ` +
          `to use those, set it to ${stockFrameMilliseconds} in ${iniName}.`,
      );
    }
  }
  if (parts.some(isPatchLoader)) sentences.push("WUM.Loader loads Data2, so your game files may differ from others'.");
  return { subject: "WUMPatch", level: "note", text: sentences.join(" ") };
}

/** `redact` is for names that the player chose. */
export function examinePlugins({ gameFolder }: Install, redact: (text: string) => string): Finding[] {
  const plugins = findPlugins(gameFolder).filter(({ name }) => !/(^|\\)melange\.asi$/i.test(name));
  const wumPatch = plugins.filter((plugin) => isPatch(plugin) || isPatchLoader(plugin));
  const others = plugins.filter((plugin) => !wumPatch.includes(plugin));
  const findings = [examineWumPatch(wumPatch)];
  if (others.length > 0) findings.push({ subject: "Plugins", level: "note", text: `Also: ${redact(list(others))}.` });
  if (statOf(locate(gameFolder, "CrashDumps"))?.isDirectory()) {
    const text = "A CrashDumps folder makes Ultimate ASI Loader take over crash handling. Remove it to stop that.";
    findings.push({ subject: "Crashes", level: "note", text });
  }
  return findings;
}
