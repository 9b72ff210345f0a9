import { Columns2, Search } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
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

export function Sidebar({ tabs, onPalette }: { tabs: readonly Tab[]; onPalette(): void }): ReactNode {
  const list = (fromMod: boolean): ReactNode => (
    <ul>{tabs.map((tab) => Boolean(tab.fromMod) === fromMod && <TabLink key={tab.id} tab={tab} />)}</ul>
  );
  return (
    <header className="sidebar">
      <div className="brand line">
        <img src={logo} alt="" width={32} height={32} />
        <span className="label">
          <strong>Oasis</strong>
          <small className="muted">for Melange</small>
        </span>
      </div>
      <button type="button" className="button open-palette" title="Go to…" onClick={onPalette}>
        <Search />
        <span className="label">Go to…</span>
        <kbd className="label push">Ctrl K</kbd>
      </button>
      <nav aria-label="Panels">
        {list(false)}
        {tabs.some((tab) => tab.fromMod) && <h2>From mods</h2>}
        {list(true)}
      </nav>
      <LinkState />
      <Segments label="Theme" options={themes} value={useStore(theme)} onChange={theme.set} />
    </header>
  );
}
