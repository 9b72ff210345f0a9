import { ArrowLeftRight, Gamepad2, SearchX, Unplug, X } from "lucide-react";
import { Activity, type KeyboardEvent, type PointerEvent, type ReactNode, Suspense, useState } from "react";
import { useLink } from "../client/hooks.ts";
import { IconButton } from "../ui/controls.tsx";
import { Empty, Loading } from "../ui/display.tsx";
import { useStore } from "../ui/store.ts";
import { FaultBoundary } from "./fault-boundary.tsx";
import { closePanel, layout, paneId, swapSides } from "./navigation.ts";
import type { Tab } from "./tabs.tsx";

function Content({ tab }: { tab: Tab | undefined }): ReactNode {
  const { welcome, state } = useLink();
  // A panel's code comes from the server, and a browser does not ask twice for a module that it failed to get.
  const [reached, setReached] = useState(false);
  if (state === "open" && !reached) setReached(true);
  if (!welcome || !reached)
    return state === "connecting" ? <Loading what="Oasis" /> : <Empty icon={Unplug} title="Not connected" />;
  if (!tab) {
    return (
      <Empty icon={SearchX} title="There is no such panel">
        If it belongs to a mod, it appears here once that mod is running.
      </Empty>
    );
  }
  if (tab.needsGame && welcome.server !== "game") {
    return (
      <Empty icon={Gamepad2} title="This needs the game">
        Start the game and press Ctrl+Shift+O in it.
      </Empty>
    );
  }
  return (
    <FaultBoundary name={tab.title}>
      <Suspense fallback={<Loading what={tab.title} />}>{tab.content}</Suspense>
    </FaultBoundary>
  );
}

function Pane({ id, tab, share }: { id: string; tab: Tab | undefined; share: number }): ReactNode {
  const { ids, active } = useStore(layout);
  const side = ids.indexOf(id);
  const split = ids.length > 1;
  const title = tab?.title ?? id;
  return (
    <section
      id={paneId(id)}
      className={split && side === active ? "pane column active" : "pane column"}
      style={{ order: 2 * side, flexGrow: side === 0 ? share : 100 - share }}
      aria-label={title}
      tabIndex={-1}
      onFocus={() => side !== active && layout.set({ ids, active: side })}
    >
      <header className="line">
        <h1 className="clip">{title}</h1>
        <span className="grow clip muted">{tab?.summary}</span>
        {split && <IconButton icon={ArrowLeftRight} label="Swap sides" onClick={swapSides} />}
        {split && <IconButton icon={X} label={`Close ${title}`} onClick={() => closePanel(id)} />}
      </header>
      <Content tab={tab} />
    </section>
  );
}

function Divider({ share, onChange }: { share: number; onChange(share: number): void }): ReactNode {
  const set = (percent: number): void => onChange(Math.max(25, Math.min(75, percent)));
  function onPointerMove({ currentTarget, pointerId, clientX }: PointerEvent): void {
    const panes = currentTarget.hasPointerCapture(pointerId) && currentTarget.parentElement?.getBoundingClientRect();
    if (panes) set((100 * (clientX - panes.left)) / panes.width);
  }
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === "ArrowLeft" || key === "ArrowRight") set(share + (key === "ArrowLeft" ? -5 : 5));
  }
  return (
    <hr
      className="divider"
      tabIndex={0}
      aria-label="Width of the left panel"
      aria-orientation="vertical"
      aria-valuenow={Math.round(share)}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    />
  );
}

/** A panel that has been opened keeps its state while hidden, but its effects end, so it costs the game nothing. */
export function Panes({ tabs }: { tabs: readonly Tab[] }): ReactNode {
  const { ids } = useStore(layout);
  const [share, setShare] = useState(50);
  const [visited, setVisited] = useState(ids);
  if (ids.some((id) => !visited.includes(id))) setVisited([...new Set([...visited, ...ids])]);
  return (
    <div className="panes">
      {visited.map((id) => (
        <Activity key={id} mode={ids.includes(id) ? "visible" : "hidden"}>
          <Pane id={id} tab={tabs.find((tab) => tab.id === id)} share={share} />
        </Activity>
      ))}
      {ids.length > 1 && <Divider share={share} onChange={setShare} />}
    </div>
  );
}
