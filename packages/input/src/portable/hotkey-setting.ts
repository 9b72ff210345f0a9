import type { Setting } from "@melange/core";
import { describeChord, parseChord } from "./chord.ts";

/** A setting for `Overlay.hotkey`, which can then never throw: text that names no keys gives the default, and a warning. */
export function hotkeySetting(fallback: string, doc: string): Setting<string> {
  return {
    default: fallback,
    doc,
    accepts: "keys such as Ctrl+Shift+F5, or none",
    form: { kind: "hotkey" },
    format: (keys) => keys,
    parse(text): string | undefined {
      if (/^\s*(none)?\s*$/i.test(text)) return "";
      try {
        return describeChord(parseChord(text));
      } catch {
        return undefined;
      }
    },
  };
}
