import type { ImportedMaps } from "@melange/runtime/api";
import { Mountain, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { oasis, useCall, useCanChange, useChannel } from "../../client/hooks.ts";
import { Button, SearchField, Segments, Select, Switch } from "../../ui/controls.tsx";
import { Empty, Pending } from "../../ui/display.tsx";
import { counted, holds } from "../../ui/format.ts";
import { toastError } from "../../ui/toasts.tsx";

type ImportedMap = ImportedMaps["maps"][number];

const showings = [
  ["all", "All"],
  ["shown", "Shown"],
  ["hidden", "Hidden"],
] as const;

function MapCard(props: {
  plugin: string;
  map: ImportedMap;
  isOff: boolean;
  hide(hidden: boolean): unknown;
}): ReactNode {
  const { plugin, map, isOff, hide } = props;
  const canChange = useCanChange();
  const kind = map.mode ? `${map.categoryLabel}: ${map.mode}` : map.categoryLabel;
  return (
    <li className="card" data-dimmed={map.hidden || isOff}>
      <div className="picture">
        {map.preview ? <img loading="lazy" alt="" src={`/import/previews/${plugin}/${map.stem}.png`} /> : <Mountain />}
      </div>
      <div className="line">
        <h3 className="grow clip" title={map.title}>
          {map.title}
        </h3>
        <Switch label={`Show ${map.title}`} value={!map.hidden} disabled={!canChange} onChange={(on) => hide(!on)} />
      </div>
      <p className="muted clip">{[map.author && `By ${map.author}`, map.groupLabel].filter(Boolean).join(" · ")}</p>
      <p className="muted">{isOff ? "Its pack is off" : map.hidden ? `Hidden · ${kind}` : kind}</p>
    </li>
  );
}

function Packs(
  props: Pick<ImportedMaps, "packs"> & { locked: boolean; set(id: string, on: boolean): unknown },
): ReactNode {
  return (
    <section className="card stack import-card">
      <h2>Packs</h2>
      <p className="muted">Online, everyone needs the same packs on. Hiding a map only tidies your own picker.</p>
      <ul className="import-packs">
        {props.packs.map(({ id, name, levels, enabled, reason }) => (
          <li key={id}>
            <div className="line">
              <Switch label={name} value={enabled} disabled={props.locked} onChange={(on) => props.set(id, on)} />
              {name} <span className="muted">{counted(levels, "map")}</span>
            </div>
            {reason && <p className="warning">{reason}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Maps({ plugin, locked }: { plugin: string; locked: boolean }): ReactNode {
  const loaded = useCall("import.maps", { plugin });
  useChannel("mods", undefined, loaded.reload);
  const canChange = useCanChange();
  const [wanted, setWanted] = useState({ query: "", group: "", category: "", showing: "all" });
  if (!loaded.value) return <Pending what="the maps" of={loaded} />;

  const { maps, packs } = loaded.value;
  const change = (part: Partial<typeof wanted>): void => setWanted({ ...wanted, ...part });
  const listed = maps.filter(
    (map) =>
      holds(wanted.query, map.title, map.author, map.file, map.theme, map.mode) &&
      ["", map.group].includes(wanted.group) &&
      ["", map.category].includes(wanted.category) &&
      ["all", map.hidden ? "hidden" : "shown"].includes(wanted.showing),
  );
  const hide = (some: readonly ImportedMap[], hidden: boolean): unknown =>
    oasis
      .call("import.setHidden", { plugin, files: some.map(({ file }) => file), hidden })
      .then(loaded.reload, toastError);
  const setPack = (id: string, enabled: boolean): unknown =>
    oasis.call("import.setPacks", { plugin, packs: [{ id, enabled }] }).then(loaded.reload, toastError);
  const picker = (key: "group" | "category", label: string): ReactNode => (
    <Select
      label={label}
      value={wanted[key]}
      options={[["", `Any ${key}`], ...new Map(maps.map((map) => [map[key], map[`${key}Label`]]))]}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const bulk = (label: string, hidden: boolean): ReactNode => (
    <Button disabled={!canChange || listed.every((map) => map.hidden === hidden)} onClick={() => hide(listed, hidden)}>
      {label}
    </Button>
  );

  return (
    <>
      <Packs packs={packs} locked={locked} set={setPack} />
      <div className="line wrap">
        <SearchField label="Search the maps" value={wanted.query} onChange={(query) => change({ query })} />
        {picker("group", "Group")}
        {picker("category", "Category")}
        <Segments label="List" value={wanted.showing} options={showings} onChange={(showing) => change({ showing })} />
      </div>
      <div className="line wrap">
        <span className="grow muted" role="status">
          {counted(listed.length, "map")}, {listed.filter(({ hidden }) => hidden).length} hidden
        </span>
        {bulk("Show these", false)}
        {bulk("Hide these", true)}
      </div>
      {listed.length === 0 && <Empty icon={SearchX} title="No map matches" />}
      <ul className="import-maps" aria-label="Maps">
        {listed.map((map) => (
          <MapCard
            key={map.stem}
            {...{ plugin, map }}
            isOff={!packs.some(({ id, enabled }) => id === map.pack && enabled)}
            hide={(hidden) => hide([map], hidden)}
          />
        ))}
      </ul>
    </>
  );
}
