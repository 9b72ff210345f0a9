import { type ReactNode, useEffect, useState } from "react";
import { useLink } from "../client/hooks.ts";
import { useStore } from "../ui/store.ts";
import { Toasts } from "../ui/toasts.tsx";
import { LinkBanner } from "./link-status.tsx";
import { focusOtherSide, layout, openBeside, openPanel } from "./navigation.ts";
import { Palette } from "./palette.tsx";
import { Panes } from "./panes.tsx";
import { type Brand, Sidebar } from "./sidebar.tsx";
import { type Tab, useTabs } from "./tabs.tsx";
import "./shell.css";

/** The sidebar, the panes and the keys, around any set of tabs. */
export function Shell({ tabs, brand, banner }: { tabs: readonly Tab[]; brand: Brand; banner: ReactNode }): ReactNode {
  const { ids } = useStore(layout);
  const { state } = useLink();
  const [paletteOpen, setPaletteOpen] = useState(false);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const command = (event.ctrlKey || event.metaKey) && !event.altKey;
      // AltGr, which some layouts need for their symbols, arrives as Ctrl and Alt.
      const numbered = event.altKey && !event.ctrlKey && tabs[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
      if (command && event.key.toLowerCase() === "k") setPaletteOpen((open) => !open);
      else if (numbered) (event.shiftKey ? openBeside : openPanel)(numbered.id);
      else if (event.key === "F6" && layout.get().ids.length > 1) focusOtherSide();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [tabs]);

  const titles = ids.flatMap((id) => tabs.find((tab) => tab.id === id)?.title ?? []).join(" and ");
  useEffect(() => {
    document.title = [state === "lost" && "Disconnected", titles, brand.name].filter(Boolean).join(" · ");
  }, [state, titles, brand.name]);

  return (
    <div className="shell">
      <Sidebar tabs={tabs} brand={brand} onPalette={() => setPaletteOpen(true)} />
      <main className="column">
        {banner}
        <Panes tabs={tabs} />
        <Toasts />
      </main>
      {paletteOpen && <Palette tabs={tabs} onClose={() => setPaletteOpen(false)} />}
    </div>
  );
}

export function App(): ReactNode {
  return <Shell tabs={useTabs()} brand={{ name: "Oasis", line: "for Melange" }} banner={<LinkBanner />} />;
}
