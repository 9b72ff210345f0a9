import { Columns2, Search } from "lucide-react";
import { Fragment, type MouseEvent, type ReactNode } from "react";
import { IconButton, Segments } from "../ui/controls.tsx";
import { useStore } from "../ui/store.ts";
import { hashOf } from "./layout.ts";
import { LinkState } from "./link-status.tsx";
import logo from "./logo.svg";
import { layout, openBeside, openPanel } from "./navigation.ts";
import type { Tab } from "./tabs.tsx";
import { theme, themes } from "./theme.ts";

function TabLink({ tab: { id, title, icon: Icon } }: { tab: Tab }): ReactNode {
  const shown = useStore(layout).ids.includes(id);
  function onClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    (event.shiftKey ? openBeside : openPanel)(id);
  }
  return (
    <li className="tab">
      <a
        className="line grow"
        href={hashOf([id])}
        title={title}
        aria-current={shown ? "page" : undefined}
        onClick={onClick}
      >
        <Icon />
        <span className="label clip">{title}</span>
      </a>
      {!shown && (
        <IconButton icon={Columns2} label={`Open ${title} to the side`} tabIndex={-1} onClick={() => openBeside(id)} />
      )}
    </li>
  );
}

export interface Brand {
  readonly name: string;
  readonly line: string;
  /** In place of the state of the connection. */
  readonly status?: ReactNode;
}

export function Sidebar({
  tabs,
  brand,
  onPalette,
}: {
  tabs: readonly Tab[];
  brand: Brand;
  onPalette(): void;
}): ReactNode {
  return (
    <header className="sidebar">
      <div className="brand line">
        <img src={logo} alt="" width={32} height={32} />
        <span className="label">
          <strong>{brand.name}</strong>
          <small className="muted">{brand.line}</small>
        </span>
      </div>
      <button type="button" className="button open-palette" title="Go to…" onClick={onPalette}>
        <Search />
        <span className="label">Go to…</span>
        <kbd className="label push">Ctrl K</kbd>
      </button>
      <nav aria-label="Panels">
        {[...Map.groupBy(tabs, ({ group }) => group ?? "")].map(([heading, members]) => (
          <Fragment key={heading}>
            {heading && <h2>{heading}</h2>}
            <ul>
              {members.map((tab) => (
                <TabLink key={tab.id} tab={tab} />
              ))}
            </ul>
          </Fragment>
        ))}
      </nav>
      {brand.status ?? <LinkState />}
      <Segments label="Theme" options={themes} value={useStore(theme)} onChange={theme.set} />
    </header>
  );
}
