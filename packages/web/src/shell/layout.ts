/** The ids of the one or two panels on show, and the side that the next one opens on. */
export interface Layout {
  readonly ids: readonly string[];
  readonly active: number;
}

/** `#/logs` is one panel, and `#/logs,console` two side by side. */
export function idsOf(hash: string): string[] {
  const ids = [...new Set(hash.replace(/^#\/?/, "").split(",").filter(Boolean))].slice(0, 2);
  return ids.length > 0 ? ids : ["logs"];
}

export const hashOf = (ids: readonly string[]): string => `#/${ids.join(",")}`;

export function opened({ ids, active }: Layout, id: string): Layout {
  return ids.includes(id) ? { ids, active: ids.indexOf(id) } : { ids: ids.with(active, id), active };
}

export function openedBeside(layout: Layout, id: string): Layout {
  if (layout.ids.includes(id)) return opened(layout, id);
  return layout.ids.length === 1
    ? { ids: [...layout.ids, id], active: 1 }
    : opened({ ...layout, active: 1 - layout.active }, id);
}

export function closed(layout: Layout, id: string): Layout {
  const ids = layout.ids.filter((other) => other !== id);
  return ids.length === 1 ? { ids, active: 0 } : layout;
}
