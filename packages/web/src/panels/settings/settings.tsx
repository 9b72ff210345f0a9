import type { IniKey, IniSection } from "@melange/runtime/api";
import { Puzzle, SearchX } from "lucide-react";
import { type ReactNode, useDeferredValue, useEffect, useState } from "react";
import { useCall, useChannel } from "../../client/hooks.ts";
import { SearchField, Segments } from "../../ui/controls.tsx";
import { Empty, Pending, Scroll } from "../../ui/display.tsx";
import { holds } from "../../ui/format.ts";
import { VirtualList } from "../../ui/virtual-list.tsx";
import { Setting } from "./setting.tsx";
import "./settings.css";

const titleOf = ({ name, mod }: IniSection): string => mod?.name ?? name;
const isChanged = ({ def, value }: IniKey): boolean => def !== null && value !== def;

export default function Settings(): ReactNode {
  const ini = useCall("ini.get");
  const [text, setText] = useState("");
  const [view, setView] = useState("all");
  const [picked, pick] = useState<string>();
  const query = useDeferredValue(text.trim());
  useChannel("mods", undefined, ini.reload);
  // The overlay or an editor may have changed the file meanwhile.
  useEffect(() => {
    addEventListener("focus", ini.reload);
    return () => removeEventListener("focus", ini.reload);
  });
  if (!ini.value) return <Pending what="the settings" of={ini} />;

  const { sections, keys, path } = ini.value;
  const bySection = Map.groupBy(keys, ({ section }) => section.toLowerCase());
  const groups = sections
    .map((section) => ({
      section,
      keys: (bySection.get(section.name.toLowerCase()) ?? []).filter(
        (key) => (view !== "changed" || isChanged(key)) && holds(query, key.key, key.label, key.doc, titleOf(section)),
      ),
    }))
    .filter((group) => group.keys.length > 0)
    .sort(
      (a, b) => Number(!a.section.mod) - Number(!b.section.mod) || titleOf(a.section).localeCompare(titleOf(b.section)),
    );
  const narrowed = query !== "" || view === "changed";
  const chosen = groups.find(({ section }) => section.name === picked) ?? (narrowed ? undefined : groups[0]);
  const narrow =
    <Value,>(set: (value: Value) => void) =>
    (value: Value) => {
      set(value);
      pick(undefined);
    };

  const forms = (
    <div className="settings">
      <VirtualList
        label="Sections"
        rowHeight={32}
        items={groups}
        keyOf={({ section }) => section.name}
        isSelected={(group) => group === chosen}
        onSelect={({ section }) => pick(section.name)}
      >
        {({ section }) => (
          <>
            <span className="grow clip" title={titleOf(section)}>
              {titleOf(section)}
            </span>
            {section.mod && <Puzzle className="muted" />}
          </>
        )}
      </VirtualList>
      <Scroll key={chosen?.section.name} label="Forms" className="page">
        {(chosen ? [chosen] : groups).map(({ section, keys }) => (
          <section key={section.name} className="card" aria-label={titleOf(section)}>
            <h2>{titleOf(section)}</h2>
            <p className="muted">{section.doc}</p>
            <ul>
              {keys.map((key) => (
                <Setting key={key.key} setting={key} onSaved={ini.reload} />
              ))}
            </ul>
          </section>
        ))}
      </Scroll>
    </div>
  );
  return (
    <>
      <div className="toolbar">
        {view !== "file" && <SearchField label="Search the settings" value={text} onChange={narrow(setText)} />}
        <span className="push" />
        <Segments
          label="View"
          value={view}
          onChange={narrow(setView)}
          options={[
            ["all", "All"],
            ["changed", "Changed"],
            ["file", "The file"],
          ]}
        />
      </div>
      {view === "file" ? (
        <Scroll label="Melange.ini" className="page wide">
          <pre>{ini.value.text}</pre>
        </Scroll>
      ) : groups.length > 0 ? (
        forms
      ) : (
        <Empty icon={SearchX} title={query ? "No setting matches" : "Every setting is at its default"} />
      )}
      <div className="statusbar">
        <span className="clip">{path}</span>
      </div>
    </>
  );
}
