// The app as Melange.exe shows it. It is one chunk, because an uninstall can take the app's files away.
import { Download, FileCog, House, LifeBuoy, Package, Power, Settings2 } from "lucide-react";
import { type ReactNode, useEffect, useMemo } from "react";
import { useLink } from "../client/hooks.ts";
import { Shell } from "../shell/app.tsx";
import { openPanel } from "../shell/navigation.ts";
import { type Tab, useTabs } from "../shell/tabs.tsx";
import { theme } from "../shell/theme.ts";
import { Button } from "../ui/controls.tsx";
import { Empty, Pending } from "../ui/display.tsx";
import { useStore } from "../ui/store.ts";
import { toastError } from "../ui/toasts.tsx";
import { call, farewell, follow, refresh, situation, trouble, useSituation } from "./client.ts";
import { FirstRun } from "./first-run/first-run.tsx";
import { Help } from "./help.tsx";
import { Home } from "./home.tsx";
import { Options } from "./options/options.tsx";
import { Plugins } from "./plugins.tsx";
import { TaskDialog, task } from "./tasks.tsx";
import { UpdateBanner } from "./update-banner.tsx";
import "../panels/settings/settings.css";
import "./launcher.css";

const needsMelange = (
  <Empty
    icon={Download}
    title="This needs Melange"
    action={
      <Button primary onClick={() => openPanel("home")}>
        Go to Home
      </Button>
    }
  >
    Install it into the game's folder first.
  </Empty>
);

/** Our own pages, and then each of Oasis's panels that works with the game closed. */
function useLauncherTabs(): Tab[] {
  const panels = useTabs();
  const offered = useLink().welcome?.methods.includes("mods.list");
  return useMemo(() => {
    const gated = (tab: Tab): Tab => (offered ? tab : { ...tab, content: needsMelange });
    const tools = panels
      .filter(({ id, needsGame }) => offered && !needsGame && id !== "mods" && id !== "store")
      .map((tab) => ({
        ...tab,
        group: "Tools",
        ...(tab.id === "settings" && { title: "Melange.ini", icon: FileCog }),
      }));
    return [
      { id: "home", title: "Home", icon: House, summary: "", content: <Home /> },
      gated({
        id: "mods",
        title: "Plugins",
        icon: Package,
        summary: "Switch them on, and set them up",
        content: <Plugins />,
      }),
      ...panels.filter(({ id }) => id === "store").map(gated),
      {
        id: "options",
        title: "Settings",
        icon: Settings2,
        summary: "The game, updates and backups",
        content: <Options />,
      },
      { id: "help", title: "Help", icon: LifeBuoy, summary: "When something goes wrong", content: <Help /> },
      ...tools,
    ];
  }, [panels, offered]);
}

function Pages(): ReactNode {
  const { state, status } = useSituation();
  const tabs = useLauncherTabs();
  const text = status.running ? "Game running" : "Game closed";
  const brand = {
    name: "Melange",
    line: `${state.version}${state.elevated ? ", as administrator" : ""}`,
    status: (
      <p className={`link-state line ${status.running ? "good" : "muted"}`} title={text}>
        <span className="label">{text}</span>
      </p>
    ),
  };
  return (
    <>
      {/* A panel keeps its state, which was of one game folder. */}
      <Shell key={state.gameDir} tabs={tabs} brand={brand} banner={<UpdateBanner />} />
      <TaskDialog />
    </>
  );
}

function begin(): void {
  const stop = situation.watch(() => {
    const state = situation.get()?.state;
    if (!state) return;
    stop();
    // The browser keeps its storage by port, and ours changes at each start.
    theme.set(state.theme);
    theme.watch(() => call("launcher.setTheme", { theme: theme.get() }).catch(toastError));
    if (state.resume === "settings") openPanel("options");
    else if (!location.hash) openPanel("home");
    if (!state.firstRun) task.set(state.resume);
  });
  follow();
}

export default function Launcher(): ReactNode {
  useEffect(begin, []);
  const link = useLink();
  const [known, error, why] = [useStore(situation), useStore(trouble), useStore(farewell)];
  if (!why && known && link.state !== "lost" && link.state !== "refused")
    return known.state.firstRun ? <FirstRun /> : <Pages />;
  return (
    <main className="column alone">
      <title>Melange</title>
      {why || link.state === "lost" || link.state === "refused" ? (
        <Empty icon={Power} title={why ?? "Melange has closed"}>
          {why ? "You can close this window." : "Close this window, and start Melange.exe again."}
        </Empty>
      ) : (
        <Pending what="Melange" of={{ error, reload: refresh }} />
      )}
    </main>
  );
}
