import type { Detail } from "@melange/erg/model";
import { type ReactNode, useMemo, useState } from "react";
import { SearchField } from "../../../ui/controls.tsx";
import { Badge } from "../../../ui/display.tsx";
import { holds } from "../../../ui/format.ts";
import { useStore } from "../../../ui/store.ts";
import { VirtualList } from "../../../ui/virtual-list.tsx";
import { type Kind, kindOf } from "../edit/things.ts";
import { looks } from "../looks.ts";
import type { Workbench } from "../workbench.ts";

const order = Object.keys(looks);
const byName = new Intl.Collator("en", { numeric: true });

export function KindIcon({ kind }: { kind: Kind }): ReactNode {
  const { icon: Icon, colour } = looks[kind];
  return <Icon color={colour} />;
}

export function Outliner({ bench }: { bench: Workbench }): ReactNode {
  const { scene } = useStore(bench.map.shape);
  const { selected } = useStore(bench.tools);
  const [query, setQuery] = useState("");
  const rows = useMemo(
    () =>
      scene.details
        .map((detail): { detail: Detail; kind: Kind } => ({ detail, kind: kindOf(scene, detail) }))
        .filter(({ detail, kind }) => holds(query, detail.name, detail.resource, looks[kind].title))
        .sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind) || byName.compare(a.detail.name, b.detail.name)),
    [scene, query],
  );
  return (
    <div className="outliner column">
      <div className="line">
        <SearchField label={`Search ${scene.details.length} details`} value={query} onChange={setQuery} />
      </div>
      {rows.length === 0 && <p className="muted">Nothing matches.</p>}
      <VirtualList
        label="Outliner"
        items={rows}
        reveal={selected}
        keyOf={({ detail }) => detail.id}
        isSelected={({ detail }) => detail.id === selected}
        onSelect={({ detail }) => (detail.id === selected ? bench.focus() : bench.set({ selected: detail.id }))}
      >
        {({ detail, kind }) => (
          <>
            <KindIcon kind={kind} />
            <span className="grow clip">{detail.name || detail.resource}</span>
            {detail.src === null && <Badge tone="good">new</Badge>}
          </>
        )}
      </VirtualList>
    </div>
  );
}
