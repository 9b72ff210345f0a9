import type { Standalone } from "@melange/cli/standalone";
import { type Command, CommandError, describeError, implement, type Logger, setting } from "@melange/core";
import type { Store } from "@melange/store/portable";
import { launcherMethods, type Suggestion, type SuggestionOutcome } from "@melange/web/launcher-methods";

type Suggested = NonNullable<Store["recommended"]>[number];

/** For a list that suggests nothing itself. */
const builtIn: readonly Suggested[] = [
  { id: "sunstone", why: "Better light, water and shadows. It changes only what you see.", settings: {} },
];

function suggestionsOf(store: Store): Suggestion[] {
  const items = store.list({ incompatible: true });
  return (store.recommended ?? builtIn).flatMap(({ id, why }) => {
    const item = items.find((each) => each.id === id);
    if (!item) return [];
    const { name, description, size, compatible } = item;
    const installed = item.installed !== null;
    // Whatever needs the player's consent is left to the Store's page, which asks for it.
    const { planError, cautions } = compatible && !installed ? store.plan(id) : { planError: "", cautions: [] };
    const caution = cautions[0] && `${cautions[0]} You can get it from the Store.`;
    const reason = compatible ? planError || caution : item.reason;
    return { id, name, description, why, size, installed, compatible: compatible && !reason, reason };
  });
}

export function suggestionMethods(oasis: Standalone, log: Logger): Command[] {
  async function applySettings({ id, settings }: Suggested): Promise<void> {
    for (const [key, given] of Object.entries(settings)) {
      const value = String(typeof given === "boolean" ? Number(given) : given);
      try {
        // What the player chose for an earlier install stays.
        if (oasis.ini.peek(`Mod.${id}`, key, setting.text("", "")) !== "") continue;
        await oasis.commands.findMethod("ini.set")?.call({ section: `Mod.${id}`, key, value });
      } catch (error) {
        log.warn(`The suggested setting ${key} of ${id} is not used: ${describeError(error)}`);
      }
    }
  }

  async function install(store: Store, id: string): Promise<SuggestionOutcome> {
    const suggestion = suggestionsOf(store).find((each) => each.id === id);
    if (!suggestion) return { id, ok: false, message: `${id} is not among the suggestions.` };
    if (suggestion.installed) return { id, ok: true, message: `${suggestion.name} is already installed.` };
    if (!suggestion.compatible) return { id, ok: false, message: suggestion.reason ?? "" };
    try {
      const { phase, message } = await store.install(id);
      const suggested = store.recommended?.find((each) => each.id === id);
      if (phase === "done" && suggested) await applySettings(suggested);
      return { id, ok: phase === "done", message };
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      return { id, ok: false, message: error.message };
    }
  }

  return implement(launcherMethods, {
    async "recommended.get"() {
      const store = await oasis.store();
      await store.refresh();
      if (!store.status.haveIndex) throw new CommandError(store.status.error);
      return { source: store.recommended ? "index" : "builtin", items: suggestionsOf(store) };
    },
    async "recommended.apply"({ items }) {
      const store = await oasis.store();
      const outcomes: SuggestionOutcome[] = [];
      for (const { id } of items) outcomes.push(await install(store, id));
      return { outcomes };
    },
  });
}
