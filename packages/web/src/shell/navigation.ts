import { isLauncher, oasis } from "../client/hooks.ts";
import { Store } from "../ui/store.ts";
import { closed, hashOf, idsOf, type Layout, opened, openedBeside } from "./layout.ts";

export const layout: Store<Layout> = new Store<Layout>({ ids: idsOf(location.hash), active: 0 });

addEventListener("hashchange", () => layout.set({ ids: idsOf(location.hash), active: 0 }));

export const paneId = (id: string): string => `pane-${id}`;

function show(next: Layout): void {
  // The launcher closes its own window, which a browser allows only while the window has no history.
  const record = isLauncher(oasis.link.get()) ? "replaceState" : "pushState";
  if (hashOf(next.ids) !== location.hash) history[record](null, "", hashOf(next.ids));
  layout.set(next);
  requestAnimationFrame(() => {
    const pane = document.getElementById(paneId(next.ids[next.active] as string));
    if (!pane?.contains(document.activeElement)) (pane?.querySelector<HTMLElement>("[data-first]") ?? pane)?.focus();
  });
}

export const openPanel = (id: string): void => show(opened(layout.get(), id));
export const openBeside = (id: string): void => show(openedBeside(layout.get(), id));
export const closePanel = (id: string): void => show(closed(layout.get(), id));

export function swapSides(): void {
  const { ids, active } = layout.get();
  show({ ids: ids.toReversed(), active: ids.length - 1 - active });
}

export function focusOtherSide(): void {
  const { ids, active } = layout.get();
  show({ ids, active: (active + 1) % ids.length });
}
