import type { Log } from "@melange/core";
import { type ApiFunction, defineFunction, defineNamespace, type Namespace } from "../api/declare.ts";
import type { Mod } from "../api/mod.ts";
import { t } from "../api/types.ts";
import { RateLimit } from "../rate-limit.ts";

const recordsPerSecond = 200;
const maxCharacters = 16_384;

export function logNamespace(log: Log, now: () => number, onText: (id: string, text: string) => void): Namespace {
  const [modLog, sandboxLog] = [log.category("mod"), log.category("sandbox")];
  const limits = new WeakMap<Mod, RateLimit>();

  function admits(mod: Mod): boolean {
    const limit = limits.get(mod) ?? new RateLimit(recordsPerSecond, 1000);
    limits.set(mod, limit);
    if (limit.admits(now())) return true;
    if (limit.refused === 1) {
      const message = `${mod.id} logs more than ${recordsPerSecond} records a second; the rest are dropped.`;
      sandboxLog.warn(message, { mod: mod.id });
    }
    return false;
  }

  const at = (level: "debug" | "info" | "warn" | "error"): ApiFunction =>
    defineFunction({
      doc: `Logs the values, with tabs between them, at the level ${level}.`,
      params: [["values", t.rest(t.printed)]],
      run(mod, values) {
        if (!modLog.enabled(level) || !admits(mod)) return;
        let text = values[0] ?? "";
        for (let next = 1; next < values.length && text.length < maxCharacters; next++) text += `\t${values[next]}`;
        text = text.slice(0, maxCharacters);
        modLog[level](text, { mod: mod.id });
        onText(mod.id, text);
      },
    });

  return defineNamespace("log", "Writes to Melange's log.", {
    debug: at("debug"),
    info: at("info"),
    warn: at("warn"),
    error: at("error"),
  });
}
